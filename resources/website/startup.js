// The start-up screen, which also stands in front of the game if that has to wait for its pictures.

const startup = document.querySelector("#startup");

export function showStartup(words) {
  startup.hidden = false;
  startup.querySelector("p").textContent = words;
}

export function setProgress(part) {
  startup.querySelector("progress").value = part;
}

export function hideStartup() {
  startup.hidden = true;
}
