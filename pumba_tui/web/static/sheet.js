// The one dialog that slides over the table.

import { closeOnBack } from "./back.js";
import { button, byId, make, set } from "./dom.js";
import { say } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const spoken = [byId("notice"), byId("news")];
const noteOpening = closeOnBack(dialog);

dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());
dialog.addEventListener("close", () => dialog.open || document.body.prepend(...spoken));

/**
 * @param {string} kind
 * @param {string} title
 * @param {import("./dom.js").Child[]} body
 * @param {import("./dom.js").Child[]} [buttons] by default, one that closes it
 */
export function openSheet(
  kind,
  title,
  body,
  buttons = [button("plain", closeSheet, say("close"))],
) {
  const heading = set(make("h2", title), { id: "sheet-title", tabindex: "-1" });
  dialog.className = kind;
  const contents = make("div.contents", heading, make("div.body", ...body));
  dialog.querySelector(".sheet")?.remove();
  dialog.append(make("div.sheet", contents, make("footer", ...buttons)));
  // Outside an open dialog, they would be dimmed, and hidden from a screen reader.
  if (!dialog.contains(spoken[0])) dialog.prepend(...spoken);
  if (!dialog.open) dialog.showModal();
  noteOpening();
  heading.focus();
}

export function closeSheet() {
  dialog.close();
}

/** The kind of the sheet that is open, or "". */
export function sheetShowing() {
  return dialog.open ? dialog.className : "";
}
