// The mouse and its wheel, as the messages of remake/hosts/browser/messages.py. Fingers and keys have their own files.

import { listenToFingers } from "./fingers.js";
import { listenToKeys } from "./keys.js";
import { canvas, pointOf } from "./picture.js";

const MOVE_MILLISECONDS = 15;
const PIXELS_PER_ROW = 33;
const MOST_ROWS = 100;

// Returns a function to call for each new application, which knows nothing of Caps Lock yet.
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
  addEventListener("blur", () => send({ kind: "focus", active: false }));
  addEventListener("focus", () => send({ kind: "focus", active: true }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  listenToMouse(send);
  listenToWheel(send);
  listenToFingers(send);
  listenToKeys(send);
  return () => {
    capsLock = false;
  };
}

function listenToMouse(send) {
  let isPressed = false;

  const on = (name, act) => canvas.addEventListener(name, (event) => event.pointerType === "mouse" && act(event));
  on("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    isPressed = true;
    send({ kind: "move", ...pointOf(event) });
    send({ kind: "down", ...pointOf(event), shift: event.shiftKey });
  });
  on("pointermove", (event) => send({ kind: "move", ...pointOf(event) }));
  on("pointerup", (event) => {
    if (isPressed) send({ kind: "up", ...pointOf(event) });
    isPressed = false;
  });
  on("pointerleave", () => send({ kind: "leave" }));
  addEventListener("blur", () => {
    isPressed = false;
  });
}

function listenToWheel(send) {
  let part = 0; // a touchpad sends fractions of a row

  function turn(event) {
    if (event.ctrlKey) return; // zoom
    event.preventDefault();
    part += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / PIXELS_PER_ROW : event.deltaY;
    const rows = Math.trunc(part);
    part -= rows;
    if (rows) send({ kind: "scroll", ...pointOf(event), rows: Math.max(-MOST_ROWS, Math.min(MOST_ROWS, rows)) });
  }

  canvas.addEventListener("wheel", turn, { passive: false });
}
