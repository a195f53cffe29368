// The feed from a host: making the connection, and making it again.

import { openPage } from "./page.js";

const SILENCE_MILLISECONDS = 35_000; // the host sends something every ten seconds
const LONGEST_WAIT_MILLISECONDS = 1000;
const PING_MILLISECONDS = 8000;
const LONGEST_MEMORY = 2000; // bytes, so that the greeting is never too large
const MOST_EARLY_KEYS = 16;

const AWAY = { heading: "Waiting for the host…", text: "The game is kept. This page will take it up again by itself." };
// In place of that, by why this page's address will not outlast its host.
const AWAY_FOR_GOOD = {
  owner: {
    heading: "Eternity is not running.",
    text: "To go on, run “eternity --browser” again, open its new link and click Continue. You can close this tab.",
  },
  tunnel: {
    heading: "Waiting for the host…",
    text: "The game is kept, and this page will keep trying. If the host has had to start again, ask for your new link.",
  },
};
const UNKNOWN_ADDRESS = {
  heading: "The host does not know this address.",
  text: `Ask the host to give ${new URL(".", location.href)} as the public address. This page will keep trying.`,
};
const NO_WEBSOCKETS = {
  heading: "The host is there, but the game cannot get through.",
  text: "A proxy or filter on the way does not carry WebSockets. Tell the host, or try another network.",
};

// By close code, as in remake/hosts/browser/connection.py. With a button, the page waits for a click.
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
const page = openPage(send, {
  remember: ({ text }) => localStorage.setItem("eternity", text),
  fleeting({ because }) {
    away = AWAY_FOR_GOOD[because];
  },
});

let socket = null;
let earlyKeys = []; // typed while the page was first connecting
let away = AWAY;
let failures = 0; // tries since the last frame
let refusals = 0; // sockets in a row that have not opened, though the host was there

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
  refusals++;

  function heard() {
    clearTimeout(watchdog);
    watchdog = setTimeout(lose, SILENCE_MILLISECONDS);
  }

  function lose({ code } = {}) {
    clearTimeout(watchdog);
    ours.onclose = ours.onmessage = null;
    ours.close();
    socket = earlyKeys = null;
    const words = FAREWELLS[code];
    if (words || !refusals) page.interrupt({ ...(words ?? away), action: connectAtClick });
    if (!words || words.retries) awaitHost();
  }

  ours.onopen = () => {
    refusals = 0;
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
    excuseHiding();
    page.receiveFrame(data).catch(() => socket === ours && lose());
  };
  ours.onclose = lose;
  heard();
}

// It waits by plain requests. They tell why the host cannot be reached, which a WebSocket hides, and Firefox holds
// back a WebSocket for up to a minute when the last ones have failed.
async function awaitHost() {
  for (;;) {
    const wait = Math.min(LONGEST_WAIT_MILLISECONDS, 250 * 2 ** failures++);
    await new Promise((resolve) => setTimeout(resolve, wait));
    const status = await pingHost();
    if (status === 204) break;
    refusals = 0;
    page.interrupt(status === 403 ? UNKNOWN_ADDRESS : away);
  }
  if (refusals > 1) page.interrupt(NO_WEBSOCKETS); // once might be a host that was just starting
  connect(true);
}

function pingHost() {
  const query = new URLSearchParams({ origin: location.origin });
  const answer = fetch(`ping?${query}`, { signal: AbortSignal.timeout(PING_MILLISECONDS) });
  return answer.then(({ status }) => status).catch(() => 0);
}

// A hidden page takes no frames, and the host would put it out for that.
function excuseHiding() {
  if (document.hidden) send({ kind: "hidden" });
}

document.addEventListener("visibilitychange", excuseHiding);
addEventListener("hashchange", () => location.reload());

if (window.DecompressionStream) connect(false);
else page.interrupt({ heading: "This browser is too old for the game.", text: "One from 2023 or later will do." });
