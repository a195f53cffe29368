// An element for each part of a description. remake/toolbox/description.py says what the roles and fields mean.
//
// Words enter the page only as `textContent` or an attribute's value, so a player's name is never markup.

import { showLetters, showMark } from "./marks.js";

const SETTLING_MILLISECONDS = 700; // for which a control keeps the user's value, while the application catches up
const DOUBLE_TAP_MILLISECONDS = 350;
const DOUBLE_TAP_REACH = 30;
const SHORT_LABEL = 24; // characters; buttons with no longer a label stand side by side
const LIST_ROWS = 3;
const MOST_STICKY_BUTTONS = 3;

let send = null;
let lastTap = null;
let serial = 0;

export function sendUsesTo(transmit) {
  send = transmit;
}

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// Text that is set again is read out again.
export function say(element, words) {
  if (element.textContent !== words) element.textContent = words;
}

// An element stays for as long as its part does, and so keeps the focus. A button that is renamed stays too.
export function fill(container, parts = [], { renaming = true } = {}) {
  const keys = new Set(parts.map((part) => part.key));
  const before = [...container.children];
  const elements = parts.map((part, index) => {
    const inPlace = before[index]?.described;
    const isRenamed =
      renaming && before.length === parts.length && inPlace.role === part.role && !keys.has(inPlace.key);
    const kept = before.find((each) => each.described.key === part.key);
    return kept ?? (isRenamed && part.role !== "dialog" ? before[index] : KINDS[part.role]());
  });
  for (const element of before) if (!elements.includes(element)) element.remove();
  elements.forEach((element, index) => {
    if (container.children[index] !== element) container.insertBefore(element, container.children[index] ?? null);
    element.described = parts[index];
    element.show(parts[index]);
  });
}

export function use(part, value = null) {
  send({ kind: "use", key: part.key, value });
}

// A kind makes an element, whose `show` brings it into line with a part.
function kind(element, show) {
  return Object.assign(element, { show });
}

function paragraph(tag, attributes) {
  const element = make(tag, attributes);
  return kind(element, ({ name }) => say(element, name));
}

// The second half of a double tap must not push whatever has taken the first button's place.
function isAimed(event, key) {
  const [last, { timeStamp, clientX, clientY }] = [lastTap, event];
  if (event.detail === 0) return true; // by the keyboard
  lastTap = { key, timeStamp, clientX, clientY };
  if (!last || last.key === key || timeStamp - last.timeStamp > DOUBLE_TAP_MILLISECONDS) return true;
  return Math.hypot(clientX - last.clientX, clientY - last.clientY) > DOUBLE_TAP_REACH;
}

export function button(push = use) {
  const element = make("button", { type: "button" });
  element.onclick = (event) => isAimed(event, element.described.key) && push(element.described);
  element.onkeydown = (event) => void (event.repeat && event.key === "Enter" && event.preventDefault());
  for (const name of ["pointerenter", "focus"]) element.addEventListener(name, () => showMark(element.described));
  for (const name of ["pointerleave", "blur"]) element.addEventListener(name, () => showMark(null));
  const [letter, words] = [make("i", { "aria-hidden": "true" }), make("span")];
  element.append(letter, words);
  return kind(element, (part) => {
    say(words, part.name);
    letter.dataset.letter = part.value ?? "";
    element.disabled = part.enabled === false;
    element.classList.toggle("default", Boolean(part.is_default));
  });
}

// `read` gives the value of the control that the user has changed, and `write` shows a part in it.
function editable(element, eventName, read, write) {
  let settling = null;
  element.addEventListener(eventName, () => {
    use(element.described, read());
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = null;
      write(element.described);
    }, SETTLING_MILLISECONDS);
  });
  return kind(element, (part) => settling || write(part));
}

function labelled(control, eventName, read, write) {
  control.id = `control-${serial++}`;
  const label = make("label", { for: control.id });
  const element = make("div", { class: control.type === "checkbox" ? "tick" : "labelled" }, label, control);
  return editable(element, eventName, read, (part) => {
    say(label, part.name);
    control.disabled = part.enabled === false;
    control.area = part.area;
    write(part);
  });
}

function checkbox() {
  const box = make("input", { type: "checkbox" });
  const write = ({ value }) => Object.assign(box, { checked: value });
  return labelled(box, "change", () => box.checked, write);
}

function field() {
  const input = make("input", { type: "text", autocomplete: "off", spellcheck: "false", enterkeyhint: "done" });
  let isComposing = false;
  input.addEventListener("compositionstart", () => (isComposing = true));
  input.addEventListener("compositionend", () => (isComposing = false));
  function write({ value, most }) {
    input.maxLength = most;
    if (input.value !== value && !isComposing) input.value = value;
  }
  return labelled(input, "input", () => input.value, write);
}

function slider() {
  const input = make("input", { type: "range" });
  const write = ({ value, most = 0 }) => Object.assign(input, { max: most, value });
  return labelled(input, "input", () => input.valueAsNumber, write);
}

function select(rows) {
  const menu = make("select");
  function write({ options = [], value = -1 }) {
    if (JSON.stringify(options) !== menu.shown) menu.replaceChildren(...options.map((words) => new Option(words)));
    menu.shown = JSON.stringify(options);
    if (rows) menu.size = Math.max(2, Math.min(rows, options.length));
    menu.selectedIndex = value;
  }
  return labelled(menu, "change", () => menu.selectedIndex, write);
}

function radios() {
  const name = `radios-${serial++}`;
  const [legend, row] = [make("legend"), make("div", { class: "radios" })];
  const element = make("fieldset", { role: "radiogroup" }, legend, row);
  const inputs = () => [...row.querySelectorAll("input")];
  function write({ name: title, options, value, enabled }) {
    say(legend, title);
    element.disabled = enabled === false;
    if (row.textContent !== options.join("")) {
      const radio = (words) => make("label", { class: "tick" }, words, make("input", { type: "radio", name }));
      row.replaceChildren(...options.map(radio));
    }
    for (const [index, input] of inputs().entries()) input.checked = index === value;
  }
  return editable(element, "change", () => inputs().findIndex((input) => input.checked), write);
}

function progress() {
  const element = make("progress", { max: 100 });
  return kind(element, ({ name, value }) => Object.assign(element, { ariaLabel: name, value }));
}

function cards() {
  const element = make("ul", { class: "cards" });
  return kind(element, ({ name, options = [] }) => {
    element.setAttribute("aria-label", name);
    if (element.shown !== options.join()) element.replaceChildren(...options.map((face) => make("li", {}, face)));
    element.shown = options.join();
  });
}

function group() {
  const [legend, inside] = [make("legend"), make("div", { class: "parts" })];
  return kind(make("fieldset", {}, legend, inside), ({ name, parts }) => {
    say(legend, name);
    fill(inside, parts);
  });
}

function details() {
  const opener = make("button", { type: "button", "aria-expanded": "false" });
  const inside = make("div", { class: "parts", hidden: "" });
  opener.onclick = () => {
    inside.hidden = !inside.hidden;
    opener.setAttribute("aria-expanded", !inside.hidden);
    if (!inside.hidden) inside.scrollIntoView({ block: "nearest" });
  };
  return kind(make("div", { class: "details" }, opener, inside), ({ name, parts }) => {
    say(opener, name);
    fill(inside, parts);
  });
}

// The buttons at its end stay in sight while the rest scrolls.
function dialog() {
  const [title, inside, foot] = [make("h2"), make("div", { class: "parts" }), make("div", { class: "parts" })];
  const element = make("div", { role: "dialog", tabindex: -1 }, title, inside, foot);
  return kind(element, ({ name, value: hasTitle, parts = [] }) => {
    element.setAttribute("aria-label", name);
    say(title, name);
    title.hidden = !hasTitle;
    const end = parts.findLastIndex((part) => part.role !== "button") + 1;
    fill(inside, parts.slice(0, end));
    fill(foot, parts.slice(end));
    foot.classList.toggle("sticky", parts.length - end <= MOST_STICKY_BUTTONS);
  });
}

// A step's own choices take the place of the others, with a way back.
function choices() {
  const list = make("div", { role: "group", "aria-label": "Choices", tabindex: -1 });
  const back = make("button", { type: "button", class: "back", hidden: "" }, "Back");
  const element = make("div", { class: "choices" }, list, back);
  let stepKey = null;

  function show({ parts = [] }) {
    const step = parts.find((part) => part.key === stepKey);
    stepKey = step?.key;
    back.hidden = !step;
    fill(list, step?.parts ?? parts, { renaming: false });
    showLetters(step?.parts ?? parts);
    list.classList.toggle("long", ![...list.children].every(isShort));
  }

  function turnTo(key) {
    stepKey = key;
    show(element.described);
    list.firstChild?.focus();
  }

  element.addEventListener("step", ({ detail }) => turnTo(detail));
  element.onkeydown = (event) => {
    if (event.key !== "Escape" || !stepKey) return;
    event.preventDefault();
    turnTo(null);
  };
  back.onclick = () => turnTo(null);
  return kind(element, show);
}

function isShort({ described }) {
  return described.name.length <= SHORT_LABEL && !described.value;
}

function step() {
  const element = button(({ key }) => element.dispatchEvent(new CustomEvent("step", { detail: key, bubbles: true })));
  return element;
}

const KINDS = {
  text: () => paragraph("p"),
  news: () => paragraph("p"),
  heading: () => paragraph("h2"),
  remark: () => paragraph("p", { class: "remark" }),
  popup: () => select(0),
  list: () => select(LIST_ROWS),
  button,
  cards,
  checkbox,
  choices,
  details,
  dialog,
  field,
  group,
  progress,
  radios,
  slider,
  step,
};
