// The messages, as far as the page reads them. `match/messages.py` and `net/page/` define them.

/**
 * @typedef {{name: string, bot: string | null}} Player
 * @typedef {{player: Player, count: number, cards: string[] | null, total: number,
 *   is_out: boolean, has_called: boolean, placing: number}} Place
 * @typedef {{winner: number | null, points: number[], totals: number[]}} RoundResult
 * @typedef {{seat: number | null, places: Place[], phase: string, round: number, dealer: number,
 *   turn: number | null, top: string | null, under: string[], suit: string | null,
 *   stock_size: number, direction: number, sheet: RoundResult[], rules: {target?: number},
 *   options: {playable: string[], can_draw: boolean, can_pass: boolean}}} View
 * @typedef {{type: string, seat?: number, card?: string}} GameEvent
 * @typedef {{position: number, event: GameEvent, view: View}} Frame
 */

/**
 * @typedef {{card: string, tag: string, asks_suit: boolean}} HeldCard
 * @typedef {{title: string, prompt: string, prompt_if_away: string, pile: string, badge: string,
 *   seats: {face: string, count: string, total: string}[], is_suit_named: boolean,
 *   hand: HeldCard[], worth: string, is_at_risk: boolean, decline: string, is_call_due: boolean,
 *   catch: string, scores: string}} Scene
 * @typedef {{text: string, tone: string}} StoryLine
 * @typedef {{seat: number, picture: string, sign: string, caption: string, shout: string}} Moment
 * @typedef {[heading: string, text: string][]} Rules
 * @typedef {{scene: Scene, kept: number, lines: StoryLine[], evening: string, seconds?: number,
 *   moment?: Moment | null, remark?: {seat: number, text: string} | null}} Told
 */

/**
 * @typedef {{type: "seating", players: Player[], own: number | null, away: number[],
 *   told: {title: string, status: string, evening: string, rules: Rules,
 *   seats: {face: string, note: string}[]}}} Seating
 * @typedef {{type: "snapshot", position: number, view: View, told: Told & {rules: Rules}}} Snapshot
 * @typedef {Seating | Snapshot
 *   | {type: "frames", frames: Frame[], told: Told[]}
 *   | {type: "evening", wins: Record<string, number>}
 *   | {type: "away", seats: number[]}
 *   | {type: "countdown", position: number, seat: number, seconds: number, told: string | null}
 *   | {type: "talk", seat: number, phrase: string}
 *   | {type: "refused", told: string}
 *   | {type: "rejected", reason: string, told: string}
 *   | {type: "log", text: string}
 *   | {type: "held" | "beat" | "lobby"}} Message
 */

export {};
