"""A model of a guest's phone or terminal, which knows only what it has been sent."""

import json
import re

import msgspec

from pumba_core import Catch, Draw, Pass, Play
from pumba_core import events as ev
from pumba_core.cards import Suit
from pumba_core.log.reader import read_bytes
from pumba_core.view import Frame
from pumba_tui.match import messages as m

# What each generation of guest says that it understands, and the types that it can read.
FIRST = {"rejected", "lobby", "snapshot", "frames", "away", "held", "refused", "log"}
EVENING = FIRST | {"evening", "seating", "countdown", "talk", "beat"}
READS = {(): FIRST, ("evening",): EVENING, ("evening", "people"): None}
READS["evening", "people", "reading"] = None
CARD = re.compile(r'"(\d\d?[oceb])"')  # with more digits, one key in 6,000 would look like a card

_decode = msgspec.json.Decoder(m.FromHost).decode


def public_or_own(timeline, position, seat):
    """The cards of this round that a seat may know of, worked out from the true events."""
    known = set()
    for move in timeline.moves[timeline.round_start(position) : position]:
        for event in move:
            if isinstance(event, ev.CardPlayed) or (
                isinstance(event, ev.CardDrawn) and event.seat == seat
            ):
                known.add(event.card)
            elif isinstance(event, ev.RoundStarted) and seat is not None:
                known.update(event.hands[seat])
            elif isinstance(event, ev.RoundEnded):
                known.update(*timeline.states[position].hands)
    return known


class Tab:
    """One connection. What is sent to it arrives when the step ends, unless the host dies first."""

    def __init__(self, room, hello):
        self.room, self.hello, self.token = room, hello, hello.token
        self.in_flight, self.is_live, self.leaks = [], True, []
        self.view = self.seating = self.people = self.info = self.last = self.key = None
        self.position, self.away = 0, frozenset()

    def send(self, post):
        if not isinstance(post, m.FromHost):
            return
        text, match = m.encode(post), self.room.match
        self.in_flight.append((text, match and match.timeline.header))
        if isinstance(post, m.Log | m.LastResult):
            log = post.text if isinstance(post, m.Log) else post.log
            self.leaks += ["an unfinished log"] * (read_bytes(log.encode()).timeline.winner is None)
        elif cards := set(CARD.findall(text)):
            chairs, timeline = self.room.record.seats.chairs, match.timeline
            seat = next((n for n, chair in enumerate(chairs) if chair.token == self.token), None)
            is_story = isinstance(post, m.Snapshot) and self.token == self.room.record.owner
            ends = [*(at - 1 for at in timeline.deals if is_story), timeline.end]
            self.leaks += cards.difference(*(public_or_own(timeline, at, seat) for at in ends))

    def take_delivery(self, seen):
        """Read what has arrived, and note in `seen` how far each match is known to have gone."""
        for text, header in self.in_flight:
            kinds = READS[tuple(self.hello.understands)]
            assert kinds is None or json.loads(text)["type"] in kinds
            match message := _decode(text):
                case m.Rejected(reason):
                    self.is_live = False
                    assert reason != "moved" or kinds is None
                    assert reason != "removed" or kinds is not FIRST
                case m.Snapshot(position, view) | m.Frames([*_, Frame(position, _, view)]):
                    self.position, self.view, self.seating = position, view, None
                    seen[header] = max(position, seen.get(header, 0))
                case m.Away(seats):
                    self.away = seats
                case m.Seating():
                    self.seating, self.view = message, None
                case m.People():
                    self.people = message
                case m.RoomInfo():
                    self.info = message
                case m.LastResult():
                    self.last = message
                case m.Link(key):
                    self.key = key
                case m.Log() if kinds is FIRST:
                    self.is_live = False  # such a guest has finished with the table
        self.in_flight.clear()

    def next_move(self, is_forgetful=False):
        """Return what a player would send now, if anything."""
        view = self.view
        if not view or view.is_over:
            return None
        if view.is_round_over:
            return m.Ready(view.round)
        if view.can_catch and not is_forgetful:
            return m.Move(self.position, Catch(view.seat))
        if not view.is_my_turn:
            return None
        for card in view.options.playable:
            suit = Suit.OROS if view.rules.names_suit(card, view.hand) else None
            call = len(view.hand) == 2 and not is_forgetful
            return m.Move(self.position, Play(view.seat, card, suit, call))
        return m.Move(self.position, (Draw if view.options.can_draw else Pass)(view.seat))
