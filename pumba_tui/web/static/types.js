// Written by `python -m scripts.page_types`. Do not edit.

/**
 * @typedef {{type: "rejected", reason: "closed" | "full" | "left" | "moved" | "removed" | "replaced" | "version", protocol: number, display: string}} Rejected
 * @typedef {{type: "beat", id: number}} Beat
 * @typedef {{name: string, bot: string | null}} Player
 * @typedef {{player: Player, count: number, cards: Array<string> | null, total: number, is_out: boolean, has_called: boolean, placing: number}} Place
 * @typedef {{playable: Array<string>, can_draw: boolean, can_pass: boolean}} Options
 * @typedef {{effect?: "again" | "draw-1" | "draw-2" | "draw-3" | "draw-4" | "draw-5" | "extra-turn" | "name-suit" | "none" | "reverse" | "skip" | null, wild?: boolean | null, points?: number | null}} CardChange
 * @typedef {{effect?: "again" | "draw-1" | "draw-2" | "draw-3" | "draw-4" | "draw-5" | "extra-turn" | "name-suit" | "none" | "reverse" | "skip" | null, points?: number | null}} JokerChange
 * @typedef {{1?: CardChange | null, 2?: CardChange | null, 3?: CardChange | null, 4?: CardChange | null, 5?: CardChange | null, 6?: CardChange | null, 7?: CardChange | null, 8?: CardChange | null, 9?: CardChange | null, 10?: CardChange | null, 11?: CardChange | null, 12?: CardChange | null, joker?: JokerChange | null}} CardChanges
 * @typedef {{target?: number, wilds?: "anytime" | "last-resort", stuck?: "draw-one" | "draw-until" | "pass", stack_twos?: boolean, sevens_reverse?: boolean, knights_skip?: boolean, kings_again?: boolean, out_on_target?: boolean, last_two_draws?: boolean, missed_call_cards?: number, hand_size?: number, opening?: "lead" | "turn-up", must_follow?: boolean, special_finish?: boolean, winner_points?: number, deck?: 40 | 48 | 50, decks?: number, stack_any?: boolean, reverse_skips?: boolean, upturn?: "acts" | "inert" | "plain", rounds?: number, cards?: CardChanges}} Rules
 * @typedef {{type: "round_ended", winner: number | null, points: Array<number>, totals: Array<number>}} RoundEnded
 * @typedef {{seat: number | null, places: Array<Place>, options: Options, rules: Rules, phase: string, round: number, dealer: number, turn: number | null, top: string | null, suit: string | null, stock_size: number, direction: number, stack: number, catchable: number | null, sheet: Array<RoundEnded>, under: Array<string>, rules_name: string}} TableView
 * @typedef {{type: "turn_started" | "turn_skipped" | "turn_passed" | "pumba_called" | "card_played" | "player_caught" | "round_ended" | "player_eliminated" | "match_ended" | "twos_stacked" | "stack_taken" | "direction_reversed" | "extra_card_offered" | "extra_card_declined" | "card_drawn" | "cards_dealt" | "unseen_card_drawn" | "stock_shuffled", seat?: number, card?: string, suit?: string, by?: number, winner?: number | null | number, points?: Array<number>, totals?: Array<number>, cards?: number, reason?: "caught" | "lap" | "turn" | "two", round?: number, dealer?: number, counts?: Array<number>, upturn?: string | null, size?: number}} GameEvent
 * @typedef {{type: "play", seat: number, card: string, suit: string | null, call: boolean}} Play
 * @typedef {{type: "draw", seat: number}} Draw
 * @typedef {{type: "pass", seat: number}} Pass
 * @typedef {{type: "catch", seat: number}} Catch
 * @typedef {{type: "name_suit", play: Play}} NameSuit
 * @typedef {{type: "call", is_called: boolean}} Call
 * @typedef {{type: "back"}} Back
 * @typedef {{intent?: Play | Draw | Pass | Catch | NameSuit | Call | Back | null, refusal?: string, is_live?: boolean, is_lit?: boolean, label?: string}} Control
 * @typedef {{prompt: [string, "act" | "alarm" | "calm"], cards: Record<string, Control>, draw: Control, call: Control, catch: Control}} Presentation
 * @typedef {{type: "set_profile", name: string, face: string, colour: string}} SetProfile
 * @typedef {{type: "sit_out", sits_out: boolean}} SitOut
 * @typedef {{type: "rules_read"}} RulesRead
 * @typedef {{type: "ask_seat", member: number | null}} AskSeat
 * @typedef {{type: "goodbye"}} Goodbye
 * @typedef {{type: "ask_link"}} AskLink
 * @typedef {{type: "check_link", key: string}} CheckLink
 * @typedef {{type: "ask_review"}} AskReview
 * @typedef {{type: "move_seat", member: number, to: number}} MoveSeat
 * @typedef {{type: "free_seat", member: number}} FreeSeat
 * @typedef {{type: "remove", member: number}} Remove
 * @typedef {{type: "add_bot", bot: string}} AddBot
 * @typedef {{type: "set_rules", rules: Rules, name: string}} SetRules
 * @typedef {{type: "set_rules_line", line: string, name: string}} SetRulesLine
 * @typedef {{type: "set_rule", setting: string, value: boolean | number | string}} SetRule
 * @typedef {{type: "set_clock", turn_time: number | null}} SetClock
 * @typedef {{type: "try_rules"}} TryRules
 * @typedef {{type: "start"}} Start
 * @typedef {{type: "set_speed", speed: "fast" | "instant" | "normal" | "slow"}} SetSpeed
 * @typedef {{type: "hand_to_bot", member: number}} HandToBot
 * @typedef {{type: "pause", is_paused: boolean}} Pause
 * @typedef {{type: "abandon"}} Abandon
 * @typedef {{type: "rematch", stops_in_lobby: boolean}} Rematch
 * @typedef {{type: "answer", request: number, is_allowed: boolean}} Answer
 * @typedef {{type: "hand_on", member: number}} HandOn
 * @typedef {{type: "close"}} Close
 * @typedef {{heading: string, text: string, yes: string}} Confirmation
 * @typedef {{label: string, intent: SetProfile | SitOut | RulesRead | AskSeat | Goodbye | AskLink | CheckLink | AskReview | MoveSeat | FreeSeat | Remove | AddBot | SetRules | SetRulesLine | SetRule | SetClock | TryRules | Start | SetSpeed | HandToBot | Pause | Abandon | Rematch | Answer | HandOn | Close, confirmation?: Confirmation | null}} Offer
 * @typedef {{face: string, count: string, total: string, status: string, is_absent: boolean}} SeatScene
 * @typedef {{card: string, tag: string}} HeldCard
 * @typedef {{title: string, controls: Presentation, main_button: "askSeat" | "goOn" | "join" | "review" | "score" | "seeResult" | "skipToResult" | "takeBack" | null, way_out: "askSeat" | "goOn" | "join" | "review" | "score" | "seeResult" | "skipToResult" | "takeBack" | null, stand_ins: Array<Offer>, call_key: string, seats: Array<SeatScene>, pile: string, is_suit_named: boolean, badge: string, hand: Array<HeldCard>, worth: string, is_at_risk: boolean, rounds_played: Array<number>, eliminated: Array<number>, points: Record<string, number>, scores: string}} Scene
 * @typedef {{position: number, text: string, tone: "heading" | "loud" | "plain" | "quiet"}} StoryLine
 * @typedef {{seat: number, picture: string, sign: string, caption: string, shout: string}} Moment
 * @typedef {{seat: number, text: string}} Remark
 * @typedef {{scene: Scene, kept: number, lines: Array<StoryLine>, seconds?: number, moment?: Moment | null, remark?: Remark | null}} TableDisplay
 * @typedef {{type: "snapshot", position: number, view: TableView, story: Array<[number, GameEvent]>, speed: "fast" | "instant" | "normal" | "slow", display: TableDisplay}} Snapshot
 * @typedef {{position: number, event: GameEvent, view: TableView}} Frame
 * @typedef {{type: "frames", frames: Array<Frame>, speed: "fast" | "instant" | "normal" | "slow", display: Array<TableDisplay>}} Frames
 * @typedef {{type: "held"}} Held
 * @typedef {{type: "refused", refusal: string, display: string | null}} Refused
 * @typedef {{type: "countdown", position: number, seat: number, seconds: number, display: string | null}} Countdown
 * @typedef {{type: "waiting", position: number, seats: Array<number>, seconds: number | null, display: Scene | null}} Waiting
 * @typedef {{type: "talk", phrase: "again" | "careful" | "haha" | "hello" | "hurry" | "luck" | "nice" | "ouch" | "revenge" | "sorry" | "thanks" | "wait", seat: number}} Talk
 * @typedef {{type: "log", text: string}} Log
 * @typedef {{id: number, name: string, presence: "away" | "here" | "left" | "removed", seat: number | null, wins: number, bot?: string | null, face?: string, colour?: string, is_board?: boolean, sits_out?: boolean, is_waiting?: boolean, is_reading?: boolean, moves?: number}} Member
 * @typedef {{id: number, asker: string, member: number}} Request
 * @typedef {{member: Member, note: string, removal: Array<Offer>}} Row
 * @typedef {{text: string, allow: Offer, refuse: Offer}} RequestRow
 * @typedef {{terms: string, host: string, changes: string, rows: Array<Row>, score: string, welcome: string, standing: string, status: string, own_request: string, requests: Array<RequestRow>, claims: Array<Offer>, likely_claim: Offer | null, own_offers: Array<Offer>, host_offers: Array<Offer>, owner_offers: Array<Offer>, is_in_charge: boolean, has_free_seat: boolean, needs_two_decks: boolean, second_deck: Offer | null}} RoomPresentation
 * @typedef {{line: string, bare_line: string, preset: string, settings: Record<string, boolean | number | string>, tags: Array<string>, explained: Array<[string, string]>}} RulesDisplay
 * @typedef {{url: string, code: Array<string>}} LinkDisplay
 * @typedef {{room: RoomPresentation, news: Array<string>, faces: Record<string, string>, rules: RulesDisplay, invitation: LinkDisplay | null, scene: Scene | null}} RoomDisplay
 * @typedef {{type: "room", stage: "lobby" | "match" | "result", match: number, rules: Rules, rules_name: string, turn_time: number | null, speed: "fast" | "instant" | "normal" | "slow", members: Array<Member>, you: number | null, owner: number, deputy: number | null, awaited: number | null, pause: "disk" | "empty" | "owner" | null, is_full: boolean, is_served: boolean, is_removed: boolean, claimable: Array<number>, asked: number | null, is_declined: boolean, requests: Array<Request>, logs: Array<number>, display: RoomDisplay}} RoomState
 * @typedef {{type: "last_result", view: TableView, log: string, display: Scene}} LastResult
 * @typedef {{type: "link", key: string, display: LinkDisplay}} Link
 * @typedef {{type: "link_checked", member: number, own: number | null}} LinkChecked
 * @typedef {{seats: number, moves: number, rounds: number, is_cut_short: boolean, blocked: number, scores_rise: boolean}} Trial
 * @typedef {{length: string, warning: string}} TrialDisplay
 * @typedef {{type: "rules_tried", trial: Trial, display: TrialDisplay}} RulesTried
 * @typedef {{card: string, notes: Array<[string, boolean]>}} HeldDisplay
 * @typedef {{title: string, is_mistake: boolean, top: string | null, table: string, hand: Array<HeldDisplay>, moves: string, reason: string}} MomentDisplay
 * @typedef {{opening: Array<string>, influences: Array<[string, number, string]>, moments: Array<MomentDisplay>, numbers: Array<[string, Array<string>]>}} ReviewDisplay
 * @typedef {{type: "reviewed", debrief: unknown, display: ReviewDisplay | null}} Reviewed
 * @typedef {{type: "adjourned", display: string}} Adjourned
 * @typedef {{type: "error", code: "bad_rules" | "disk" | "forbidden_rules" | "full" | "malformed" | "not_allowed" | "not_found" | "seated" | "slow_bots" | "spent_link" | "too_fast" | "too_long" | "wrong_stage", detail: string, display: string}} Error
 * @typedef {{type: "preferences", has_tip_offs: boolean, calls_by_itself: boolean, calling: string, display: Scene | null}} PagePreferences
 * @typedef {{build: string, language: string, address: string, preferences: PagePreferences}} Page
 * @typedef {{type: "hello", protocol: number, name: string, token: string, watch?: boolean, face?: string, colour?: string, key?: string, will_read_rules?: boolean, is_leaving?: boolean} | {type: "beat", id?: number} | {type: "move", position: number, command: Play | Draw | Pass | Catch} | {type: "call", is_called?: boolean} | {type: "time_to_catch", is_wanted?: boolean} | {type: "ready", round: number} | {type: "back"} | {type: "skip"} | {type: "talk", phrase: "again" | "careful" | "haha" | "hello" | "hurry" | "luck" | "nice" | "ouch" | "revenge" | "sorry" | "thanks" | "wait", seat?: number} | {type: "set_profile", name?: string, face?: string, colour?: string} | {type: "sit_out", sits_out: boolean} | {type: "rules_read"} | {type: "ask_seat", member: number | null} | {type: "goodbye"} | {type: "ask_link"} | {type: "check_link", key: string} | {type: "ask_review"} | {type: "move_seat", member: number, to: number} | {type: "free_seat", member: number} | {type: "remove", member: number} | {type: "add_bot", bot: string} | {type: "set_rules", rules: Rules, name?: string} | {type: "set_rules_line", line: string, name?: string} | {type: "set_rule", setting: string, value: boolean | number | string} | {type: "set_clock", turn_time: number | null} | {type: "try_rules"} | {type: "start"} | {type: "set_speed", speed: "fast" | "instant" | "normal" | "slow"} | {type: "hand_to_bot", member: number} | {type: "pause", is_paused: boolean} | {type: "abandon"} | {type: "rematch", stops_in_lobby?: boolean} | {type: "answer", request: number, is_allowed: boolean} | {type: "hand_on", member: number} | {type: "close"} | {type: "preferences", has_tip_offs?: boolean, calls_by_itself?: boolean, calling?: string}} Said
 * @typedef {Rejected | Beat | Snapshot | Frames | Held | Refused | Countdown | Waiting | Talk | Log | RoomState | LastResult | Link | LinkChecked | RulesTried | Reviewed | Adjourned | Error | PagePreferences} Message
 */

export const PROTOCOL = 2;
