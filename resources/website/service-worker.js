// Keeps one whole version of the site, and serves nothing else while it is in charge.
// The build puts VERSION and FILES before this. Every file but the front page has a digest of itself in its path.

/* global VERSION, FILES */

const FAMILY = `eternity ${registration.scope} `; // other sites may share this origin
const CACHE = FAMILY + VERSION;

async function keepEverything() {
  const cache = await caches.open(CACHE);
  const front = await fetch("./", { cache: "no-cache" });
  if (!(await front.clone().text()).includes(VERSION)) throw new Error("The site is being changed.");
  for (const file of FILES) {
    const kept = await caches.match(file);
    await (kept ? cache.put(file, kept) : cache.add(file));
  }
  await cache.put("./", front);
}

async function dropOtherVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

async function takeOverIfAlone(asker) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ id, url }) => id !== asker.id && url.startsWith(registration.scope))) asker.postMessage("not yet");
  else await skipWaiting();
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => clients.claim())));
addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.source)));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
