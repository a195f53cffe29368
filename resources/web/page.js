// The connection to the host: making it, making it again, and doing what the host says.

import { listen } from "./input.js";
import * as screen from "./screen.js";
import { playMusic, playSound } from "./sound.js";

const SILENCE_MILLISECONDS = 35_000; // the host sends something every ten seconds
const LONGEST_WAIT_MILLISECONDS = 3000;
const LONGEST_MEMORY = 2000; // bytes, so that the greeting is never too large
const MOST_EARLY_KEYS = 16;

// By close code, as in remake/hosts/browser/connection.py. With a button, the page waits for a click.
const AWAY = ["Waiting for the host…", "The game is kept. This page will take it up again by itself."];
const FAREWELLS = {
  4001: [
    "This link opens nothing here.",
    "Check that you have the whole of it. If you do, ask the host to continue the game, or for a new link.",
    "Try Again",
  ],
  4002: ["This link is open somewhere else.", "It works in one tab at a time.", "Play Here"],
  4003: ["There is no room just now.", "This page will keep trying."],
  4004: ["Sorry, a system error occurred.", "The game is safe.", "Restart"],
  4006: ["Eternity has quit.", "You can close this tab.", null],
};

const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
const alertBox = document.querySelector("#alert");
const alertButton = alertBox.querySelector("button");
const fullScreenButton = document.querySelector("#fullscreen");

let socket = null;
let earlyKeys = []; // typed while the page was first connecting
let failures = 0;
let wakeLock = null;
let hostTakesPastes = false;

const NOTICES = {
  alive() {},
  sound: playSound,
  music: playMusic,
  cursor: ({ shape }) => screen.setCursor(shape),
  scaling: ({ whole }) => screen.preferWhole(whole),
  fullscreen: toggleFullScreen,
  copy: ({ text }) => navigator.clipboard?.writeText(text),
  remember: ({ text }) => localStorage.setItem("eternity", text),
  pastes({ on }) {
    hostTakesPastes = on;
  },
  title({ text }) {
    document.title = text;
  },
  download({ name, text }) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  awake({ on }) {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = on ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  },
};

function remembered() {
  try {
    const text = localStorage.getItem("eternity") ?? "";
    return new Blob([JSON.stringify(text)]).size <= LONGEST_MEMORY ? text : "";
  } catch {
    return ""; // storage is switched off
  }
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  else if (message.kind === "press" && earlyKeys?.length < MOST_EARLY_KEYS) earlyKeys.push(message);
}

function showAlert(words) {
  alertBox.hidden = !words;
  document.body.classList.toggle("interrupted", Boolean(words));
  const [heading, text, button] = words ?? [];
  alertBox.querySelector("h1").textContent = heading;
  alertBox.querySelector("p").textContent = text;
  alertButton.textContent = button;
  alertButton.hidden = !button;
  alertButton.blur();
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

// Nobody sees a hidden page, so it asks for no more frames until it shows again.
function whenVisible() {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
    else resolve();
  });
}

function connect(byItself) {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const ours = new WebSocket(address);
  socket = ours;
  let watchdog = null;

  function heard() {
    clearTimeout(watchdog);
    watchdog = setTimeout(lose, SILENCE_MILLISECONDS);
  }

  function lose({ code } = {}) {
    clearTimeout(watchdog);
    ours.onclose = ours.onmessage = null;
    ours.close();
    socket = earlyKeys = null;
    playMusic({});
    document.title = "Eternity";
    const words = FAREWELLS[code] ?? AWAY;
    showAlert(words);
    const wait = Math.min(LONGEST_WAIT_MILLISECONDS, 250 * 2 ** failures++);
    if (words.length === 2) setTimeout(() => connect(true), wait);
  }

  async function take(blob) {
    const frame = await screen.unpack(blob);
    if (socket !== ours) return;
    screen.paint(frame);
    if (!alertBox.hidden) showAlert(null);
    failures = 0;
    await whenVisible();
    if (socket === ours) send({ kind: "taken" });
  }

  ours.onopen = () => {
    screen.startAfresh();
    resetInput();
    send({ kind: "hello", key: location.hash.slice(1, 65), page, by_itself: byItself, remembered: remembered() });
    earlyKeys?.forEach(send);
    earlyKeys = null;
  };
  ours.onmessage = ({ data }) => {
    heard();
    if (typeof data !== "string") return take(data).catch(() => socket === ours && lose());
    const notice = JSON.parse(data);
    NOTICES[notice.kind]?.(notice);
  };
  ours.onclose = lose;
  heard();
}

const resetInput = listen(send);
addEventListener("paste", ({ clipboardData }) => {
  if (hostTakesPastes) send({ kind: "paste", text: clipboardData.getData("text") });
});
addEventListener("hashchange", () => location.reload());
addEventListener("click", () => {
  if (alertButton.hidden) return;
  showAlert(["Connecting…", ""]);
  connect(false);
});
fullScreenButton.hidden = !document.fullscreenEnabled;
fullScreenButton.addEventListener("click", toggleFullScreen);

if (window.DecompressionStream) connect(false);
else showAlert(["This browser is too old for the game.", "One from 2023 or later will do.", null]);
