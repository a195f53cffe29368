// Starting the application in Pyodide. The build does so too, under Node.js, to see what the main menu needs.

export const PROGRAM = "/eternity";
export const HOME = "/home/eternity";
export const DOWNLOADS = "/downloads";

export const ENVIRONMENT = { ETERNITY_HOME: HOME, PYTHONPATH: PROGRAM, PYTHONDONTWRITEBYTECODE: "1" };

export function importLibraries(python) {
  python.runPython(`
    import gc, sys
    gc.disable()  # it would only slow the imports down; the application turns it on again
    sys.path_importer_cache.clear()  # the program was not there when Python started
    import numpy
  `);
}

// `listener` gets each path that Python is about to open. Unlike the file system's own functions it runs with Python's
// lock held, so it may wait for a download, during which WebKit has Pyodide free old objects.
export function beforeOpening(python, listener) {
  python.runPython(`
    import sys
    lambda listener: sys.addaudithook(lambda event, details: event == "open" and listener(str(details[0])))
  `)(listener);
}

// Returns the Host of remake/hosts/worker/host.py. `decodePng` turns a file's bytes into an ImageData.
// The `options` are those of remake/cli/website.py.
export function startApplication(python, { tell, show, decodePng, ...options }) {
  for (const folder of [HOME, DOWNLOADS]) python.FS.mkdirTree(folder);

  function decodeInto(file, rgba) {
    const { data } = decodePng(file.toJs());
    const target = rgba.getBuffer("u8");
    target.data.set(data);
    target.release();
  }

  const { start } = python.pyimport("remake.cli.website");
  return start.callKwargs(tell, (frame) => show(frame.toJs()), decodeInto, DOWNLOADS, options);
}
