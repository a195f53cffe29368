// Text that enters or leaves the page: the clipboard, and downloads.

let takesPastes = false;

export function setTakesPastes(on) {
  takesPastes = on;
}

export function listenToPastes(send) {
  addEventListener("paste", ({ clipboardData }) => {
    if (takesPastes) send({ kind: "paste", text: clipboardData.getData("text") });
  });
}

export function copy(text) {
  navigator.clipboard?.writeText(text);
}

// `contents` is text or bytes.
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
