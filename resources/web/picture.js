// The canvas: its pixels, its size and its cursor. remake/hosts/browser/tiles.py describes a frame.

const WIDTH = 640;
const HEIGHT = 480;
export const canvas = document.querySelector("canvas");

const FARTHEST = 2000; // as in remake/hosts/browser/messages.py
const TILE = 16;
const COLUMNS = WIDTH / TILE;
const TILES = COLUMNS * (HEIGHT / TILE);
const LARGEST_CURSOR_SCALE = 2; // browsers hide a cursor of over 32 points near the window's edge

const stage = document.querySelector("#stage");
const over = document.querySelector("#over");
const context = canvas.getContext("2d", { alpha: false });
const image = context.createImageData(WIDTH, HEIGHT);
const pixels = new Uint32Array(image.data.buffer);
const colours = Uint32Array.from({ length: 1 << 16 }, (_, value) => {
  const [red, green, blue] = [value >> 11, (value >> 5) & 63, value & 31];
  return (255 << 24) | (widened(blue, 5) << 16) | (widened(green, 6) << 8) | widened(red, 5);
});

let prefersWhole = false;
let cursor = null;
let wakeLock = null;

// A channel repeats its top bits, so that white stays white.
function widened(value, bits) {
  return (value << (8 - bits)) | (value >> (2 * bits - 8));
}

// A connection starts from black. The canvas keeps the old picture until the first frame.
export function startAfresh() {
  pixels.fill(colours[0]);
}

export async function unpack(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export function paint(frame) {
  const isSet = (bit) => frame[bit >> 3] & (128 >> (bit & 7));
  const changed = Array.from({ length: TILES }, (_, tile) => tile).filter(isSet);
  let bit = TILES;
  let next = (TILES + changed.length * TILE * TILE) / 8;
  for (const tile of changed) {
    const corner = Math.floor(tile / COLUMNS) * TILE * WIDTH + (tile % COLUMNS) * TILE;
    for (let row = 0; row < TILE; row++) {
      for (let column = 0; column < TILE; column++) {
        if (isSet(bit++)) {
          pixels[corner + row * WIDTH + column] = colours[frame[next] | (frame[next + 1] << 8)];
          next += 2;
        }
      }
    }
  }
  context.putImageData(image, 0, 0);
}

export function setScaling({ whole, tube }) {
  prefersWhole = whole;
  document.body.classList.toggle("tube", tube);
  fit();
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
}

export function keepAwake(on) {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = on ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

export function setCursor(shape) {
  cursor = shape;
  drawCursor();
}

// The pixel of the picture that is under a pointer, which in a drag may be outside it.
export function pointOf({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  const pixel = (offset) => Math.max(-FARTHEST, Math.min(FARTHEST, Math.floor((offset * WIDTH) / box.width)));
  return { x: pixel(clientX - box.left), y: pixel(clientY - box.top) };
}

// Sizes are counted in the display's own pixels, where a whole scale makes every pixel of ours alike.
function fit() {
  const density = devicePixelRatio;
  const [width, height] = [stage.clientWidth * density, stage.clientHeight * density];
  const most = Math.min(width / WIDTH, height / HEIGHT);
  const isRoomy = most >= density; // a phone has no width to spare for whole pixels
  const scale = Math.floor(most) / most >= (prefersWhole && isRoomy ? 0.75 : 0.9) ? Math.floor(most) : most;
  const left = Math.floor((width - WIDTH * scale) / 2) / density;
  const top = Math.floor((height - HEIGHT * scale) / 2) / density;
  const place = {
    left: `${left}px`,
    top: `${top}px`,
    width: `${(WIDTH * scale) / density}px`,
    height: `${(HEIGHT * scale) / density}px`,
  };
  Object.assign(canvas.style, place);
  Object.assign(over.style, place);
  // At a small, broken scale, hard edges would make some strokes of a letter twice as thick as others.
  canvas.style.imageRendering = Number.isInteger(scale) || scale > 2 ? "pixelated" : "auto";
  over.style.setProperty("--scan-lines", scale >= 2 ? 0.45 : 0);
  document.body.dataset.room = left >= 80 ? "beside" : top >= 48 ? "below" : "none";
  drawCursor();
}

// As a drawing, since a browser that resists fingerprinting turns a canvas that is read back into noise.
function drawCursor() {
  if (!cursor) return;
  const scale = Math.max(1, Math.min(LARGEST_CURSOR_SCALE, Math.round(canvas.clientWidth / WIDTH)));
  const [xs, ys] = [cursor.map(([x]) => x), cursor.map(([, y]) => y)];
  const [left, top] = [Math.min(0, ...xs), Math.min(0, ...ys)];
  const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  const dots = cursor.map(([x, y, colour]) => `<path d="M${x} ${y}h1v1h-1z" fill="${colour}"/>`).join("");
  const size = `width="${width * scale}" height="${height * scale}" viewBox="${left} ${top} ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges">${dots}</svg>`;
  const hotSpot = `${-left * scale} ${-top * scale}`;
  canvas.style.cursor = `url("data:image/svg+xml,${encodeURIComponent(svg)}") ${hotSpot}, default`;
}

const fullScreenButton = document.querySelector("#fullscreen");
fullScreenButton.hidden = !document.fullscreenEnabled;
fullScreenButton.addEventListener("click", toggleFullScreen);
addEventListener("resize", fit); // the density may have changed
new ResizeObserver(fit).observe(stage);
fit();
