// Keeping the player's games, and saying so when the browser will not.

import { takeLibrary } from "./library.js";
import { hideNote, showNote } from "./note.js";

const BACK_UP = "To keep a copy, choose Back Up from the File menu.";
const REFUSED = `This browser does not let the game store anything, so your games will go with this page. ${BACK_UP}`;
const FULL = `This browser’s storage is full, so your latest turns are not stored. Make some room. ${BACK_UP}`;
const FAILED = `This browser could not store your latest turns. The game will keep trying. ${BACK_UP}`;
const NOT_FOR_EVER =
  "Your games are stored in this browser. It may clear them when it is short of space, or when a private window " +
  `is closed. ${BACK_UP}`;
const TOLD = "eternity-told-of-storage";

let complaint = null;

// As `takeLibrary`. `onFirstGame` hears when a game is first stored in this visit.
export async function keepLibrary({ onLost, onFirstGame }) {
  let hasStoredGame = false;
  try {
    const { files, store } = await takeLibrary({ onLost, onOutcome });
    return {
      files,
      async store(changes) {
        await store(changes);
        if (hasStoredGame || !changes.some(([name]) => name.endsWith(".eternity"))) return;
        hasStoredGame = true;
        onFirstGame();
        askToPersist();
      },
    };
  } catch (error) {
    onOutcome(error, REFUSED);
    return { files: [], store() {} };
  }
}

function onOutcome(error, otherwise = FAILED) {
  const text = error && (error.name === "QuotaExceededError" ? FULL : otherwise);
  if (text === complaint) return;
  complaint = text;
  if (text) showNote({ text });
  else hideNote();
}

// Some browsers ask the player, so this waits until there is something to keep.
async function askToPersist() {
  if ((await navigator.storage?.persist?.()) || complaint || localStorage.getItem(TOLD)) return;
  localStorage.setItem(TOLD, "yes");
  showNote({ text: NOT_FOR_EVER, seconds: 15 });
}
