"""Checks English sentences of commentary against a log's text.

It imports nothing of Pumba's. It has its own reading of the log, of the rules and of each sentence,
so that a mistake in the writer is not made here too.
"""

import json
import re
from collections import Counter
from copy import copy
from types import SimpleNamespace

SUITS = {"o": "oros", "c": "copas", "e": "espadas", "b": "bastos"}
COURTS = {"sota": "10", "caballo": "11", "rey": "12"}
SHORTHANDS = {
    "sevens_reverse": (7, "reverse"),
    "knights_skip": (11, "skip"),
    "kings_again": (12, "again"),
}


def number(card):
    return card if card == "joker" else int(card[:-1])


def suit(card):
    return None if card == "joker" else SUITS[card[-1]]


class Table:
    """The table after a move, and what the round has shown so far."""

    def __init__(self, header):
        self.names = [player["name"] for player in header["players"]]
        self.rules = header["rules"]
        self.limit = self.rules.get("target", 100) - self.rules.get("out_on_target", False)
        self.seats_in, self.totals = list(range(len(self.names))), [0] * len(self.names)
        self.results, self.match_winner, self.turn = [], None, None
        self.hands, self.most, self.is_not = [], [], []

    def copy(self):
        twin = copy(self)
        twin.seats_in, twin.results, twin.most = self.seats_in[:], self.results[:], self.most[:]
        twin.hands, twin.is_not = [hand[:] for hand in self.hands], [k[:] for k in self.is_not]
        return twin

    def rule(self, card):
        n = number(card)
        effect = {2: "draw-2", 10: "name-suit"}.get(n, "none")
        for setting, (changed, does) in SHORTHANDS.items():
            if n == changed and self.rules.get(setting):
                effect = does
        points = {2: 10, 11: 9, 12: 10, "joker": 50}.get(n, n)
        usual = {"effect": effect, "wild": n in (2, 10, "joker"), "points": points}
        return SimpleNamespace(**usual | self.rules.get("cards", {}).get(str(n), {}))

    def effect(self, card):
        effect = self.rule(card).effect
        is_skip = effect == "reverse" and len(self.seats_in) == 2
        return "skip" if is_skip and self.rules.get("reverse_skips") else effect

    def worth(self, seat):
        return sum(self.rule(card).points for card in self.hands[seat])

    def is_attack(self, card):
        return self.effect(card).startswith(("draw", "skip"))

    def may_finish(self, card):
        rule = self.rule(card)
        return self.rules.get("special_finish", True) or (rule.effect == "none" and not rule.wild)

    def after(self, seat, steps=1):
        return self.seats_in[(self.seats_in.index(seat) + steps * self.way) % len(self.seats_in)]

    def playable(self, seat):
        hand = self.hands[seat]
        if len(hand) == 1 and not self.may_finish(hand[0]):
            return []
        if self.stack and self.rules.get("stack_any"):
            return [card for card in hand if self.effect(card).startswith("draw")]
        if self.stack:
            return [card for card in hand if number(card) == number(self.top)]
        if self.is_extra:
            return [card for card in hand if suit(card) == self.suit]
        fits = [c for c in hand if suit(c) == self.suit or number(c) == number(self.top)]
        if fits and self.rules.get("wilds") != "anytime":
            return fits
        return [card for card in hand if card in fits or self.rule(card).wild]

    def can_play(self, seat):
        return self.turn == seat and bool(self.playable(seat))

    def plays(self):
        cards = self.playable(self.turn)
        names = {card for card in cards if self.effect(card) == "name-suit" or card == "joker"}
        return [(c, s) for c in cards for s in (SUITS.values() if c in names else [None])]

    def if_played(self, card, named):
        """Return whose turn it would be, and on what. Cards that would be drawn are left out."""
        then, effect = copy(self), self.rule(card).effect
        then.top, then.suit = card, named or suit(card)
        if effect.startswith("draw") and self.rules.get("stack_twos"):
            then.stack, steps = 1, 1
        else:
            assert effect not in ("again", "extra-turn")  # what follows is not yet known
            steps = 2 if self.is_attack(card) else -1 if effect == "reverse" else 1
        then.turn = self.after(self.turn, steps)
        return then

    def apply(self, move):
        self.move = [SimpleNamespace(**event) for event in move]
        for event in self.move:
            getattr(self, f"_{event.type}", str)(event)

    def happened(self, kind, **fields):
        matching = (e for e in self.move if e.type == kind)
        return [e for e in matching if all(getattr(e, k) == v for k, v in fields.items())]

    def _round_started(self, event):
        self.round, self.way = event.round, 1
        self.dealt, self.hands = event.hands, [hand[:] for hand in event.hands]
        self.top = getattr(event, "upturn", None)
        self.suit = self.top and suit(self.top)
        self.stack, self.is_extra, self.uncalled, self.drawn = 0, False, None, 0
        self.most = [len(hand) for hand in self.hands]
        # For each card in a hand, the cards that the whole table has seen it not to be.
        self.is_not = [[set() for _ in hand] for hand in self.hands]
        self.deck = Counter(filter(None, [*sum(self.hands, event.stock), self.top]))
        self.not_in_stock = set()

    def _is_stuck(self, seat):
        fits = {c for c in self.deck if suit(c) == self.suit or number(c) == number(self.top)}
        self.is_not[seat] = [known | fits for known in self.is_not[seat]]

    def _turn_started(self, event):
        self.turn, self.is_extra, self.drawn = event.seat, False, 0

    def _turn_passed(self, event):
        self._is_stuck(event.seat)
        self.uncalled = None

    def _card_played(self, event):
        card, is_free = event.card, self.stack or not self.top
        if not is_free and suit(card) != self.suit and number(card) != number(self.top):
            self._is_stuck(event.seat)
        hand, known = self.hands[event.seat], self.is_not[event.seat]
        # Of two twins, the table has to suppose that it was the one that it knew more about.
        place = max((p for p, held in enumerate(hand) if held == card), key=lambda p: len(known[p]))
        del hand[place], known[place]
        self.top, self.suit = event.card, event.suit
        is_silent = len(self.hands[event.seat]) == 1 and not self.happened("pumba_called")
        self.uncalled = event.seat if is_silent else None

    def _card_drawn(self, event):
        if event.reason == "turn":
            self._is_stuck(event.seat)
            self.drawn, self.uncalled = self.drawn + 1, None
        if event.reason == "lap":
            self.uncalled = None
        self.hands[event.seat].append(event.card)
        self.is_not[event.seat].append(self.not_in_stock)
        self.most[event.seat] = max(self.most[event.seat], len(self.hands[event.seat]))

    def _stock_rebuilt(self, event):
        """Note that only the pile can be drawn, and that no hand has a card that was all there."""
        self.not_in_stock = set(self.deck) - set(event.stock)
        gone = set(self.deck) - set(self.deck - Counter([*event.stock, self.top]))
        self.is_not = [[known | gone for known in hand] for hand in self.is_not]

    def _player_caught(self, _event):
        self.uncalled = None

    def _twos_stacked(self, event):
        self.stack = event.cards

    def _stack_taken(self, _event):
        self.stack = 0

    def _direction_reversed(self, _event):
        self.way = -self.way

    def _extra_card_offered(self, _event):
        self.is_extra, self.drawn = True, 0

    def _round_ended(self, event):
        self.turn, self.totals = None, event.totals
        self.results.append(event)

    def _player_eliminated(self, event):
        self.seats_in.remove(event.seat)

    def _match_ended(self, event):
        self.match_winner = event.winner


class Claim:
    """The parts of one sentence, and the table at which it was said."""

    def __init__(self, parts, now, before, open_seats):
        self.now, self.before, self._open_seats = now, before, open_seats
        self.named = None
        for key, text in parts.items():
            if text is None:
                continue
            if key in ("a", "b"):
                setattr(self, key, now.names.index(text))
            elif key == "some":
                self.some = sorted(map(now.names.index, re.split(", | and ", text)))
            elif text == "the joker":
                setattr(self, key, "joker")
            elif key in ("card", "last"):
                rank, of = text.removeprefix("the ").split(" of ")
                setattr(self, key, COURTS.get(rank, rank) + of[0])
            else:
                setattr(self, key, text if key in ("suit", "named") else int(text))

    def sees(self, *seats):
        return all(seat in self._open_seats for seat in seats)

    def has_only(self, seat, card):
        return self.sees(seat) and self.now.hands[seat] == [card]

    def has_one(self, seat):
        return len(self.now.hands[seat]) == 1

    def is_deal(self, round=None):
        return self.now.happened("round_started", round=round or self.now.round)

    def goes_next(self):
        return self.now.turn == self.a and self.now.after(self.a) == self.b

    def may_play(self):
        return (
            self.sees(self.a) and self.now.turn == self.a and self.card in self.now.playable(self.a)
        )

    def then(self):
        assert (self.card, self.named) in self.now.plays()
        return self.now.if_played(self.card, self.named)

    def can_go_out(self):
        return self.has_only(self.a, self.card) and self.may_play()

    def would_be_out(self):
        now = self.now
        assert self.sees(*now.seats_in)
        assert not now.rule(self.card).effect.startswith("draw")
        totals = {seat: now.totals[seat] + now.worth(seat) for seat in now.seats_in}
        totals[self.a] = now.totals[self.a] + now.rules.get("winner_points", -5)
        if now.round == now.rules.get("rounds"):  # a tie goes to whoever went out
            is_beaten = totals[self.a] > min(totals.values())
            return [self.a] if is_beaten else [seat for seat in totals if seat != self.a]
        return [seat for seat in totals if totals[seat] > max(now.limit, min(totals.values()))]

    def is_threat(self):
        return self.goes_next() and self.sees(self.a) and self.has_only(self.b, self.last)

    def fits_now(self):
        return bool(self.now.playable(self.b))

    def has_played(self):
        named = self.named or suit(self.card)
        return self.now.happened("card_played", seat=self.a, card=self.card, suit=named)

    def is_stuck(self, seat):
        return self.sees(seat) and self.now.turn == seat and not self.now.playable(seat)

    def is_known_to_lack(self, seat):
        whole_suit = {card for card in self.now.deck if suit(card) == self.suit}
        is_so = whole_suit.isdisjoint(self.now.hands[seat])
        return is_so and all(whole_suit <= known for known in self.now.is_not[seat])

    def holds(self):
        return self.sees(self.a) and self.now.worth(self.a) == self.n

    def is_on(self, seat, total):
        return self.now.totals[seat] == total

    def result(self):
        (result,) = self.now.happened("round_ended")
        return result

    def was_behind(self):
        totals = self.now.results[self.m - 1].totals
        return totals[self.a] - min(totals) == self.n and self.m < self.now.round

    def leads(self, table, seat):
        return all(table.totals[seat] < table.totals[s] for s in table.seats_in if s != seat)


# Each entry is the ways of saying one thing, and what has to be so for it to be true.
CLAIMS = [
    (
        ["<n> players, at most <m> rounds, and the lowest total wins. <a> starts."],
        lambda c: (
            c.is_deal(1)
            and (c.n, c.m, c.a) == (len(c.now.names), c.now.rules["rounds"], c.now.turn)
        ),
    ),
    (
        ["The last round, and <a> leads <b> by <n> points."],
        lambda c: (
            c.is_deal(c.now.rules["rounds"])
            and c.leads(c.now, c.a)
            and c.is_on(c.b, c.now.totals[c.a] + c.n)
        ),
    ),
    (
        ["The last round, and <some> share the lead on <n>."],
        lambda c: (
            c.is_deal(c.now.rules["rounds"])
            and c.some == [seat for seat in c.now.seats_in if c.now.totals[seat] <= c.n]
            and all(c.is_on(seat, c.n) for seat in c.some)
        ),
    ),
    (
        ["<n> players, and whoever goes over <m> points is out. <a> starts."],
        lambda c: c.is_deal(1) and (c.n, c.m, c.a) == (len(c.now.names), c.now.limit, c.now.turn),
    ),
    (
        [
            "Round <m>. <a> leads <b> by <n> points.",
            "Into round <m>, with <a> ahead of <b> by <n> points.",
        ],
        lambda c: c.is_deal(c.m) and c.leads(c.now, c.a) and c.is_on(c.b, c.now.totals[c.a] + c.n),
    ),
    (
        [
            "<a> starts round <m> on <n>. Over <limit> is out.",
            "Round <m> could be the last for <a>, who is on <n>.",
        ],
        lambda c: c.is_deal(c.m) and c.is_on(c.a, c.n) and c.a in c.now.seats_in,
    ),
    (
        [
            "Round <round>, head to head: <a> is on <n>, and <b> on <m>.",
            "Just <a>, on <n>, and <b>, on <m>. Over <limit> is out.",
        ],
        lambda c: c.now.seats_in == sorted([c.a, c.b]) and c.is_on(c.a, c.n) and c.is_on(c.b, c.m),
    ),
    (
        ["<a> is dealt <n> wild cards.", "A handy deal for <a>: <n> wild cards."],
        lambda c: (
            c.is_deal()
            and c.sees(c.a)
            and sum(c.now.rule(each).wild for each in c.now.dealt[c.a]) == c.n
        ),
    ),
    (
        [
            "<a> can go out now, with <card>.",
            "Here is the chance: <a> has only <card>, and it goes.",
        ],
        Claim.can_go_out,
    ),
    (
        ["<a> can go out with <card>, and knock out <some>."],
        lambda c: c.can_go_out() and c.would_be_out() == c.some,
    ),
    (
        ["Match point: <a> can end it all with <card>."],
        lambda c: c.can_go_out() and set(c.now.seats_in) - set(c.would_be_out()) == {c.a},
    ),
    (
        [
            "<a> has only <card> left, and it will not go on <suit>.",
            "So close, but <a> cannot play <card> on <suit>.",
        ],
        lambda c: (
            c.has_only(c.a, c.card) and c.is_stuck(c.a) and c.suit == c.now.suit != suit(c.card)
        ),
    ),
    (
        ["<a> is left with <card>, which may not end a round here."],
        lambda c: c.has_only(c.a, c.card) and not c.now.may_finish(c.card),
    ),
    (
        [
            "<a> has one card, and the turn. Will it go on <suit>?",
            "It is <suit> to <a>, who has one card left.",
        ],
        lambda c: c.has_one(c.a) and (c.now.turn, c.now.suit) == (c.a, c.suit),
    ),
    (
        ["<a> has one card, but is known to have no <suit>."],
        lambda c: c.has_one(c.a) and c.is_known_to_lack(c.a),
    ),
    (
        [
            "Careful, <a>: <b> plays next, with one card.",
            "<b> is waiting with one card, and <a> has to go first.",
        ],
        lambda c: c.goes_next() and c.has_one(c.b),
    ),
    (
        [
            "<b> has one card left, <last>. <a> can stop it with <play>.",
            "<b> needs only to play <last>. <a> has an answer: <play>.",
        ],
        lambda c: c.is_threat() and c.now.may_finish(c.last) and not c.then().can_play(c.b),
    ),
    (
        [
            "<b> is waiting with <last>, and <a> has no card to stop it.",
            "Whatever <a> plays from this hand, <b> can go out with <last>.",
        ],
        lambda c: (
            c.is_threat() and {c.now.if_played(*p).can_play(c.b) for p in c.now.plays()} == {True}
        ),
    ),
    (
        ["<b> is ready to go out with <last>, and <a> has nothing to play."],
        lambda c: c.is_threat() and c.fits_now() and c.is_stuck(c.a),
    ),
    (
        ["<b> has one card left. <a> can attack with <card>."],
        lambda c: c.goes_next() and c.has_one(c.b) and c.may_play() and c.now.is_attack(c.card),
    ),
    (
        [
            "<a> could play <play>, and leave <b> stuck.",
            "There is a trap here, if <a> finds it: <b> has no reply to <play>.",
        ],
        lambda c: (
            c.may_play() and c.sees(c.b) and c.then().turn == c.b and not c.then().can_play(c.b)
        ),
    ),
    (
        ["<a> faces <n> cards, but can pass them on with <card>."],
        lambda c: c.may_play() and c.now.stack == c.n,
    ),
    (
        ["The stack is up to <n> cards, and <a> has no answer."],
        lambda c: c.is_stuck(c.a) and c.now.stack == c.n,
    ),
    (
        ["The stack is up to <n> cards. Can <a> answer?"],
        lambda c: (c.now.stack, c.now.turn) == (c.n, c.a),
    ),
    (
        [
            "Danger for <a>: <m> on the board and <n> in hand is over <limit>.",
            "<a> is on <m> and holds <n> more, too many if the round ends now.",
        ],
        lambda c: c.holds() and c.is_on(c.a, c.m) and c.m + c.n > c.now.limit,
    ),
    (
        ["<a> is down to <n> in hand, and safe as things stand."],
        lambda c: c.holds() and c.now.totals[c.a] + c.n <= c.now.limit,
    ),
    (
        ["It is a race: <some> have one card each."],
        lambda c: c.some == list(filter(c.has_one, c.now.seats_in)),
    ),
    (
        ["<a> plays <play>, and <b> has to wait.", "And <a> does stop <b>, with <play>."],
        lambda c: (
            c.has_played()
            and c.sees(c.b)
            and len(c.before.hands[c.b]) == 1
            and not c.now.can_play(c.b)
        ),
    ),
    (
        [
            "<a> doesn't, and plays <play>. The way is open for <b>.",
            "But <a> plays <play>, and <b> can go out.",
        ],
        lambda c: c.has_played() and c.sees(c.b) and c.has_one(c.b) and c.now.can_play(c.b),
    ),
    (
        ["<a> holds back, and plays <play>."],
        lambda c: (
            c.has_played()
            and c.sees(c.a)
            and not c.now.is_attack(c.card)
            and any(map(c.now.is_attack, c.now.hands[c.a]))
        ),
    ),
    (["<a> plays <play>, and <b> is stuck."], lambda c: c.has_played() and c.is_stuck(c.b)),
    (
        ["The trap shuts: <a> leaves <b> with nothing to play."],
        lambda c: c.now.happened("card_played", seat=c.a) and c.is_stuck(c.b),
    ),
    (
        ["<a> lets <b> off, with <play>."],
        lambda c: c.has_played() and c.sees(c.b) and c.now.can_play(c.b),
    ),
    (
        [
            "<a> is down to one card, and has not called! Will anybody notice?",
            "No ¡Pumba! from <a>, who has one card left.",
        ],
        lambda c: c.has_one(c.a) and c.now.uncalled == c.a,
    ),
    (
        ["<b> noticed the missing call. It costs <a> <n> cards."],
        lambda c: (
            c.now.happened("player_caught", seat=c.a, by=c.b)
            and len(c.now.happened("card_drawn", seat=c.a)) == c.n
        ),
    ),
    (
        ["Nobody caught it: <a> gets away without calling."],
        lambda c: (
            c.before.uncalled == c.a != c.now.uncalled and not c.now.happened("player_caught")
        ),
    ),
    (
        ["<a> was one card from going out, and now holds <n>."],
        lambda c: (len(c.before.hands[c.a]), len(c.now.hands[c.a])) == (1, c.n),
    ),
    (
        ["The stack lands on <a>: <n> cards."],
        lambda c: (
            c.now.happened("stack_taken", seat=c.a)
            and len(c.now.happened("card_drawn", seat=c.a, reason="two")) == c.n
        ),
    ),
    (
        [
            "<a> turns to <suit>, which <b> is known to lack.",
            "<a> goes for a weak spot: <b> is known to have no <suit>.",
        ],
        lambda c: (
            c.now.happened("card_played", seat=c.a, suit=c.suit)
            and c.before.suit != c.suit
            and c.is_known_to_lack(c.b)
        ),
    ),
    (
        [
            "After that draw, the table knows that <a> has no <suit>.",
            "One to remember: <a> had to draw, and has no <suit>.",
            "That draw gave something away: <a> is out of <suit>.",
        ],
        lambda c: c.before.turn == c.a and c.before.drawn and c.is_known_to_lack(c.a),
    ),
    (
        [
            "<a> drew <n> cards before playing one.",
            "A costly turn for <a>: <n> cards from the stock.",
        ],
        lambda c: c.now.happened("card_played", seat=c.a) and c.before.drawn == c.n,
    ),
    (
        [
            "<a> draws a wild card at the first try: <card>.",
            "The stock is kind to <a>: <card>, which is wild.",
        ],
        lambda c: (
            c.sees(c.a)
            and c.now.happened("card_drawn", seat=c.a, card=c.card)
            and c.now.drawn == 1
            and c.now.rule(c.card).wild
        ),
    ),
    (
        ["<a> held <n> cards in this round, and is down to one."],
        lambda c: c.has_one(c.a) and c.now.most[c.a] == c.n,
    ),
    (
        [
            "<a> takes the round. It costs <b> <n> points.",
            "The round goes to <a>, and <b> is left holding <n> points.",
            "<a> goes out, and <b> pays <n> points.",
        ],
        lambda c: c.result().winner == c.a != c.b and c.result().points[c.b] == c.n,
    ),
    (
        ["<a> again: that is <n> rounds in a row."],
        lambda c: (
            c.result()
            and [
                r.winner == c.a for r in [*c.now.results[::-1], SimpleNamespace(winner=None)]
            ].index(False)
            == c.n
        ),
    ),
    (
        ["The round is blocked, and it costs <a> <n> points."],
        lambda c: c.result().winner is None and c.result().points[c.a] == c.n,
    ),
    (
        ["That is the end of the match for <some>."],
        lambda c: c.some == [event.seat for event in c.now.happened("player_eliminated")],
    ),
    (
        ["<a> hangs on, with <n>."],
        lambda c: c.result() and c.is_on(c.a, c.n) and c.a in c.now.seats_in,
    ),
    (
        ["<a> takes the lead from <b>."],
        lambda c: c.a != c.b and c.leads(c.now, c.a) and c.leads(c.before, c.b),
    ),
    (
        ["A comeback: <a> was <n> points behind after round <m>, and now leads."],
        lambda c: c.was_behind() and c.leads(c.now, c.a),
    ),
    (["<a> wins the match, on <n>."], lambda c: c.now.match_winner == c.a and c.is_on(c.a, c.n)),
    (
        ["<a> wins the match, from <n> points behind after round <m>."],
        lambda c: c.now.match_winner == c.a and c.was_behind(),
    ),
]

_SUIT = "|".join(SUITS.values())
_CARD, _NAME = rf"the joker|the \w+ of (?:{_SUIT})", r"\w+"
_PARTS = {
    "a": _NAME,
    "b": _NAME,
    "some": rf"{_NAME}(?:, {_NAME})*(?: and {_NAME})?",
    "card": _CARD,
    "last": _CARD,
    "suit": _SUIT,
}


def _expression(sentence):
    text = re.escape(sentence).replace("<play>", f"<card>(?:, naming (?P=named>{_SUIT}))?")
    text = re.sub(r"<(\w+)>", lambda m: f"(?P<{m[1]}>{_PARTS.get(m[1], '-?[0-9]+')})", text)
    return re.compile(
        re.sub(r"(point|card|round)s\b", r"\1s?", text.replace("(?P=named>", "(?P<named>"))
    )


_READINGS = [(_expression(way), is_true) for ways, is_true in CLAIMS for way in ways]


class FactChecker:
    def __init__(self, log):
        header, *lines = map(json.loads, log.splitlines())
        self.tables = [Table(header)]
        for line in lines:
            self.tables.append(self.tables[-1].copy())
            self.tables[-1].apply(line["events"])

    def is_true(self, sentence, position, open_seats):
        """Return whether a sentence holds at a position, and rests on no hand that is hidden."""
        now, before = self.tables[position], self.tables[position - 1]
        ((found, holds),) = [
            (m, holds) for way, holds in _READINGS if (m := way.fullmatch(sentence))
        ]
        claim = Claim(found.groupdict(), now, before, open_seats)
        stated = (getattr(claim, "limit", now.limit), getattr(claim, "round", now.round))
        return stated == (now.limit, now.round) and bool(holds(claim))
