// The page shows an application and sends it the user's input, and does not know where that application runs.
//
// A feed does know. It is the script that index.html loads, such as socket.js, and it calls `openPage`.

import { hideAlert, showAlert } from "./alert.js";
import * as clipboard from "./clipboard.js";
import { listen } from "./input.js";
import { showMenus } from "./menus.js";
import * as picture from "./picture.js";
import { playMusic, playSound } from "./sound.js";
import * as text from "./text.js";

// What remake/hosts/browser/tab.py may say, by kind.
const NOTICES = {
  sound: playSound,
  music: playMusic,
  cursor: ({ shape }) => picture.setCursor(shape),
  scaling: picture.setScaling,
  fullscreen: picture.toggleFullScreen,
  awake: ({ on }) => picture.keepAwake(on),
  pastes: ({ on }) => clipboard.setTakesPastes(on),
  copy: ({ text }) => clipboard.copy(text),
  paste: clipboard.fetchPaste,
  description: text.showDescription,
  menus: showMenus,
  log: text.extendLog,
  download: ({ name, text }) => clipboard.download(name, text),
  title({ text }) {
    document.title = text;
  },
};

// `send` takes a message of remake/hosts/browser/messages.py to the application, as an object.
// `notices` holds the feed's own handlers by kind, which come before the page's.
export function openPage(send, notices = {}) {
  const handlers = { ...NOTICES, ...notices };
  const resetInput = listen(send);
  let run = 0; // counts beginnings and interruptions, so that a frame from before one is dropped
  clipboard.listenToPastes(send);
  text.listen(send);

  return {
    // The application is new, or knows nothing of this page yet. Its first frame will take away any alert.
    begin() {
      run++;
      picture.startAfresh();
      resetInput();
      text.startAfresh();
    },

    receiveNotice(notice) {
      handlers[notice.kind]?.(notice);
    },

    // A frame of remake/hosts/browser/tiles.py, as a Blob or bytes. The page sends "taken" when it wants the next.
    async receiveFrame(bytes) {
      const ours = run;
      const frame = await picture.unpack(bytes);
      if (ours !== run) return;
      picture.paint(frame);
      hideAlert();
      await whenVisible();
      if (ours === run) send({ kind: "taken" });
    },

    // There is no application just now. `words` is { heading, text, button, action }, of which the first is needed.
    interrupt(words) {
      run++;
      playMusic({});
      document.title = "Eternity";
      showAlert(words);
    },
  };
}

// Nobody sees a hidden page, so it asks for no more frames until it shows again.
function whenVisible() {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
    else resolve();
  });
}
