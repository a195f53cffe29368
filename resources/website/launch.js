// A plain script that any browser can read, which the build puts in the front page itself.
// It loads the rest, or says why not.

{
  const giveUp = (words) => {
    document.querySelector("#startup progress").hidden = true;
    document.querySelector("#startup p").textContent = words;
  };

  if (window.WebAssembly && window.DecompressionStream && window.structuredClone) {
    const script = document.createElement("script");
    script.type = "module";
    script.src = "site.js";
    script.onerror = () => giveUp("The game could not be downloaded. Check your connection, and reload this page.");
    document.head.appendChild(script);
  } else {
    giveUp("This browser is too old for the game, or has WebAssembly switched off. Try an up-to-date one.");
  }
}
