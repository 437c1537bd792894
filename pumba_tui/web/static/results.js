// What is shown of the end of a round, the score so far, and the end of a match.

import { make, nameTag, picture, set } from "./dom.js";
import { faceOf, memberAt, members } from "./room.js";
import { say, words } from "./words.js";

/**
 * @typedef {import("./types.js").TableView} View
 * @typedef {import("./types.js").Scene} Scene
 */

const CONFETTI = 36;
const ROOMY_SHEET = 6; // players

/** @param {number} points */
const figure = (points) => `${points}`.replace("-", "−");

/** @param {number} points */
const signed = (points) => (points < 0 ? figure(points) : `+${points}`);

/**
 * @param {string} card
 * @param {number} points
 */
function counted(card, points) {
  const { name } = words.cards[card];
  const figure = make("span.counted", picture(card), `${points}`);
  return set(figure, { role: "img", "aria-label": `${name}: ${points}` });
}

/**
 * @param {View} view
 * @param {Scene} scene
 */
export function showdown(view, scene) {
  const { winner, points } = view.sheet[view.sheet.length - 1];
  const rows = view.places.map(
    (place, seat) =>
      (place.count > 0 || seat === winner) &&
      make(
        `li.${seat === winner ? "winner" : ""}`,
        make(
          "span.portrait",
          faceOf(place.player.bot ? undefined : memberAt(seat), scene.seats[seat].face),
        ),
        nameTag(place.player.name),
        make(
          "span.cards",
          ...(place.cards ?? []).map((card) => counted(card, scene.points[card])),
          seat === winner && say("noCards"),
        ),
        make("b.points", signed(points[seat])),
        make(
          "span.sum",
          scene.seats[seat].total,
          scene.eliminated.includes(seat) && make("em", say("out")),
        ),
      ),
  );
  return make("ul", ...rows);
}

/**
 * @param {View} view
 * @param {Scene} scene
 */
export function scoreSheet(view, scene) {
  const names = view.places.map((place) => make("th", nameTag(place.player.name)));
  const rounds = view.sheet.map(({ points, totals, winner }, index) => {
    const cells = totals.map((total, seat) =>
      make(
        `td.${seat === winner ? "won" : ""}`,
        index < scene.rounds_played[seat] && figure(total),
        index < scene.rounds_played[seat] && make("small", signed(points[seat])),
      ),
    );
    return make("tr", make("th", `${index + 1}`), ...cells);
  });
  const totals = view.places.map((place) => make("td", figure(place.total)));
  return make(
    `table.${names.length > ROOMY_SHEET ? "packed" : ""}`,
    make("thead", make("tr", make("th", say("round")), ...names)),
    make("tbody", ...rounds),
    make("tfoot", make("tr", make("th", say("total")), ...totals)),
  );
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, n) => {
    const piece = make("i");
    piece.style.left = `${(n * 61.8) % 100}%`;
    piece.style.animationDelay = `${-((n * n * 0.37) % 3)}s`;
    return piece;
  });
  return make("div.confetti", ...pieces);
}

/**
 * @param {View} view
 * @param {Scene} scene
 */
export function podium(view, scene) {
  const ranked = [...view.places.entries()].sort(([, a], [, b]) => a.placing - b.placing);
  const [[winner, { player }]] = ranked;
  const member = members().find((each) => each.name === player.name);
  const finale =
    winner === view.seat
      ? make("div.finale.won", confetti(), picture("trophy"), make("strong", say("youWin")))
      : make(
          "div.finale",
          make("span.portrait", faceOf(member, scene.seats[winner].face)),
          view.seat !== null && say("betterLuck"),
        );
  const placings = ranked.map(([seat, place]) =>
    make("li", make("b", `${place.placing}`), nameTag(place.player.name), scene.seats[seat].total),
  );
  return [finale, make("ol.placings", ...placings)];
}
