// The feed from a host: making the connection, and making it again.

import { openPage } from "./page.js";

const SILENCE_MILLISECONDS = 35_000; // the host sends something every ten seconds
const LONGEST_WAIT_MILLISECONDS = 3000;
const LONGEST_MEMORY = 2000; // bytes, so that the greeting is never too large
const MOST_EARLY_KEYS = 16;

// By close code, as in remake/hosts/browser/connection.py. With a button, the page waits for a click.
const AWAY = {
  heading: "Waiting for the host…",
  text: "The game is kept. This page will take it up again by itself.",
  retries: true,
};
const FAREWELLS = {
  4001: {
    heading: "This link opens nothing here.",
    text: "Check that you have the whole of it. If you do, ask the host to continue the game, or for a new link.",
    button: "Try Again",
  },
  4002: { heading: "This link is open somewhere else.", text: "It works in one tab at a time.", button: "Play Here" },
  4003: { heading: "There is no room just now.", text: "This page will keep trying.", retries: true },
  4004: { heading: "Sorry, a system error occurred.", text: "The game is safe.", button: "Restart" },
  4006: { heading: "Eternity has quit.", text: "You can close this tab." },
};

const pageName = crypto.getRandomValues(new Uint32Array(2)).join("-");
const page = openPage(send, { remember: ({ text }) => localStorage.setItem("eternity", text) });

let socket = null;
let earlyKeys = []; // typed while the page was first connecting
let failures = 0;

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

function connectAtClick() {
  page.interrupt({ heading: "Connecting…" });
  connect(false);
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
    const words = FAREWELLS[code] ?? AWAY;
    page.interrupt({ ...words, action: connectAtClick });
    const wait = Math.min(LONGEST_WAIT_MILLISECONDS, 250 * 2 ** failures++);
    if (words.retries) setTimeout(() => connect(true), wait);
  }

  ours.onopen = () => {
    page.begin();
    const key = location.hash.slice(1, 65);
    send({ kind: "hello", key, page: pageName, by_itself: byItself, remembered: remembered() });
    earlyKeys?.forEach(send);
    earlyKeys = null;
  };
  ours.onmessage = ({ data }) => {
    heard();
    if (typeof data === "string") return page.receiveNotice(JSON.parse(data));
    failures = 0;
    page.receiveFrame(data).catch(() => socket === ours && lose());
  };
  ours.onclose = lose;
  heard();
}

addEventListener("hashchange", () => location.reload());

if (window.DecompressionStream) connect(false);
else page.interrupt({ heading: "This browser is too old for the game.", text: "One from 2023 or later will do." });
