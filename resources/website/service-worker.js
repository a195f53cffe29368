// Keeps the site for use offline. The build puts VERSION and FILES before this.
//
// Every file but the front page has a digest of itself in its path, so all versions can share one cache, and the front
// page that it holds decides which of them starts. So a new worker need not take charge for its version to run, and
// never forces its way in: Chromium may finish that hand-over much later, under a page that is still loading.

/* global VERSION, FILES */

const CACHE = `eternity ${registration.scope}`; // other sites may share this origin

async function keepEverything() {
  const cache = await caches.open(CACHE);
  const front = await fetch("./", { cache: "no-cache" });
  if (!(await front.clone().text()).includes(VERSION)) throw new Error("The site is being changed.");
  for (const file of FILES) if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
  await cache.put("./", front);
}

// A browser puts a worker in charge only once every page of the one before has closed.
async function dropEarlierVersions() {
  const cache = await caches.open(CACHE);
  const kept = await cache.keys();
  const front = await (await cache.match("./", { ignoreVary: true }))?.text();
  if (registration.installing || !front?.includes(VERSION)) return; // a later version has files here too
  const wanted = new Set(["./", ...FILES].map((file) => new URL(file, location.href).href));
  for (const request of kept) if (!wanted.has(request.url)) await cache.delete(request);
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(dropEarlierVersions().then(() => clients.claim())));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
