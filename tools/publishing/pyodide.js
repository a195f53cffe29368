// The build's work inside Pyodide, for program.py: node pyodide.js NODE_MODULES JOB PATH...

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { before } from "../../resources/website/disk.js";
import { ENVIRONMENT, importLibraries, PROGRAM, startApplication } from "../../resources/website/python.js";

const [modules, job, ...paths] = process.argv.slice(2);
const importModule = (path) => import(pathToFileURL(join(modules, path)));

const { loadPyodide } = await importModule("pyodide/pyodide.mjs");
const python = await loadPyodide({
  env: { ...ENVIRONMENT, PYTHONHASHSEED: "0" }, // so that builds are alike
  stdLibURL: job === "rehearse" ? join(paths[1], "python_stdlib.zip") : undefined,
});

function mount(folder, at) {
  python.FS.mkdirTree(at);
  python.FS.mount(python.FS.filesystems.NODEFS, { root: folder }, at);
}

// Replaces each source file with its bytecode. Optimisation 2 leaves out docstrings and assertions.
function compile(folder, optimisation) {
  python.runPython(`
    import pathlib, py_compile
    for path in sorted(pathlib.Path("${folder}").rglob("*.py")):
        name, mode = path.relative_to("${folder}"), py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(path, f"{path}c", str(name), True, ${optimisation}, mode)
        path.unlink()
  `);
}

const JOBS = {
  compile(folder) {
    mount(folder, "/sources");
    for (const name of ["standard", "libraries"]) compile(`/sources/${name}`, 2);
  },

  // Leaves the main menu up for some seconds, with the pointer all over it, and lists the files that it opens.
  async rehearse(game, others, report) {
    mount(game, PROGRAM);
    mount(join(others, "libraries"), "/libraries");
    compile(PROGRAM, 0);
    python.runPython("import sys; sys.path.append('/libraries')");
    const png = await importModule("@jsquash/png/codec/pkg/squoosh_png.js");
    png.initSync(readFileSync(join(modules, "@jsquash/png/codec/pkg/squoosh_png_bg.wasm")));

    const [opened, complaints] = [new Set(), []];
    python.setStderr({ batched: (line) => complaints.push(line) });
    before(python.FS, "open", (path) => opened.add(String(path).replace(`${PROGRAM}/`, "")));
    importLibraries(python);
    const ignore = () => {};
    const host = startApplication(python, { tell: ignore, show: ignore, decodePng: png.decode });
    for (let y = 30; y < 480; y += 20) {
      for (let x = 20; x < 640; x += 50) {
        host.receive(JSON.stringify({ kind: "move", x, y }));
        host.application.tick();
        host.application.frame();
      }
    }
    if (complaints.length) throw new Error(complaints.join("\n"));
    writeFileSync(report, JSON.stringify([...opened]));
  },
};

try {
  await JOBS[job](...paths);
} catch (error) {
  console.error(error.message); // Node.js would print the whole of Pyodide's one line of source
  process.exit(1);
}
