// The mouse, fingers and keys, as the messages of remake/hosts/browser/messages.py.

import { canvas, HEIGHT, WIDTH } from "./picture.js";

const MOVE_MILLISECONDS = 15;
const PIXELS_PER_ROW = 33;
const FINGER_TREMOR = 10; // points that a tap may slide and still be a tap
const US_KEYS = { Comma: ",", Period: ".", Slash: "/", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]" };
const NAMED_KEYS = /^(Enter|Escape|Tab|Backspace|Delete|Arrow.+|Home|End|PageUp|PageDown)$/;
const LEFT_TO_THE_BROWSER = /^[rvtwn0+=-]$/i; // with Command: reload, paste, tabs and windows, zoom

const clamped = (value, most) => Math.max(-most, Math.min(most, value));

function pointOf({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return {
    x: clamped(Math.floor(((clientX - box.left) * WIDTH) / box.width), 2000),
    y: clamped(Math.floor(((clientY - box.top) * HEIGHT) / box.height), 2000),
  };
}

// Returns a function to call for each new connection, whose application knows nothing of Caps Lock yet.
export function listen(transmit) {
  let waitingMove = null;
  let capsLock = false;

  // Moves are thinned out, but the last one always goes, and before whatever followed it.
  function flushMove() {
    if (waitingMove) transmit(waitingMove);
    waitingMove = null;
  }

  function send(message) {
    if (message.kind === "move") {
      if (!waitingMove) setTimeout(flushMove, MOVE_MILLISECONDS);
      waitingMove = message;
    } else {
      flushMove();
      transmit(message);
    }
  }

  function followCapsLock(event) {
    if (event.getModifierState && event.getModifierState("CapsLock") !== capsLock) {
      capsLock = !capsLock;
      send({ kind: "caps", on: capsLock });
    }
  }

  for (const name of ["keydown", "keyup", "pointermove"]) addEventListener(name, followCapsLock);
  listenToPointer(send);
  listenToWheel(send);
  listenToKeys(send);
  return () => {
    capsLock = false;
  };
}

function listenToPointer(send) {
  let press = null;

  // A finger that has hardly slid is still where it landed.
  function steadied(event) {
    if (press?.isTap && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > FINGER_TREMOR) {
      press.isTap = false;
    }
    return pointOf(press?.isTap ? press : event);
  }

  const on = (name, act) => canvas.addEventListener(name, (event) => event.isPrimary && act(event));
  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    press = { clientX: event.clientX, clientY: event.clientY, isTap: event.pointerType === "touch" };
    send({ kind: "move", ...pointOf(event) });
    send({ kind: "down", ...pointOf(event), shift: event.shiftKey });
  });
  on("pointermove", (event) => send({ kind: "move", ...steadied(event) }));
  on("pointerup", (event) => {
    if (press) send({ kind: "up", ...steadied(event) });
    press = null;
  });
  // A lifted finger leaves the pointer where it was, so that a tap shows what hovering would.
  on("pointerleave", (event) => event.pointerType !== "touch" && send({ kind: "leave" }));
  // A pinch has begun. Losing the focus is how an application hears that a press will have no end.
  on("pointercancel", () => {
    press = null;
    for (const active of [false, true]) send({ kind: "focus", active });
  });
  addEventListener("blur", () => {
    press = null;
    send({ kind: "focus", active: false });
  });
  addEventListener("focus", () => send({ kind: "focus", active: true }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

function listenToWheel(send) {
  let part = 0; // a touchpad sends fractions of a row

  function turn(event) {
    if (event.ctrlKey) return; // zoom
    event.preventDefault();
    part += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_PER_ROW : event.deltaY;
    const rows = Math.trunc(part);
    part -= rows;
    if (rows) send({ kind: "scroll", ...pointOf(event), rows: clamped(rows, 100) });
  }

  canvas.addEventListener("wheel", turn, { passive: false });
}

function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    const isAltGr = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
    const command = (event.ctrlKey || event.metaKey) && !isAltGr;
    const usKey = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase() ?? US_KEYS[event.code] ?? "";
    const isOurs = [...event.key].length === 1 || NAMED_KEYS.test(event.key);
    const isTheBrowsers = command && LEFT_TO_THE_BROWSER.test(event.key > "~" ? usKey : event.key);
    if (!isOurs || isTheBrowsers || document.querySelector("#alert button:not([hidden])")) return;
    event.preventDefault();
    const { key, shiftKey: shift, repeat } = event;
    const option = event.altKey && !isAltGr;
    send({ kind: "press", key, us_key: isAltGr ? "" : usKey, command, shift, option, repeat });
  });
}
