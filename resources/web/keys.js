// Keys, and text that is composed with dead keys or an input method.

import { canvas } from "./picture.js";
import { stopsInDialog } from "./text.js";

const US_KEYS = { Comma: ",", Period: ".", Slash: "/", Minus: "-", Equal: "=", BracketLeft: "[", BracketRight: "]" };
const NAMED_KEYS = /^(Enter|Escape|Tab|Backspace|Delete|Arrow.+|Home|End|PageUp|PageDown)$/;
const MOVING_KEYS = /^(Tab|Arrow.+|Home|End|PageUp|PageDown)$/;
const LEFT_TO_THE_BROWSER = /^[rvtwn0+=-]$/i; // with Command: reload, paste, tabs and windows, zoom

export function listenToKeys(send) {
  let tabsInPicture = Number.POSITIVE_INFINITY; // since the last click there

  // After a click in the picture, Tab goes once round a dialog there. Otherwise it leaves the picture.
  function tabStaysInPicture() {
    return tabsInPicture++ < stopsInDialog();
  }

  function press(event) {
    const isAltGr = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
    const command = (event.ctrlKey || event.metaKey) && !isAltGr;
    const usKey = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase() ?? US_KEYS[event.code] ?? "";
    const isKnown = [...event.key].length === 1 || NAMED_KEYS.test(event.key);
    const isKept = command && LEFT_TO_THE_BROWSER.test(event.key > "~" ? usKey : event.key);
    if (!isKnown || isKept || isComposing(event) || event.defaultPrevented || belongsToPage(event, command)) return;
    if (event.key === "Tab" && !tabStaysInPicture()) return;
    event.preventDefault();
    const { key, shiftKey: shift, repeat } = event;
    const option = event.altKey && (!isAltGr || NAMED_KEYS.test(key)); // Firefox on a Mac calls Option AltGraph
    send({ kind: "press", key, us_key: isAltGr ? "" : usKey, command, shift, option, repeat });
  }

  addEventListener("keydown", press);
  canvas.addEventListener("pointerdown", () => {
    tabsInPicture = 0;
  });
  listenToComposing(send);
}

// Safari ends a composition before it reports the key that did so, and gives that key this code.
function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}

// Whether one of the page's own controls has the keyboard, and a use for this key.
function belongsToPage({ target, key }, command) {
  if (document.querySelector("#alert button:not([hidden]), dialog[open]")) return true;
  if (target.id === "typing") return !command && !NAMED_KEYS.test(key); // only the field knows what a key will type
  if (!target.closest?.("#text, button, a")) return false;
  if (key === "Escape") return false;
  if (target.matches("input[type=text]")) return key !== "Enter";
  if (target.matches("input, select")) return !command;
  return MOVING_KEYS.test(key) || (target.matches("button, a") && (key === "Enter" || key === " "));
}

// A browser composes text only in a real field. text.js focuses this one while the picture has a field of its own.
function listenToComposing(send) {
  const field = document.querySelector("#typing");

  function pass() {
    for (const key of field.value.normalize()) send({ kind: "press", key });
    field.value = "";
  }

  field.addEventListener("compositionend", pass);
  field.addEventListener("input", (event) => event.isComposing || pass());
}
