// Fingers and pens on the picture.
//
// The application acts as soon as it hears of a press, and a touch may yet become a pinch or a swipe. So it hears
// nothing until the finger has lifted, which is a tap, or has travelled, which scrolls or drags a slider.

import { canvas, pointOf } from "./picture.js";
import { controlAt } from "./text.js";

const TREMOR = 10; // points that a tap may slide and still be a tap
const ROW = 14; // pixels of the picture that a swipe covers for each row that it scrolls

export function listenToFingers(send) {
  let touch = null; // the only finger that is down: where it `landed`, and what it has turned out to be
  let tappedField = null;

  function begin(event) {
    if (event.isPrimary) touch = { landed: event, start: pointOf(event), gesture: "tap", rows: 0 };
    else abandon();
  }

  function travel(event) {
    const { landed, start } = touch;
    if (
      touch.gesture === "tap" &&
      Math.hypot(event.clientX - landed.clientX, event.clientY - landed.clientY) > TREMOR
    ) {
      touch.gesture = controlAt(start)?.type === "range" ? "drag" : "swipe";
      if (touch.gesture === "drag") send({ kind: "down", ...start });
    }
    if (touch.gesture === "drag") send({ kind: "move", ...pointOf(event) });
    if (touch.gesture === "swipe") {
      const rows = Math.trunc((start.y - pointOf(event).y) / ROW);
      if (rows !== touch.rows) send({ kind: "scroll", ...start, rows: rows - touch.rows });
      touch.rows = rows;
    }
  }

  // The pointer stays where a tap was, so that it shows what hovering would.
  function lift(event) {
    if (touch.gesture === "drag") send({ kind: "up", ...pointOf(event) });
    if (touch.gesture === "tap") {
      for (const kind of ["move", "down", "up"]) send({ kind, ...touch.start });
      if (controlAt(touch.start)?.type === "text") tappedField = controlAt(touch.start);
    }
    touch = null;
  }

  // Losing the focus is how an application hears that a press will have no end.
  function abandon() {
    if (touch?.gesture === "drag") for (const active of [false, true]) send({ kind: "focus", active });
    touch = null;
  }

  const isOurs = (event) => touch?.landed.pointerId === event.pointerId;
  canvas.addEventListener("pointerdown", (event) => event.pointerType !== "mouse" && begin(event));
  addEventListener("pointerdown", (event) => event.isPrimary || abandon()); // a pinch's second finger may be anywhere
  canvas.addEventListener("pointermove", (event) => isOurs(event) && travel(event));
  canvas.addEventListener("pointerup", (event) => isOurs(event) && lift(event));
  canvas.addEventListener("pointercancel", abandon);
  // A soft keyboard comes up only for a real field that is focused within a click.
  canvas.addEventListener("click", () => {
    tappedField?.focus();
    tappedField = null;
  });
}
