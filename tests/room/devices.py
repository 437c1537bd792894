"""A model of a guest's phone or terminal, which knows only what it has been sent."""

import re

import msgspec

from pumba_core import Catch, Draw, Pass, Play
from pumba_core import events as ev
from pumba_core.cards import Suit
from pumba_core.log.reader import read_bytes
from pumba_core.view import Frame
from pumba_tui.match import messages as m
from pumba_tui.net.sanity import check
from pumba_tui.net.score_sheet import SheetKeeper, without_sheet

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
        self.view = self.state = self.last = self.key = self._seats = None
        self.position, self._sheet = 0, SheetKeeper()

    def send(self, post):
        if not isinstance(post, m.FromHost):
            return
        text, match = m.encode(without_sheet(post)), self.room.match
        self.in_flight.append((text, match and match.timeline.header))
        if isinstance(post, m.Log | m.LastResult):
            log = post.text if isinstance(post, m.Log) else post.log
            if read_bytes(log.encode()).timeline.winner is None:
                self.leaks.append("an unfinished log")
        elif cards := set(CARD.findall(text)):
            tokens, timeline = [each.token for each in self.room.record.seated], match.timeline
            seat = tokens.index(self.token) if self.token in tokens else None
            is_story = isinstance(post, m.Snapshot) and self.room.is_in_charge(
                self.room.sessions[self]
            )
            ends = [*(at - 1 for at in timeline.deals if is_story), timeline.end]
            self.leaks += cards.difference(*(public_or_own(timeline, at, seat) for at in ends))

    def take_delivery(self, seen):
        """Read what has arrived, and note in `seen` how far each match is known to have gone."""
        for text, header in self.in_flight:
            self._seats = check(message := self._sheet.with_sheet(_decode(text)), self._seats)
            match message:
                case m.Rejected():
                    self.is_live = False
                case m.Snapshot(position, view) | m.Frames([*_, Frame(position, _, view)]):
                    self.position, self.view = position, view
                    seen[header] = max(position, seen.get(header, 0))
                case m.RoomState(stage=stage):
                    self.state, self.view = message, None if stage == "lobby" else self.view
                case m.LastResult():
                    self.last = message
                case m.Link(key):
                    self.key = key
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
