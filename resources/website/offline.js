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

// This also fetches any new version, which runs from the next start.
export async function keepOffline() {
  const registration = await serviceWorkers()?.register(new URL("service-worker.js", location.href));
  await registration?.update();
}
