// Sounds and music, each fetched when it is first wanted. Nothing that goes wrong with them stops the game.

const LATEST_MILLISECONDS = 1000; // a sound that takes longer to arrive has missed its moment
const SILENCE_MILLISECONDS = 10_000; // after which the mixer rests, since even silence costs processor time

const audio = new AudioContext();
const buffers = new Map();
const button = document.querySelector("#sound");
let music = null;
let pieces = {};
let sounding = 0;
let silence = null;
let isResting = false;

// For a feed that has the music in other files than the host's. Each piece is { url, loopStart, loopEnd }, by name.
export function useMusic(others) {
  pieces = others;
}

function bufferOf(path) {
  if (!buffers.has(path)) {
    const decoded = fetch(path).then(async (response) => audio.decodeAudioData(await response.arrayBuffer()));
    buffers.set(
      path,
      decoded.catch(() => void buffers.delete(path)),
    );
  }
  return buffers.get(path);
}

function loudspeaker(volume) {
  const gain = new GainNode(audio, { gain: volume });
  gain.connect(audio.destination);
  return gain;
}

function start(buffer, output, looping) {
  const source = new AudioBufferSourceNode(audio, { buffer, ...looping });
  source.connect(output);
  source.start();
  sounding++;
  source.onended = () => {
    sounding--;
    restSoon();
  };
  if (isResting) wake();
  return source;
}

export async function playSound({ name, volume }) {
  const asked = performance.now();
  const buffer = await bufferOf(`sounds/${name}.wav`);
  if (buffer && mayPlay() && performance.now() - asked < LATEST_MILLISECONDS) {
    start(buffer, loudspeaker(volume), {});
  }
}

export async function playMusic({ name, volume, loop }) {
  if (name && name === music?.name) {
    music.output.gain.value = volume;
    return;
  }
  music?.source?.stop();
  const piece = name ? { name, output: loudspeaker(volume) } : null;
  music = piece;
  const { url, ...loopPoints } = pieces[name] ?? { url: `music/${name}.wav` };
  const buffer = piece && (await bufferOf(url));
  if (buffer && piece === music) piece.source = start(buffer, piece.output, { loop, ...loopPoints });
}

function restSoon() {
  clearTimeout(silence);
  silence = setTimeout(() => {
    if (sounding || audio.state !== "running") return;
    isResting = true;
    audio.suspend();
  }, SILENCE_MILLISECONDS);
}

async function wake() {
  await audio.resume();
  isResting = false;
  restSoon();
}

function mayPlay() {
  return audio.state === "running" || isResting;
}

// A browser keeps a page silent until it has been touched. The button says so, and any touch will do.
function showState() {
  button.hidden = mayPlay();
}

for (const name of ["pointerup", "keydown"]) addEventListener(name, wake);
audio.addEventListener("statechange", showState);
showState();
restSoon();
