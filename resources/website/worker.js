// The worker: it downloads Python and the game, and runs them. site.js is the other end of its messages.

import { FIRST, LATE, RUNTIME } from "./contents.js";
import { watch, writeFiles } from "./disk.js";
import { fetchLate } from "./late.js";
import { DownloadError, download } from "./packs.js";
import { DOWNLOADS, ENVIRONMENT, HOME, importLibraries, PROGRAM, startApplication } from "./python.js";

// The parts of the progress bar: the downloads, by their bytes, and then three steps of about equal length.
const DOWNLOADING = 0.7;
const STEP = 0.1;
const FADE_MILLISECONDS = 1000; // for the music to fade out, after the page is hidden

class TooOld extends Error {}

const post = (kind, details) => postMessage({ kind, ...details });
const addressOf = (bytes, type) => URL.createObjectURL(new Blob([bytes], { type }));

let python = null;
let decodePng = null;
let latePacks = LATE;
let host = null;
let changesAtHome = null;
let newDownloads = null;
let timer = null;
let restsFrom = Infinity;
let progress = 0;
let filesOpened = 0;
let postponed = null; // while Python waits for a download, the work that comes up

function advance(part) {
  progress += part;
  post("progress", { part: progress });
}

function fail(error) {
  const cause = error instanceof DownloadError ? "download" : error instanceof TooOld ? "old" : "error";
  post("failed", { cause, detail: String(error) });
  close();
  throw error;
}

// Its files come from a compressed pack, because many file hosts compress nothing.
async function loadRuntime(files) {
  const script = (name) => import(addressOf(files[name], "text/javascript"));
  if (!WebAssembly.validate(files["pyodide.asm.wasm"])) throw new TooOld();
  const [pyodide, assembly, png] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs", "png.js"].map(script));
  png.initSync(files["png.wasm"]);
  decodePng = png.decode;
  return pyodide.loadPyodide({
    createPyodideModule: assembly.default,
    indexURL: `${addressOf(files["pyodide.asm.wasm"], "application/wasm")}#`, // a file's name is put after the #
    stdLibURL: addressOf(files["python_stdlib.zip"]),
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
    env: ENVIRONMENT,
  });
}

async function load({ everything }) {
  const packs = everything ? [...FIRST, ...LATE] : FIRST;
  const total = [RUNTIME, ...packs].reduce((sum, { size }) => sum + size, 0);
  const fetchPack = (pack) => download(pack, (bytes) => advance((DOWNLOADING * bytes) / total));
  // The runtime comes first and alone, so that Python starts while the rest arrives.
  const runtime = Object.fromEntries(await fetchPack(RUNTIME));
  const [started, ...rest] = await Promise.all([
    loadRuntime(runtime).finally(() => advance(STEP)),
    ...packs.map(fetchPack),
  ]);
  python = globalThis.python = started; // for the browser's console, and the benchmark
  writeFiles(python.FS, PROGRAM, rest.flat());
  if (everything) latePacks = [];
  importLibraries(python);
  advance(STEP);
  post("loaded");
}

// WebKit goes on running timers and handlers during the wait, and those must not run the application then.
function onWait(part) {
  post("waiting", { part });
  postponed ??= [];
  if (part < 1) return;
  setTimeout(() => {
    const work = postponed;
    postponed = null;
    work.forEach(guarded);
  });
}

function start({ files, options }) {
  writeFiles(python.FS, HOME, files);
  changesAtHome = watch(python.FS, HOME);
  newDownloads = watch(python.FS, DOWNLOADS);
  fetchLate(python, PROGRAM, latePacks, { onWait, onFailure: fail }).then(() => post("complete"));
  const tell = (json) => post("notice", { json });
  const show = (frame) => postMessage({ kind: "frame", frame }, [frame.buffer]);
  host = globalThis.host = startApplication(python, { tell, show, decodePng, ...options });
  advance(STEP);
}

// A hidden page gets no ticks, as if the game were paused.
function step() {
  clearTimeout(timer);
  if (!host) return;
  if (postponed) return postponed.push(step);
  if (performance.now() < restsFrom) timer = setTimeout(() => guarded(step), Math.ceil(1000 * host.step()));
  const changes = changesAtHome();
  if (changes.length) post("store", { changes });
  for (const [path, bytes] of newDownloads()) {
    if (bytes) post("download", { name: path.split("/").pop(), bytes });
  }
}

// It goes among the downloads, so that saving it again downloads it.
function receiveFile({ name, bytes, dropped }) {
  const path = `${filesOpened++}/${name}`;
  writeFiles(python.FS, DOWNLOADS, [[path, bytes]]);
  newDownloads();
  (dropped ? host.file_dropped : host.file_chosen)(`${DOWNLOADS}/${path}`);
}

const HANDLERS = {
  load,
  start,
  input: ({ json }) => host?.receive(json),
  file: receiveFile,
  monitors: ({ monitors }) => host.monitors_listed(JSON.stringify(monitors)),
  fullscreen: ({ on }) => host.full_screen_changed(on),
  visibility({ hidden }) {
    restsFrom = hidden ? performance.now() + FADE_MILLISECONDS : Infinity;
  },
};

async function guarded(work) {
  if (postponed) return postponed.push(work);
  try {
    await work();
  } catch (error) {
    fail(error);
  }
}

addEventListener("message", ({ data }) =>
  guarded(async () => {
    await HANDLERS[data.kind](data);
    step();
  }),
);
