// The one dialog that slides over the table.

import { closeOnBack } from "./back.js";
import { button, byId, make, set } from "./dom.js";
import { onRedraw, redraw } from "./redraw.js";
import { room } from "./room.js";
import { tell } from "./toast.js";
import { update } from "./update.js";
import { say } from "./words.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {{title: string, body: Child[], buttons?: Child[]}} Sheet without `buttons`, it has one
 *   that closes it
 */

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
// Outside an open dialog, these would be dimmed, out of reach, and hidden from a screen reader.
const inFront = ["notice", "requests", "news"].map(byId);
const noteOpening = closeOnBack(dialog);

/** @type {() => Sheet | false} */
let describe = () => false;

dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());
dialog.addEventListener("close", () => dialog.open || document.body.prepend(...inFront));
onRedraw(() => dialog.open && draw());

/**
 * Opens a sheet, which follows the room from then on.
 * @param {string} kind
 * @param {() => Sheet | false} content returns false once the sheet no longer applies
 */
export function openSheet(kind, content) {
  describe = content;
  dialog.className = kind;
  byId("sheet-parts").replaceChildren();
  if (!draw()) return;
  if (!dialog.contains(inFront[0])) dialog.prepend(...inFront);
  if (!dialog.open) dialog.showModal();
  noteOpening();
  byId("sheet-title").focus();
  redraw();
}

function draw() {
  const sheet = describe();
  if (!sheet) return void closeSheet();
  const { title, body, buttons = [button("plain", closeSheet, say("close"))] } = sheet;
  const heading = set(make("h2", title), { id: "sheet-title", tabindex: "-1" });
  const contents = make("div.contents", heading, make("div.body", ...body));
  return update(byId("sheet-parts"), contents, make("footer", ...buttons));
}

export function closeSheet() {
  dialog.close();
}

/** Returns the kind of the sheet that is open, or "". */
export function sheetShowing() {
  return dialog.open ? dialog.className : "";
}

/**
 * Asks before doing something that cannot be taken back.
 * @param {import("./types.js").Confirmation} question
 * @param {() => unknown} act
 * @param {() => void} back opens the sheet that was there before, or closes this one
 */
export function confirm({ heading, text, yes }, act, back = closeSheet) {
  const agree = () => {
    back();
    act();
  };
  openSheet("question", () => ({
    title: heading,
    body: [make("p.centred", text)],
    buttons: [button("plain.danger", agree, yes), button("main", back, say("cancel"))],
  }));
}

/**
 * Sends a message, and says why if nothing comes of it. Resolves to whether it was carried out.
 * @param {import("./types.js").Said} message
 */
export async function request(message) {
  const failure = await room.ask(message);
  if (failure) tell(failure);
  return failure === null;
}

/**
 * Returns the button for something that the host offers.
 * @param {import("./types.js").Offer} offer
 * @param {string} [classes]
 * @param {() => void} [back] to where pressing it leads. By default the sheet stays as it is
 */
export function offerButton({ label, intent, confirmation }, classes = "plain", back) {
  const press = () => {
    if (confirmation) return confirm(confirmation, () => request(intent), back);
    back?.();
    return request(intent);
  };
  return set(button(classes, press, label), { "data-key": intent.type });
}
