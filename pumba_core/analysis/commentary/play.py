"""Notices what a move has done, with the round so far in mind."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pumba_core import events as ev
from pumba_core.analysis.commentary.comment import Comment, Kind
from pumba_core.analysis.commentary.previews import playable
from pumba_core.card_rules import ATTACKS, REPEATS
from pumba_core.phase import TURN
from pumba_core.search.clues import Clues
from pumba_core.seen import SeenEvent, UnseenCardDrawn
from pumba_core.view import TableView

_LONG_DRAW = _TALL_STACK = 4
_SHORT_HAND, _LARGE_HAND = 3, 7


class RoundSoFar:
    """Follows one round, move by move, as a viewer sees it."""

    def __init__(self, view: TableView, events: Sequence[SeenEvent]) -> None:
        """Start from any position of a round, with the events that led to it from the deal."""
        self._largest = [place.count for place in view.places]
        self._drawn = 0  # in this turn, by choice or for want of a card
        self.clues = Clues(view.rules, self._largest, events)
        self.view = self._before = view

    def follow(self, events: Sequence[SeenEvent], view: TableView) -> list[Comment]:
        """Take in a move that did not end the round, and return what is notable, best first."""
        self._before, self.view = self.view, view
        for event in events:
            self.clues.learn(event)
        counts = (place.count for place in view.places)
        self._largest = list(map(max, self._largest, counts))
        draws = [e for e in events if isinstance(e, ev.CardDrawn | UnseenCardDrawn)]
        self._drawn += sum(draw.reason == "turn" for draw in draws)
        comments = [*self._calls(events, len(draws)), *self._attacks(events, draws)]
        for event in events:
            if isinstance(event, ev.CardPlayed):
                comments += self._play(event)
            elif isinstance(event, ev.CardDrawn) and event.reason == "turn":
                comments += self._draw(event)
            elif isinstance(event, ev.TurnStarted | ev.ExtraCardOffered):
                self._drawn = 0
        return comments

    def answer_to(self, preview: Comment, play: ev.CardPlayed) -> Comment | None:
        """Return what came of a preview, now that its mover has played, if anything did."""
        view, rival = self.view, preview.others[0]
        if view.effect(play.card) in REPEATS:
            return None
        is_rivals_turn = view.turn == rival
        if preview.kind is Kind.CAN_STOP:
            kind = Kind.DID_NOT_STOP if is_rivals_turn and playable(view) else Kind.STOPPED
        elif preview.kind is Kind.CAN_TRAP and is_rivals_turn and view.phase is TURN:
            kind = Kind.LET_OFF if playable(view) else Kind.TRAPPED
        elif preview.kind is Kind.CAN_ATTACK and view.effect(play.card) not in ATTACKS:
            kind = Kind.HELD_BACK
        else:
            return None
        is_named = view.rules.is_naming(play.card)
        return Comment(kind, play.seat, (rival,), play.card, play.suit if is_named else None)

    def _calls(self, events: Sequence[SeenEvent], drawn: int) -> Iterator[Comment]:
        was, now = self._before.catchable, self.view.catchable
        if isinstance(catch := events[0], ev.PlayerCaught):
            if drawn:
                yield Comment(Kind.CAUGHT, catch.seat, (catch.by,), number=drawn)
        elif now is not None and now != was:
            yield Comment(Kind.FORGOT_CALL, now)
        elif was is not None and now is None and self.view.places[was].count == 1:
            yield Comment(Kind.GOT_AWAY, was)

    def _attacks(
        self, events: Sequence[SeenEvent], draws: Sequence[ev.CardDrawn | UnseenCardDrawn]
    ) -> Iterator[Comment]:
        for seat, count in Counter(draw.seat for draw in draws if draw.reason == "two").items():
            if self._before.places[seat].count == 1:
                yield Comment(Kind.LAST_CARD_HIT, seat, number=count + 1)
            elif isinstance(events[0], ev.StackTaken) and count >= _TALL_STACK:
                yield Comment(Kind.STACK_TAKEN, seat, number=count)

    def _play(self, play: ev.CardPlayed) -> Iterator[Comment]:
        view, seat, suit_before = self.view, play.seat, self._before.suit
        rival, count = view.turn, view.places[seat].count
        if count == 1 and self._largest[seat] >= _LARGE_HAND:
            yield Comment(Kind.HAND_COMEBACK, seat, number=self._largest[seat])
        if self._drawn >= _LONG_DRAW:
            yield Comment(Kind.LONG_DRAW, seat, number=self._drawn)
        is_new_suit = play.suit is not suit_before and view.phase is TURN and rival != seat
        if is_new_suit and rival is not None and self.clues.evidence(rival, play.suit):
            yield Comment(Kind.KNOWN_LACK_PLAYED, seat, (rival,), suit=play.suit)
        is_close = count <= _SHORT_HAND  # to going out, so that the others have a use for this
        if is_close and self._drawn and suit_before and self.clues.evidence(seat, suit_before):
            yield Comment(Kind.LACK_SHOWN, seat, suit=suit_before)

    def _draw(self, draw: ev.CardDrawn) -> Iterator[Comment]:
        if self._drawn == 1 and self.view.rules.card(draw.card).wild:
            yield Comment(Kind.DREW_WILD, draw.seat, card=draw.card)
