// The website's feed: the application runs in a worker of this page. worker.js is the other end.

import { download } from "./clipboard.js";
import { chooseFile, listenForFiles } from "./files.js";
import { keepLibrary } from "./keeping.js";
import { isInUse, readFile } from "./library.js";
import { followMonitors, listMonitors, show } from "./monitors.js";
import { MUSIC } from "./music.js";
import { withGesture } from "./note.js";
import { isKeptOffline, keepOffline } from "./offline.js";
import { openPage } from "./page.js";
import { useMusic } from "./sound.js";
import { hideStartup, setProgress, showStartup } from "./startup.js";

const reload = () => location.reload();
const FAILURES = {
  download: {
    heading: "The game could not be downloaded.",
    text: "Check your connection. Your games are safe.",
    button: "Try Again",
    action: reload,
  },
  old: { heading: "This browser is too old for the game.", text: "Try an up-to-date one." },
};
const systemError = (detail) => ({
  heading: "Sorry, a system error occurred.",
  text: `Your games are safe. (${detail.trim().split("\n").pop().slice(0, 200)})`,
  button: "Restart",
  action: reload,
});
const ELSEWHERE = {
  heading: "Eternity is open in another tab.",
  text: "It runs in one tab at a time. If you play here, the other one stops, and Continue takes up its game.",
  button: "Play Here",
};

const site = new URL(".", location.href).href;
const game = /^#play=(\w+)$/.exec(location.hash)?.[1] ?? "";
const link = !game && /eternity/i.test(location.hash) ? location.hash.slice(1) : ""; // chats add fragments of their own
const isFramed = top !== self;

let worker = null;
let library = null;
let isStopped = false;

const post = (kind, details) => worker?.postMessage({ kind, ...details });
const page = openPage((message) => post("input", { json: JSON.stringify(message) }), {
  open: chooseFile,
  show: (notice) => show(notice, () => post("fullscreen", { on: false })),
  "list-monitors": listMonitors,
  play({ game }) {
    if (!isFramed) return location.assign(`${site}#play=${game}`);
    withGesture(() => openTab(`${site}#play=${game}`), { text: "The game opens in a tab of its own.", button: "Open" });
  },
});

function openTab(address) {
  if (!open(address)) throw new Error("The browser has blocked the new tab.");
}

function interrupt(words) {
  hideStartup();
  page.interrupt(words);
}

function stop(words) {
  if (isStopped) return;
  isStopped = true;
  worker?.terminate();
  interrupt(words);
}

// The promise is kept when Python and the game have been loaded.
function startWorker() {
  return new Promise((loaded) => {
    const handlers = {
      loaded,
      progress: ({ part }) => setProgress(part),
      waiting({ part }) {
        setProgress(part);
        if (part < 1) showStartup("Fetching the pictures…");
        else hideStartup();
      },
      complete: () => keepOffline().catch(() => {}), // it is tried again at the next start
      notice: ({ json }) => page.receiveNotice(JSON.parse(json)),
      frame({ frame }) {
        page.receiveFrame(frame);
        hideStartup();
      },
      store: ({ changes }) => library?.store(changes),
      download: ({ name, bytes }) => download(name, bytes),
      failed({ cause, detail }) {
        console.error(detail);
        stop(cause === "error" ? systemError(detail) : FAILURES[cause]);
      },
    };
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => isStopped || handlers[data.kind](data);
    worker.onerror = ({ message }) => stop(message ? systemError(message) : FAILURES.download);
    // A table needs its pictures at once, and a site that is kept offline has them at hand.
    post("load", { everything: Boolean(link || game) || isKeptOffline() });
  });
}

// Returns the application's own files. A replay's link needs no library, so it leaves another tab in peace.
async function openLibrary(loaded) {
  if (isFramed) return [];
  if (await isInUse(loaded).catch(() => false)) {
    if (link) return [await readFile("preferences.json")].filter(Boolean);
    await new Promise((action) => interrupt({ ...ELSEWHERE, action }));
    showStartup("Starting up…");
  }
  library = await keepLibrary({
    onLost: () => stop({ ...ELSEWHERE, action: reload }),
    // Or a reload in the middle of that game would bring the replay back, or deal another game.
    onFirstGame: () => history.replaceState(null, "", location.href.split("#")[0]),
  });
  return library.files;
}

async function start() {
  const loaded = startWorker();
  const [files] = await Promise.all([openLibrary(loaded), loaded]);
  post("start", { files, options: { site, link, game, alone: !library } });
  page.begin();

  const tellVisibility = () => post("visibility", { hidden: document.hidden });
  document.addEventListener("visibilitychange", tellVisibility);
  tellVisibility();
  if (library) listenForFiles((file) => post("file", file));
  followMonitors({
    onList: (monitors) => post("monitors", { monitors }),
    onFullScreen: (on) => post("fullscreen", { on }),
  });
}

useMusic(MUSIC);
addEventListener("hashchange", reload);
if (isFramed && !link) {
  stop({ heading: "Eternity plays in a tab of its own.", button: "Open", action: () => open(site) });
} else {
  start();
}
