// Pyodide's file system, which is in memory.

export function writeFiles(FS, folder, files) {
  for (const [name, bytes, modified] of files) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes, { canOwn: true });
    if (modified) FS.utime(path, modified, modified);
  }
}

// Has `listener` called with the arguments of each call of one of the file system's functions, before the call.
export function before(FS, name, listener) {
  const original = FS[name];
  FS[name] = (...parameters) => {
    listener(...parameters);
    return original(...parameters);
  };
}

// Returns a function that gives the files of a folder that have changed since its last call, in the form that
// `writeFiles` takes. One that has gone is [name] alone.
export function watch(FS, folder) {
  const touched = new Set();
  const touch = (path) => path?.startsWith(`${folder}/`) && touched.add(path);
  before(FS, "write", (stream) => touch(stream.path));
  before(FS, "rename", (...paths) => paths.forEach(touch));
  before(FS, "unlink", touch);
  return () => {
    const changes = [...touched].map((path) => {
      const name = path.slice(folder.length + 1);
      return FS.analyzePath(path).exists ? [name, FS.readFile(path), FS.stat(path).mtime.getTime()] : [name];
    });
    touched.clear();
    return changes;
  };
}
