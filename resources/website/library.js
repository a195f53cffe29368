// The player's games and preferences, in IndexedDB: a record for each file of the application's own folder.
//
// One tab at a time has the library. It leaves its name there, and each write checks that name in the same
// transaction. So a tab that has lost the library can change nothing, even if it slept through the news.

const HOLDER = "holder";
const ANSWER_MILLISECONDS = 500;
const RETRY_MILLISECONDS = 5000;

const ourName = crypto.getRandomValues(new Uint32Array(4)).join("-");

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const endOf = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

function openDatabase() {
  const request = indexedDB.open("eternity", 1);
  request.onupgradeneeded = () => {
    for (const name of ["files", HOLDER]) request.result.createObjectStore(name);
  };
  return resultOf(request);
}

// Whether another tab has the library. It may answer until `deadline`, a promise, has been kept.
export async function isInUse(deadline) {
  const channel = new BroadcastChannel("eternity");
  const answer = new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === "in use" && resolve(true);
  });
  channel.postMessage("anybody?");
  const silence = Promise.all([deadline, new Promise((resolve) => setTimeout(resolve, ANSWER_MILLISECONDS))]);
  return Promise.race([answer, silence.then(() => false)]).finally(() => channel.close());
}

// For a tab that only shows a replay.
export async function readFile(name) {
  return resultOf((await openDatabase()).transaction("files").objectStore("files").get(name));
}

// Returns { files, store }, where both `files` and the argument of `store` are as in disk.js.
// `onLost` hears that another tab has taken the library, and `onOutcome` of each write: null, or its error.
export async function takeLibrary({ onLost, onOutcome }) {
  const unwritten = new Map();
  let database = await openDatabase();
  let retry = null;

  // A full storage may refuse even our name. The files have been read all the same, and the name goes in later.
  const taking = database.transaction(["files", HOLDER], "readwrite");
  const reading = [taking.objectStore("files").getAll(), taking.objectStore(HOLDER).get(HOLDER)].map(resultOf);
  taking.objectStore(HOLDER).put(ourName, HOLDER);
  const [files, lastHolder] = await Promise.all([...reading, endOf(taking).catch(onOutcome)]);

  const channel = new BroadcastChannel("eternity");
  channel.postMessage("taken");
  channel.onmessage = ({ data }) => {
    if (data === "anybody?") channel.postMessage("in use");
    if (data === "taken") lose();
  };

  function lose() {
    channel.close();
    unwritten.clear();
    onLost();
  }

  async function write(changes) {
    database ??= await openDatabase();
    const transaction = database.transaction(["files", HOLDER], "readwrite");
    const holder = transaction.objectStore(HOLDER).get(HOLDER);
    holder.onsuccess = () => {
      if (![ourName, lastHolder, undefined].includes(holder.result)) return lose();
      transaction.objectStore(HOLDER).put(ourName, HOLDER);
      for (const file of changes) {
        const [name, bytes] = file;
        if (bytes) transaction.objectStore("files").put(file, name);
        else transaction.objectStore("files").delete(name);
      }
    };
    await endOf(transaction);
  }

  // What could not be written is tried again, with the next change or after a while.
  async function store(changes) {
    clearTimeout(retry);
    for (const file of changes) unwritten.set(file[0], file);
    const batch = [...unwritten.values()];
    try {
      await write(batch);
      for (const file of batch) if (unwritten.get(file[0]) === file) unwritten.delete(file[0]);
      onOutcome(null);
    } catch (error) {
      database = null; // a browser may close it at any time
      retry = setTimeout(() => store([]), RETRY_MILLISECONDS);
      onOutcome(error);
    }
  }

  return { files, store };
}
