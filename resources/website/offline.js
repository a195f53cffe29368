// The page's dealings with service-worker.js, which keeps the site for use offline.

// Not in a frame, on plain http, or where storage is switched off.
function serviceWorkers() {
  try {
    return top === self ? navigator.serviceWorker : null;
  } catch {
    return null;
  }
}

export const isKeptOffline = () => Boolean(serviceWorkers()?.controller);

// This also fetches any new version, which then waits for the next start.
export async function keepOffline() {
  const registration = await serviceWorkers()?.register(new URL("service-worker.js", location.href));
  await registration?.update();
}

// If a new version is waiting, and no other tab runs the old one, start again with it.
export async function takeNewVersion() {
  const waiting = isKeptOffline() && (await serviceWorkers().getRegistration(location.href))?.waiting;
  if (!waiting) return;
  await new Promise((resolve) => {
    serviceWorkers().addEventListener("controllerchange", () => location.reload());
    serviceWorkers().onmessage = resolve; // it has declined
    waiting.postMessage("take over");
  });
}
