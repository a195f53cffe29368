// The screen as text: where it stands, whether it is in sight, and which of its controls has the keyboard.
//
// A screen reader always has it. It is in sight on a touch screen or a narrow one, and elsewhere once it is asked for
// by its button or by Tab.

import { showLetters, showMark } from "./marks.js";
import { fill, make, say, sendUsesTo } from "./parts.js";
import { canvas } from "./picture.js";

const MOST_READ_OUT = 12; // sentences; more at once are a jump in a replay, and not news

const find = (selector) => document.querySelector(selector);
const [panel, sheet, status, parts, log] = ["#text", "#sheet", "#status", "#parts", "#log"].map(find);
const [switchButton, typing] = ["#show-text", "#typing"].map(find);

let send = null;
let newsShown = [];
let isShown = matchMedia("(pointer: coarse), (max-width: 639px) and (orientation: portrait)").matches;
let byFinger = matchMedia("(pointer: coarse)").matches;
let isWorkedIn = false; // the user's last click or key was in the text, so the focus should stay there
let hasFieldInPicture = false;
let pageShown = ""; // a screen with no prompt is known by its first part
let owesManner = false;

export function listen(transmit) {
  send = transmit;
  sendUsesTo(transmit);
  switchButton.addEventListener("click", () => setShown(!isShown));
  // After a click on a switch, Return and Space are still the game's.
  find("#switches").addEventListener("click", ({ detail, target }) => detail && target.blur());
  panel.addEventListener("focusin", () => {
    isWorkedIn = true;
    if (!isShown) setShown(true);
  });
  addEventListener(
    "pointerdown",
    ({ target, pointerType }) => {
      isWorkedIn = panel.contains(target);
      if (byFinger === (pointerType !== "mouse")) return;
      byFinger = !byFinger;
      tellManner();
    },
    { capture: true },
  );
  canvas.addEventListener("click", focusTyping);
  layOut();
}

// A new application has told no log yet, and is told of the user's manner once it has shown that it is listening.
export function startAfresh() {
  extendLog({ keep: 0, add: [] });
  owesManner = true;
}

export function showDescription({ parts: described }) {
  if (owesManner) tellManner();
  owesManner = false;
  const prompt = described.find((part) => part.role === "status");
  const hasDialog = described.some((part) => part.role === "dialog");
  say(status.firstChild, prompt?.name ?? "");
  say(status.lastChild, prompt?.value ?? "");
  status.classList.toggle("unseen", !prompt || hasDialog);
  parts.setAttribute("aria-live", prompt || hasDialog ? "off" : "polite"); // with no prompt, a new page is the news
  const [dialogBefore, choiceBefore] = [find("#parts [role=dialog]"), find(".choices button")];
  fill(
    parts,
    described.filter((part) => part !== prompt),
  );
  const [dialog, choice] = [find("#parts [role=dialog]"), find(".choices button")];
  const pageBefore = pageShown;
  pageShown = prompt ? "" : described[0]?.key;
  if (dialog !== dialogBefore || choice !== choiceBefore || pageShown !== pageBefore) {
    sheet.scrollTop = 0;
    showMark(null);
  }
  if (!choice) showLetters([]);
  hasFieldInPicture = hasFocusedField(described);
  if (isWorkedIn) keepFocus(dialog !== dialogBefore);
  announce(newsIn(described), dialog, dialog !== dialogBefore);
  focusTyping();
}

// A screen reader must hear of news and of a new dialog, though neither has the focus.
function announce(news, dialog, hasNewFront) {
  const opening = hasNewFront && dialog && !isWorkedIn ? [`Dialog: ${dialog.described.name}`] : [];
  const fresh = [...opening, ...news.filter((words) => !newsShown.includes(words))];
  if (fresh.length || hasNewFront || news.length < newsShown.length) say(find("#news"), fresh.join(" "));
  newsShown = news;
}

function newsIn(described) {
  return described.flatMap((part) => (["news", "remark"].includes(part.role) ? part.name : newsIn(part.parts ?? [])));
}

export function extendLog({ keep, add }) {
  const sentences = log.firstElementChild;
  const isJump = add.length > MOST_READ_OUT || keep < sentences.children.length;
  log.setAttribute("aria-live", isJump ? "off" : "polite");
  while (sentences.children.length > keep) sentences.lastChild.remove();
  for (const sentence of add) sentences.append(make("p", {}, sentence));
  log.classList.toggle("unseen", !sentences.children.length);
  log.tabIndex = sentences.children.length ? 0 : -1;
}

// The text's own field or slider for the one that is at a point of the picture.
export function controlAt({ x, y }) {
  const holds = ([left, top, right, bottom]) => left <= x && x < right && top <= y && y < bottom;
  return [...parts.querySelectorAll("input:enabled")].find((input) => input.area && holds(input.area));
}

export function stopsInDialog() {
  return parts.querySelectorAll("[role=dialog] :is(button, select, input:not([type=radio]), :checked):enabled").length;
}

function setShown(shown) {
  isShown = shown;
  isWorkedIn &&= shown;
  layOut();
  tellManner();
}

function layOut() {
  document.body.classList.toggle("shows-text", isShown);
  switchButton.textContent = isShown ? "Hide Text" : "Show Text";
  (isShown ? sheet : find("main")).append(find("#switches"));
}

function tellManner() {
  send({ kind: "manner", by_finger: byFinger, by_text: isShown });
}

// When the focused control goes, the focus waits on what held it, and moves on to the next choice when that comes.
function keepFocus(hasNewFront) {
  const focused = document.activeElement;
  const isLost = focused === document.body || focused.disabled || focused.matches("#parts, [role=group]");
  if (!isLost && !hasNewFront) return;
  const places = ["#parts [role=dialog]", ".choices [role=group] button", ".choices [role=group]", "#parts"];
  places.map(find).find(Boolean).focus({ preventScroll: true });
  if (byFinger) showMark(null);
}

function hasFocusedField(described) {
  return described.some((part) => (part.role === "field" ? part.is_default : hasFocusedField(part.parts ?? [])));
}

// Not for a finger, whose keyboard would cover the picture unasked.
function focusTyping() {
  typing.hidden = !hasFieldInPicture || isWorkedIn || byFinger;
  if (!typing.hidden && document.activeElement === document.body) typing.focus({ preventScroll: true });
}
