// The box that stands in front of the picture while there is no application to show.

const box = document.querySelector("#alert");
const button = box.querySelector("button");
let onPush = null;

export function showAlert({ heading, text = "", button: label = "", action = null }) {
  box.hidden = false;
  document.body.classList.add("interrupted");
  box.querySelector("h1").textContent = heading;
  box.querySelector("p").textContent = text;
  button.textContent = label;
  button.hidden = !label;
  button.blur(); // or a key that was meant for the game would push it
  onPush = action;
}

export function hideAlert() {
  box.hidden = button.hidden = true;
  document.body.classList.remove("interrupted");
}

// A click anywhere will do.
addEventListener("click", () => button.hidden || onPush());
