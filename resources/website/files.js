// Files that the player opens, or drops on the page.

import { showNote, withGesture } from "./note.js";

const MOST_MEGABYTES = 200; // the application has its own, lower limits; this one spares the page's memory

const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
document.body.append(chooser);

// `take` gets { name, bytes, dropped }.
export function listenForFiles(take) {
  async function read(file, dropped) {
    if (!file) return;
    try {
      if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is larger than ${MOST_MEGABYTES} MB.`);
      take({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()), dropped });
    } catch (error) {
      showNote({ text: `“${file.name}” could not be opened. ${error.message}` });
    }
  }

  chooser.addEventListener("change", async () => {
    await read(chooser.files[0], false);
    chooser.value = ""; // or choosing the same file again would be no change
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    read(event.dataTransfer.files[0], true);
  });
}

export function chooseFile({ suffixes }) {
  // A phone greys out every file whose suffix it does not know.
  chooser.accept = matchMedia("(pointer: coarse)").matches ? "" : suffixes.join(",");
  withGesture(() => chooser.showPicker(), { text: "Choose the file to open.", button: "Choose…" });
}
