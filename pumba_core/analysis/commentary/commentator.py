"""Chooses what to say at each position of a match, and when to keep quiet."""

from collections.abc import Iterable, Iterator, Sequence

from pumba_core import events as ev
from pumba_core.analysis.commentary import score
from pumba_core.analysis.commentary.comment import Comment, Kind
from pumba_core.analysis.commentary.play import RoundSoFar
from pumba_core.analysis.commentary.previews import previews
from pumba_core.log.timeline import Timeline
from pumba_core.seen import SeenEvent
from pumba_core.view import TableView, Viewer

_QUIET_MOVES = 3  # before a comment that can wait
# These wait for a quiet moment, and are said of a seat once in a round.
_CAN_WAIT = frozenset(
    {
        Kind.CAN_TRAP,
        Kind.AT_RISK,
        Kind.SAFE_AGAIN,
        Kind.RACE,
        Kind.LAST_CARD_NEXT,
        Kind.KNOWN_LACK_PLAYED,
        Kind.LACK_SHOWN,
        Kind.DREW_WILD,
        Kind.HAND_COMEBACK,
    }
)
_WANT_AN_ANSWER = frozenset({Kind.CAN_STOP, Kind.CAN_TRAP, Kind.CAN_ATTACK})
# Each of these has already said what the preview beside it would.
_IMPLIES = {
    Kind.DID_NOT_STOP: Kind.CAN_GO_OUT,
    Kind.CANNOT_STOP: Kind.CAN_GO_OUT,
    Kind.STOPPED: Kind.LAST_CARD_STUCK,
    Kind.LAST_CARD_NEXT: Kind.LAST_CARD_HIDDEN,
    Kind.KNOWN_LACK_PLAYED: Kind.LAST_CARD_LACKS,
}


class Commentator:
    """Comments on a timeline for one viewer. Each round is read once, and only as far as asked.

    What is said at a position comes from that viewer's views up to it, so it is the same whether
    the match is live or long over, and however the position was reached.
    """

    def __init__(self, timeline: Timeline, viewer: Viewer) -> None:
        self._timeline, self._viewer = timeline, viewer
        self._rounds: dict[int, _RoundCommentator] = {}  # by the position before the deal

    def read_towards(self, position: int, moves: int) -> bool:
        """Read at most so many more moves of a position's round. Return whether it is reached."""
        timeline, viewer = self._timeline, self._viewer
        start = timeline.round_start(position)
        if start not in self._rounds:
            self._rounds[start] = _RoundCommentator(start, timeline.view(start, viewer))
        round = self._rounds[start]
        for at in range(round.position + 1, min(position, round.position + moves) + 1):
            events = [event for _, event in timeline.story(viewer, at - 1, at)]
            round.follow(events, timeline.view(at, viewer))
        return round.position >= position

    def in_round(self, position: int) -> list[Comment]:
        """Return the comments on a position's round, up to and including that position."""
        self.read_towards(position, position)
        said = self._rounds[self._timeline.round_start(position)].said
        return [comment for comment in said if comment.position <= position]

    def in_match(self, position: int) -> list[Comment]:
        """Return all the comments up to and including a position."""
        ends = [deal - 1 for deal in self._timeline.deals if 1 < deal <= position]
        return [comment for end in [*ends, position] for comment in self.in_round(end)]


class _RoundCommentator:
    def __init__(self, position: int, view: TableView) -> None:
        self.position, self._view = position, view
        self.said: list[Comment] = []
        # A timeline that was set up in mid-round has no deal.
        self._round = RoundSoFar(view, [])
        self._awaited: Comment | None = None
        self._turn_began = position

    def follow(self, events: Sequence[SeenEvent], view: TableView) -> None:
        before, self._view = self._view, view
        self.position += 1
        if any(isinstance(event, ev.TurnStarted) for event in events):
            self._turn_began = self.position
        if view.turn is None:
            self._say_all(score.at_round_end(before, view))
        elif before.turn is None:
            self._round = RoundSoFar(view, events)
            self._say_all(score.at_deal(view))
        else:
            noticed = self._round.follow(events, view)
            self._say_first([*self._answer(events), *noticed, *self._escapes()])
            self._say_first(previews(view, self._round.clues))

    def _answer(self, events: Sequence[SeenEvent]) -> Iterator[Comment]:
        """Yield what came of the preview that is waiting to be answered."""
        awaited = self._awaited
        play = next((event for event in events if isinstance(event, ev.CardPlayed)), None)
        if play or isinstance(events[0], ev.PlayerCaught | ev.TurnPassed):
            self._awaited = None
        if awaited and play and (answer := self._round.answer_to(awaited, play)):
            yield answer

    def _escapes(self) -> Iterator[Comment]:
        for seat in (comment.seat for comment in self.said if comment.kind is Kind.AT_RISK):
            place = self._view.places[seat]
            if not self._view.is_at_risk(seat):
                points = self._view.rules.points(place.cards or ())
                yield Comment(Kind.SAFE_AGAIN, seat, points=points, total=place.total)

    def _say_first(self, comments: Iterable[Comment]) -> None:
        if comment := next(filter(self._is_worth_saying, comments), None):
            self._say_all([comment])
            if comment.kind in _WANT_AN_ANSWER:
                self._awaited = comment

    def _say_all(self, comments: Iterable[Comment]) -> None:
        self.said += [comment._replace(position=self.position) for comment in comments]

    def _is_worth_saying(self, comment: Comment) -> bool:
        if not self.said:
            return True
        last = self.said[-1]
        is_implied = _IMPLIES.get(last.kind) is comment.kind and comment.seat in last.others
        if last.kind is comment.kind or (is_implied and self.position - last.position <= 1):
            return False
        same = [each for each in self.said if each[:2] == comment[:2]]
        if comment.kind in _CAN_WAIT:
            return not same and self.position - last.position >= _QUIET_MOVES
        return not same or same[-1].position < self._turn_began
