// The page's dealings with service-worker.js, which keeps the site for use offline.

const TAKING_OVER_MILLISECONDS = 20_000;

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
    const timer = setTimeout(resolve, TAKING_OVER_MILLISECONDS);
    serviceWorkers().oncontrollerchange = () => {
      clearTimeout(timer);
      location.reload();
    };
    serviceWorkers().onmessage = resolve; // it has declined
    waiting.postMessage("take over");
  });
  serviceWorkers().oncontrollerchange = null;
}
