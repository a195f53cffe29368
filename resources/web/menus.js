// The menu bar, as buttons that a finger can hit.

import { make, say, use } from "./parts.js";

const bar = document.querySelector("#menus");

export function showMenus({ parts: menus }) {
  const titles = menus.map((menu) => menu.name).join();
  if (titles !== bar.shown) bar.replaceChildren(...menus.map(makeMenu));
  bar.shown = titles;
  bar.hidden = !menus.length;
  menus.forEach((menu, index) => void showItems(bar.children[index].lastChild, menu.parts ?? []));
}

function makeMenu({ name }) {
  const title = make("button", { type: "button", role: "menuitem", "aria-haspopup": "menu" }, name);
  const list = make("div", { role: "menu", "aria-label": name });
  const menu = make("div", { role: "none" }, title, list);
  setOpen(menu, false);
  title.onclick = () => setOpen(menu, list.hidden);
  menu.onkeydown = (event) => steer(menu, event);
  menu.addEventListener("focusout", ({ relatedTarget: next }) => next && !menu.contains(next) && setOpen(menu, false));
  return menu;
}

function showItems(list, parts) {
  while (list.children.length > parts.length) list.lastChild.remove();
  while (list.children.length < parts.length) list.append(make("button", { type: "button" }));
  parts.forEach((part, index) => {
    const item = list.children[index];
    say(item, part.name);
    item.setAttribute("role", part.value ? "menuitemcheckbox" : "menuitem");
    if (part.value) item.setAttribute("aria-checked", true);
    else item.removeAttribute("aria-checked");
    item.disabled = part.enabled === false;
    item.onclick = () => {
      close(list.parentNode);
      use(part);
    };
  });
}

function setOpen(menu, isOpen) {
  menu.firstChild.setAttribute("aria-expanded", isOpen);
  menu.lastChild.hidden = !isOpen;
  if (isOpen) usableItems(menu)[0]?.focus();
}

function close(menu) {
  setOpen(menu, false);
  menu.firstChild.focus();
}

function usableItems(menu) {
  return [...menu.lastChild.querySelectorAll(":enabled")];
}

function steer(menu, event) {
  const isOpen = !menu.lastChild.hidden;
  const beside = (row, element, step) => row.at((row.indexOf(element) + step) % row.length);
  const across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (across) beside([...bar.children], menu, across).firstChild.focus();
  else if (down && isOpen) beside(usableItems(menu), event.target, down)?.focus();
  else if (down) setOpen(menu, true);
  else if (event.key === "Escape" && isOpen) close(menu);
  else return;
  event.preventDefault();
}

addEventListener("pointerdown", ({ target }) => {
  for (const menu of bar.children) if (!menu.contains(target)) setOpen(menu, false);
});
