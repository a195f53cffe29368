// A yellow note in a corner, for what the browser has to do with the game. Play goes on under it.

const note = document.querySelector("#note");
const button = note.querySelector("button");
let onPush = null;
let timer = null;

export function showNote({ text, button: label = "OK", action = null, seconds = 0 }) {
  clearTimeout(timer);
  note.hidden = false;
  note.querySelector("p").textContent = text;
  button.textContent = label;
  onPush = action;
  if (seconds) timer = setTimeout(hideNote, 1000 * seconds);
}

export function hideNote() {
  note.hidden = true;
}

// For what a browser allows only just after a click or a key. If it is too late, the note asks for another.
export async function withGesture(action, words) {
  try {
    await action();
  } catch {
    showNote({ ...words, action, seconds: 20 });
  }
}

button.addEventListener("click", () => {
  hideNote();
  onPush?.();
});
