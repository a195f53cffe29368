// Text that enters or leaves the page: the clipboard, and downloads.
//
// Some browsers let a page at the clipboard only within a click, and the application's request comes later than that.
// Then a box asks for one more.

const box = document.querySelector("#clipboard");
const field = box.querySelector("textarea");
const goButton = box.querySelector(".default");
let takesPastes = false;
let sendPaste = null;

export function setTakesPastes(on) {
  takesPastes = on;
}

export function listenToPastes(send) {
  sendPaste = (text) => send({ kind: "paste", text });
  addEventListener("paste", (event) => {
    if (!takesPastes || event.target.closest?.("#text input, #clipboard")) return;
    event.preventDefault();
    sendPaste(event.clipboardData.getData("text"));
  });
}

export async function fetchPaste() {
  try {
    sendPaste(await navigator.clipboard.readText());
  } catch {
    ask("This browser keeps its clipboard to itself. Paste into this box.", "", "Paste", () => sendPaste(field.value));
  }
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    ask("This is not on the clipboard yet: your browser wants one more click.", text, "Copy", () => {
      field.select();
      document.execCommand("copy"); // unlike its successor, it works over plain http
    });
  }
}

function ask(words, text, label, action) {
  box.querySelector("label").textContent = words;
  field.value = text;
  goButton.textContent = label;
  goButton.onclick = action;
  box.showModal();
  field.select();
}

// `contents` is text or bytes.
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
