// Written by `python -m scripts.page_types`. Do not edit.

/**
 * @typedef {{type: "rejected", reason: "closed" | "full" | "moved" | "removed" | "replaced" | "version", told: string}} Rejected
 * @typedef {{effect?: "again" | "draw-1" | "draw-2" | "draw-3" | "draw-4" | "draw-5" | "name-suit" | "none" | "reverse" | "skip" | null, wild?: boolean | null, points?: number | null}} CardChange
 * @typedef {{1?: CardChange | null, 2?: CardChange | null, 3?: CardChange | null, 4?: CardChange | null, 5?: CardChange | null, 6?: CardChange | null, 7?: CardChange | null, 10?: CardChange | null, 11?: CardChange | null, 12?: CardChange | null}} CardChanges
 * @typedef {{target?: number, wilds?: "anytime" | "last-resort", stuck?: "draw-one" | "draw-until" | "pass", stack_twos?: boolean, sevens_reverse?: boolean, knights_skip?: boolean, kings_again?: boolean, out_on_target?: boolean, last_two_draws?: boolean, missed_call_cards?: number, hand_size?: number, opening?: "lead" | "turn-up", must_follow?: boolean, special_finish?: boolean, winner_points?: number, cards?: CardChanges}} Rules
 * @typedef {{type: "lobby", rules: Rules, people: Array<string>, awaited: number, bots: Array<string>}} Lobby
 * @typedef {{name: string, bot: string | null}} Player
 * @typedef {{player: Player, count: number, cards: Array<string> | null, total: number, is_out: boolean, has_called: boolean, placing: number}} Place
 * @typedef {{playable: Array<string>, can_draw: boolean, can_pass: boolean}} Options
 * @typedef {{type: "round_ended", winner: number | null, points: Array<number>, totals: Array<number>}} RoundEnded
 * @typedef {{seat: number | null, places: Array<Place>, options: Options, rules: Rules, phase: string, round: number, dealer: number, turn: number | null, top: string | null, suit: string | null, stock_size: number, direction: number, stack: number, catchable: number | null, sheet: Array<RoundEnded>, under: Array<string>, rules_name: string}} TableView
 * @typedef {{type: "turn_started" | "turn_skipped" | "turn_passed" | "pumba_called" | "card_played" | "player_caught" | "round_ended" | "player_eliminated" | "match_ended" | "twos_stacked" | "stack_taken" | "direction_reversed" | "extra_card_offered" | "extra_card_declined" | "card_drawn" | "cards_dealt" | "unseen_card_drawn" | "stock_shuffled", seat?: number, card?: string, suit?: string, by?: number, winner?: number | null | number, points?: Array<number>, totals?: Array<number>, cards?: number, reason?: "caught" | "lap" | "turn" | "two", round?: number, dealer?: number, counts?: Array<number>, upturn?: string | null, size?: number}} GameEvent
 * @typedef {{face: string, count: string, total: string}} SeatScene
 * @typedef {{card: string, tag: string, asks_suit: boolean}} HeldCard
 * @typedef {{title: string, prompt: string, prompts: Record<string, [string, "act" | "alarm" | "calm"]>, prompt_if_away: string, seats: Array<SeatScene>, pile: string, is_suit_named: boolean, badge: string, hand: Array<HeldCard>, worth: string, is_at_risk: boolean, decline: string, is_call_due: boolean, catch: string, rounds_played: Array<number>, points: Record<string, number>, scores: string}} Scene
 * @typedef {{position: number, text: string, tone: "heading" | "loud" | "plain" | "quiet"}} StoryLine
 * @typedef {{seat: number, picture: string, sign: string, caption: string, shout: string}} Moment
 * @typedef {{seat: number, text: string}} Remark
 * @typedef {{scene: Scene, kept: number, lines: Array<StoryLine>, evening: string, rules: Array<[string, string]>, seconds: number, moment: Moment | null, remark: Remark | null}} ToldTable
 * @typedef {{type: "snapshot", position: number, view: TableView, story: Array<[number, GameEvent]>, speed: "fast" | "instant" | "normal" | "slow", told: ToldTable}} Snapshot
 * @typedef {{position: number, event: GameEvent, view: TableView}} Frame
 * @typedef {{type: "frames", frames: Array<Frame>, speed: "fast" | "instant" | "normal" | "slow", told: Array<ToldTable>}} Frames
 * @typedef {{type: "away", seats: Array<number>}} Away
 * @typedef {{type: "held"}} Held
 * @typedef {{type: "refused", refusal: string, told: string}} Refused
 * @typedef {{type: "log", text: string}} Log
 * @typedef {{version: number}} ToldRoom
 * @typedef {{type: "evening", understands: Array<string>, wins: Record<string, number>, is_owner?: boolean, told: ToldRoom}} RoomInfo
 * @typedef {{face: string, note: string}} ToldSeat
 * @typedef {{line: string, name: string, settings: Record<string, boolean | number | string>, tags: Array<string>, changes: string}} ToldRules
 * @typedef {{title: string, status: string, evening: string, rules: Array<[string, string]>, seats: Array<ToldSeat>, table: ToldRules}} ToldLobby
 * @typedef {{type: "seating", rules: Rules, players: Array<Player>, own: number | null, away: Array<number>, awaited: number | null, reading?: Array<number>, told: ToldLobby}} Seating
 * @typedef {{type: "countdown", position: number, seat: number, seconds: number, told: string | null}} Countdown
 * @typedef {{type: "talk", phrase: string, seat: number}} Talk
 * @typedef {{type: "beat"}} Beat
 * @typedef {{name: string, face: string, colour: string, presence: "away" | "here" | "left", seat: number | null, sits_out: boolean, moves: number}} Member
 * @typedef {{id: number, asker: string, seat: string}} Request
 * @typedef {{prompts: Record<string, [string, "act" | "alarm" | "calm"]> | null, welcome: string, standing: string, request: string, requests: Array<string>, claims: Array<string>, notes: Array<string>, news: Array<string>, evening: string}} ToldPeople
 * @typedef {{type: "people", stage: "lobby" | "match" | "result", members: Array<Member>, own: string | null, score: Record<string, number>, is_paused: boolean, is_full: boolean, claimable: Array<string>, asked: string | null, is_declined: boolean, requests: Array<Request>, owner: string | null, turn_time: number | null, speed: "fast" | "instant" | "normal" | "slow", is_served: boolean, is_stalled: boolean, logs: Array<number>, told: ToldPeople}} People
 * @typedef {{prompts: Record<string, [string, "act" | "alarm" | "calm"]> | null}} ToldPrompts
 * @typedef {{type: "waiting", position: number, seats: Array<number>, seconds: number | null, told: ToldPrompts}} Waiting
 * @typedef {{type: "last_result", view: TableView, log: string, told: ToldTable}} LastResult
 * @typedef {{url: string, code: Array<string>}} ToldLink
 * @typedef {{type: "link", key: string, address: string, told: ToldLink}} Link
 * @typedef {{type: "adjourned", told: string}} Adjourned
 * @typedef {{type: "declined", reason: "disk" | "slow_bots" | "too_long", told: string}} Declined
 * @typedef {{type: "outdated", name: string, told: string}} Outdated
 * @typedef {{type: "rules_refused", part: string, setting: string, told: string}} RulesRefused
 * @typedef {{seats: number, moves: number, rounds: number, is_cut_short: boolean, blocked: number, scores_rise: boolean}} Trial
 * @typedef {{length: string, warning: string}} ToldTrial
 * @typedef {{type: "rules_tried", trial: Trial, told: ToldTrial}} RulesTried
 * @typedef {{label: string, figure: string, start: number, end: number}} ToldShare
 * @typedef {{title: string, is_mistake: boolean, top: string | null, pile: string, hand: Array<string>, played: string | null, best: string | null, text: string}} ToldMoment
 * @typedef {{verdict: string, accuracy: string, title: string, shares: Array<ToldShare>, moments: Array<ToldMoment>}} ToldReview
 * @typedef {{type: "reviewed", debrief: unknown, told: ToldReview | null}} Reviewed
 * @typedef {{type: "play" | "draw" | "pass" | "catch", seat?: number, card?: string, suit?: string | null, call?: boolean}} Command
 * @typedef {{type: "hello", protocol: number, name: string, token: string, watch?: boolean, understands?: Array<string>, language?: string | null, face?: string, colour?: string, key?: string} | {type: "move", position: number, command: Command} | {type: "ready", round: number} | {type: "talk", phrase: string, seat?: number} | {type: "back"} | {type: "call", is_called?: boolean} | {type: "beat"} | {type: "ask_review"} | {type: "set_profile", name?: string, face?: string, colour?: string} | {type: "sit_out", sits_out: boolean} | {type: "rules_read"} | {type: "ask_seat", name: string | null} | {type: "ask_link", address?: string, is_private?: boolean} | {type: "goodbye"} | {type: "move_seat", name: string, to: number} | {type: "remove_seat", name: string} | {type: "add_bot", bot: string} | {type: "set_rules", rules: Rules} | {type: "set_clock", turn_time: number | null} | {type: "set_rules_line", line: string} | {type: "start"} | {type: "hand_to_bot", seat: number} | {type: "set_speed", speed: "fast" | "instant" | "normal" | "slow"} | {type: "rematch", stops_in_lobby?: boolean} | {type: "answer", request: number, is_allowed: boolean} | {type: "pause", is_paused: boolean} | {type: "hand_on", name: string} | {type: "close"}} Said
 * @typedef {Rejected | Lobby | Snapshot | Frames | Away | Held | Refused | Log | RoomInfo | Seating | Countdown | Talk | Beat | People | Waiting | LastResult | Link | Adjourned | Declined | Outdated | RulesRefused | RulesTried | Reviewed} Message
 */

export const TOLD_VERSION = 4;
