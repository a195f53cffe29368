// Encodes 16-bit mono samples, for music.py: node mp3.js NODE_MODULES SAMPLES RATE OUT

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const KILOBITS_PER_SECOND = 64;

const [modules, source, rate, out] = process.argv.slice(2);
const encoder = await createRequire(join(modules, "index.js"))("wasm-media-encoders").createMp3Encoder();
const samples = new Int16Array(Uint8Array.from(readFileSync(source)).buffer);

encoder.configure({ sampleRate: Number(rate), channels: 1, bitrate: KILOBITS_PER_SECOND });
const body = Buffer.from(encoder.encode([Float32Array.from(samples, (sample) => sample / 32768)]));
writeFileSync(out, Buffer.concat([body, encoder.finalize()]));
