// Full screen, on the chosen monitor where the browser can list them.

import { showNote, withGesture } from "./note.js";

let details = null;
let onList = null;

const inOrder = () => [...(details?.screens ?? [])].sort((a, b) => a.left - b.left || a.top - b.top);

// As the Monitor of remake/toolbox/machine.py.
function report() {
  onList(
    inOrder().map(({ label, left, top, width, height, isPrimary }, index) => {
      const number = index + 1;
      return { number, name: label || `Monitor ${number}`, x: left, y: top, width, height, is_main: isPrimary };
    }),
  );
}

export async function followMonitors(listeners) {
  onList = listeners.onList;
  document.addEventListener("fullscreenchange", () => {
    const on = Boolean(document.fullscreenElement);
    if (on) navigator.keyboard?.lock(["Escape"]).catch(() => {}); // the game uses it; holding it still leaves
    listeners.onFullScreen(on);
  });
  const permission = await navigator.permissions?.query({ name: "window-management" }).catch(() => null);
  if (permission?.state === "granted") listMonitors();
}

// The first time, the browser asks the player.
export async function listMonitors() {
  if (details || screen.isExtended === false) return;
  try {
    details = await getScreenDetails();
  } catch {
    const text = "This browser does not list your monitors. Move its window to the one that you want to fill.";
    return showNote({ text, seconds: 15 });
  }
  details.addEventListener("screenschange", report);
  report();
}

export function show({ monitor, fullscreen }, onRefused) {
  if (!fullscreen) return document.fullscreenElement && document.exitFullscreen();
  if (!document.fullscreenEnabled) {
    showNote({ text: "This browser has no full screen. On a phone, add the game to the home screen.", seconds: 15 });
    return onRefused();
  }
  const screen = inOrder()[monitor.number - 1];
  if (document.fullscreenElement && screen === details?.currentScreen) return;
  const fill = () =>
    document.documentElement.requestFullscreen({ screen, navigationUI: "hide" }).catch((error) => {
      if (!document.fullscreenElement) onRefused();
      throw error;
    });
  withGesture(fill, { text: "The browser wants a click before it fills the screen.", button: "Full Screen" });
}
