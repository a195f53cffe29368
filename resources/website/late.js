// The pictures and weights that the main menu does not need. They are fetched while it is up.
//
// If the application opens one too soon, it waits for them all. So the wait comes once, and before any game.

import { writeFiles } from "./disk.js";
import { download, downloadAndWait } from "./packs.js";
import { beforeOpening } from "./python.js";

const RETRY_MILLISECONDS = 3000;

// `onWait` hears the part that is done, from 0 to 1, while the application waits. `onFailure` must not return.
export async function fetchLate(python, folder, packs, { onWait, onFailure }) {
  if (!packs.length) return;
  const { FS } = python;
  const waiting = [...packs];
  const names = packs.flatMap((pack) => pack.names);
  // Empty files stand in for them, so that folders can be listed.
  writeFiles(
    FS,
    folder,
    names.map((name) => [name, new Uint8Array()]),
  );
  const missing = new Set(names.map((name) => `${folder}/${name}`));
  const background = new AbortController();

  function install(files) {
    for (const name of waiting.shift().names) missing.delete(`${folder}/${name}`);
    writeFiles(FS, folder, files);
  }

  function fetchTheRestNow() {
    background.abort();
    const count = waiting.length;
    while (waiting.length) {
      onWait(1 - waiting.length / count);
      install(downloadAndWait(waiting[0]));
    }
    onWait(1);
  }

  beforeOpening(python, (path) => {
    try {
      if (missing.has(path)) fetchTheRestNow();
    } catch (error) {
      onFailure(error);
    }
  });

  await new Promise((resolve) => setTimeout(resolve)); // the first frame comes first
  while (waiting.length) {
    const files = await download(waiting[0], () => {}, background.signal).catch(() => null);
    if (background.signal.aborted) return;
    if (files) install(files);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  }
}
