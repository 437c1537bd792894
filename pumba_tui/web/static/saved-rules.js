// Presets, and the rules that this browser has saved by name. Nothing is replaced without asking.

import { choice } from "./choice.js";
import { button, field, form, make, set } from "./dom.js";
import { choices } from "./memory.js";
import { redraw } from "./redraw.js";
import { room, shown } from "./room.js";
import { confirm, openSheet, request } from "./sheet.js";
import { tell } from "./toast.js";
import { say, words } from "./words.js";

const NAME_FIELD = { required: "", maxlength: 40, pattern: ".*\\S.*", autocomplete: "off" };

/** Outlasts the field, which a question takes away for a moment. */
let typedName = "";

const rules = () => room.state.display.rules;

/**
 * Returns a line without its target and its number of decks, which do not make other rules.
 * @param {string} line
 */
const withoutSize = (line) => line.replace(/,(target|decks)=\d+/g, "");

/** @param {string} name */
const savedAs = (name) => choices.mixes.find(([each]) => each.toLowerCase() === name.toLowerCase());

/** Returns the place among the saved rules of the table's, those of its own name first, or -1. */
function savedPlace() {
  const isSame = (/** @type {string} */ line) =>
    withoutSize(line) === withoutSize(rules().bare_line);
  const named = choices.mixes.findIndex(([n, line]) => n === room.state.rules_name && isSame(line));
  return named >= 0 || rules().preset ? named : choices.mixes.findIndex(([, line]) => isSame(line));
}

/** Resolves once the host has dealt with every change that is on its way. */
const changesMade = () => request({ type: "beat" });

/**
 * Does something that replaces the table's rules, after asking if those are not saved anywhere.
 * @param {() => unknown} replace
 * @param {() => void} back
 */
export async function unlessUnsaved(replace, back) {
  if (!(await changesMade())) return;
  if (rules().preset || savedPlace() >= 0) return replace();
  confirm({ heading: say("loseAsk"), text: say("loseMeans"), yes: say("lose") }, replace, back);
}

/**
 * @param {string} label
 * @param {() => void} back opens the sheet that this list is on
 */
export function rulesChoice(label, back) {
  const { preset, settings } = rules();
  const [[, , usual]] = words.presets;
  // Most presets leave the target as it is, unless it came with the preset before.
  const isInherited = words.presets.some(([each, , target]) => each === preset && target !== usual);
  const kept = isInherited ? "" : `,target=${settings.target}`;
  /** @type {[{line: string, name: string} | null, string][]} */
  const options = words.presets.map(([each, title, target]) => [
    { line: `pumba:${each}${target === usual ? kept : ""}`, name: "" },
    title,
  ]);
  const presetPlace = words.presets.findIndex(([each]) => each === preset);
  let chosen = savedPlace() < 0 ? presetPlace : options.length + savedPlace();
  for (const [name, line] of choices.mixes) options.push([{ line, name }, name]);
  if (chosen < 0) chosen = options.push([null, room.state.rules_name || say("houseRules")]) - 1;
  const decks = shown().needs_two_decks ? ",decks=2" : "";
  const take = (/** @type {{line: string, name: string}} */ { line, name }) =>
    request({ type: "set_rules_line", line: line + decks, name });
  return choice("rules", label, options, chosen, (wanted) =>
    wanted ? unlessUnsaved(() => take(wanted), back) : null,
  );
}

/** @param {string} name */
function isPreset(name) {
  const taken = words.presets.flatMap(([each, title]) => [each, title.toLowerCase()]);
  if (taken.includes(name.toLowerCase())) tell(say("presetName"));
  return taken.includes(name.toLowerCase());
}

/** @param {() => void} back */
async function save(back) {
  const name = typedName.trim();
  if (isPreset(name) || !(await changesMade())) return;
  const [line, earlier] = [rules().bare_line, savedAs(name)];
  const keep = () => {
    choices.mixes = [...choices.mixes.filter(([each]) => each !== earlier?.[0]), [name, line]];
    tell(say("saved"));
    request({ type: "set_rules_line", line, name });
    redraw();
  };
  if (!earlier || earlier[1] === line) return keep();
  const heading = say("replaceAsk", earlier[0]);
  confirm({ heading, text: say("replaceMeans"), yes: say("replace") }, keep, back);
}

/** @param {() => void} back opens the sheet that this form is on */
export function saveForm(back) {
  const input = set(make("input"), { id: "rules-name", value: typedName, ...NAME_FIELD });
  input.oninput = () => (typedName = field("rules-name").value);
  return form(
    "choices",
    () => save(back),
    make("label", make("span", say("saveAs")), input),
    make("button.plain", say("saveRules")),
    choices.mixes.length > 0 && button("plain", () => openSaved(back), `${say("savedRules")}…`),
  );
}

/**
 * @param {string} old
 * @param {string} name
 */
function rename(old, name) {
  if (name === old || isPreset(name)) return;
  if (![undefined, old].includes(savedAs(name)?.[0])) return tell(say("nameTaken"));
  const isAtTable = choices.mixes[savedPlace()]?.[0] === old;
  choices.mixes = choices.mixes.map(([each, line]) => [each === old ? name : each, line]);
  if (isAtTable) request({ type: "set_rules_line", line: rules().bare_line, name });
  tell(say("saved"));
  redraw();
}

/** @param {() => void} back */
function openSaved(back) {
  const row = (/** @type {[string, string]} */ [name]) => {
    const input = set(make("input"), { value: name, "aria-label": name, ...NAME_FIELD });
    const forget = () => {
      choices.mixes = choices.mixes.filter(([each]) => each !== name);
      redraw();
    };
    const question = { heading: say("deleteAsk", name), text: "", yes: say("delete") };
    const made = form(
      "saved",
      (live) => rename(name, live.querySelector("input")?.value.trim() ?? name),
      input,
      make("button.plain", say("rename")),
      button("plain", () => confirm(question, forget, () => openSaved(back)), say("delete")),
    );
    return set(made, { "data-key": name });
  };
  openSheet("arranging", () => ({
    title: say("savedRules"),
    body: [make("div.choices", ...choices.mixes.map(row))],
    buttons: [button("main", back, say("done"))],
  }));
}
