// The canvas: its pixels, its size and its cursor. remake/hosts/browser/tiles.py describes a frame.

export const WIDTH = 640;
export const HEIGHT = 480;
export const canvas = document.querySelector("canvas");

const TILE = 16;
const COLUMNS = WIDTH / TILE;
const TILES = COLUMNS * (HEIGHT / TILE);
const LARGEST_CURSOR_SCALE = 2; // browsers hide a cursor of over 32 points near the window's edge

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
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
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

export function preferWhole(whole) {
  prefersWhole = whole;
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

// Sizes are counted in the display's own pixels, where a whole scale makes every pixel of ours alike.
function fit() {
  const density = devicePixelRatio;
  const [width, height] = [document.body.clientWidth * density, document.body.clientHeight * density];
  const most = Math.min(width / WIDTH, height / HEIGHT);
  const scale = Math.floor(most) / most >= (prefersWhole ? 0.75 : 0.9) ? Math.floor(most) : most;
  const left = Math.floor((width - WIDTH * scale) / 2) / density;
  const top = Math.floor((height - HEIGHT * scale) / 2) / density;
  Object.assign(canvas.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${(WIDTH * scale) / density}px`,
    height: `${(HEIGHT * scale) / density}px`,
    // At a small, broken scale, hard edges would make some strokes of a letter twice as thick as others.
    imageRendering: Number.isInteger(scale) || scale > 2 ? "pixelated" : "auto",
  });
  document.body.dataset.room = left >= 80 ? "beside" : top >= 80 ? "below" : "none";
  drawCursor();
}

function drawCursor() {
  if (!cursor) return;
  const scale = Math.max(1, Math.min(LARGEST_CURSOR_SCALE, Math.round(canvas.clientWidth / WIDTH)));
  const [xs, ys] = [cursor.map(([x]) => x), cursor.map(([, y]) => y)];
  const [left, top] = [Math.min(0, ...xs), Math.min(0, ...ys)];
  const pictureAt = (size) => {
    const picture = document.createElement("canvas");
    [picture.width, picture.height] = [(Math.max(...xs) - left + 1) * size, (Math.max(...ys) - top + 1) * size];
    const pen = picture.getContext("2d");
    for (const [x, y, colour] of cursor) {
      pen.fillStyle = colour;
      pen.fillRect((x - left) * size, (y - top) * size, size, size);
    }
    return `url(${picture.toDataURL()})`;
  };
  const hotSpot = `${-left * scale} ${-top * scale}`;
  canvas.style.cursor = `${pictureAt(scale)} ${hotSpot}, default`;
  // Sharper on a dense display. A browser that does not know this form keeps the one above.
  canvas.style.cursor = `image-set(${pictureAt(scale)} 1x, ${pictureAt(2 * scale)} 2x) ${hotSpot}, default`;
}

const fullScreenButton = document.querySelector("#fullscreen");
fullScreenButton.hidden = !document.fullscreenEnabled;
fullScreenButton.addEventListener("click", toggleFullScreen);
addEventListener("resize", fit);
fit();
