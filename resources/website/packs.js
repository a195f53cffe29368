// Packs: many files in one download. tools/publishing/packs.py writes them.

// The files of a pack, as [path, bytes]. It starts with a line of JSON that lists their paths and sizes.
export function filesIn(pack) {
  let next = pack.indexOf(10) + 1;
  return JSON.parse(new TextDecoder().decode(pack.subarray(0, next))).map(([path, size]) => {
    next += size;
    return [path, pack.subarray(next - size, next)];
  });
}

export class DownloadError extends Error {}

// `onBytes` hears the size of each part as it arrives.
export async function download({ url, size, gzip }, onBytes, signal) {
  let received = 0;
  const counter = new TransformStream({
    transform(part, output) {
      received += part.length;
      onBytes(part.length);
      output.enqueue(part);
    },
  });
  try {
    const response = await fetch(new URL(url, import.meta.url), { signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const body = response.body.pipeThrough(counter);
    const pack = await new Response(gzip ? body.pipeThrough(new DecompressionStream("gzip")) : body).arrayBuffer();
    if (received !== size) throw new Error("the wrong size");
    return filesIn(new Uint8Array(pack));
  } catch (error) {
    throw new DownloadError(`${url}: ${error.message}`);
  }
}

// For a worker that cannot go on without it. The pack must not be compressed.
export function downloadAndWait({ url, size }) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(url, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch (error) {
    throw new DownloadError(`${url}: ${error.message}`);
  }
  if (request.response?.byteLength !== size) throw new DownloadError(`${url}: status ${request.status}`);
  return filesIn(new Uint8Array(request.response));
}
