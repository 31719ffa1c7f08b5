import { byId, typed } from "./dom.js";

const MILLIS_SHOWN = 6000;
const MARGIN = 8;

let timer = 0;

/**
 * Says why something was refused, just above where the person is looking.
 * @param {string} words nothing, to take the notice away
 * @param {{x: number, y: number}} where
 */
export function notice(words, { x, y } = { x: innerWidth / 2, y: innerHeight / 2 }) {
  const box = byId("notice");
  clearTimeout(timer);
  box.textContent = words;
  box.hidden = words === "";
  box.style.left = `${Math.max(MARGIN, Math.min(innerWidth - box.offsetWidth - MARGIN, x - box.offsetWidth / 2))}px`;
  box.style.top = `${Math.max(MARGIN, y - box.offsetHeight - 3 * MARGIN)}px`;
  timer = words ? setTimeout(() => notice(""), MILLIS_SHOWN) : 0;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} deed
 * @returns {Promise<boolean>}
 */
export function sure(question, deed) {
  const dialog = typed("sure", HTMLDialogElement);
  byId("sure-question").textContent = question;
  byId("sure-yes").textContent = deed;
  byId("sure-yes").onclick = () => dialog.close(deed);
  byId("sure-no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    dialog.onclose = () => answer(dialog.returnValue === deed);
  });
}
