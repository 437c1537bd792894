"""A finished match with all that a shared page draws of it, so that the page needs no rule."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.analysis.highlights import highlights_of
from pumba_core.analysis.luck import BySeat
from pumba_core.analysis.pace import pace
from pumba_core.cards import Card
from pumba_core.log.positions import round_move_at
from pumba_core.log.timeline import Timeline
from pumba_core.seen import UnseenCardDrawn
from pumba_core.view import Frame, TableView, Viewer
from pumba_tui.match.speed import SpeedSetting
from pumba_tui.presenter.table import Preferences
from pumba_tui.web.display import TableDisplay
from pumba_tui.web.scene import HeldCard, Scene
from pumba_tui.wording import highlights as highlight_words
from pumba_tui.wording.chatter import Chatter
from pumba_tui.wording.commentary import commentary
from pumba_tui.wording.moments import moment_in
from pumba_tui.wording.numbers import chance
from pumba_tui.wording.rules import how_to_play
from pumba_tui.wording.story import Story

_DURATIONS = SpeedSetting("normal").durations
_ALL_HANDS = Viewer(sees_all=True)


class SeatHand(Struct):
    """What one seat's scene has that a spectator's lacks."""

    hand: list[HeldCard]
    worth: str
    is_at_risk: bool
    playable: list[Card]
    may_draw: bool  # or pass


class SharedStep(Struct):
    """An event as a spectator's page is sent it, with every seat's hand."""

    frame: Frame
    display: TableDisplay
    hands: list[SeatHand]


class SharedMove(Struct):
    name: str  # of the position that it leads to
    steps: list[SharedStep]
    pause: float  # seconds, before the next move
    chances: list[str]  # of winning the match, with every hand known


class SharedLine(Struct):
    position: int
    text: str


class SharedHighlight(Struct):
    start: int
    position: int
    caption: str


class SharedMatch(Struct):
    moves: list[SharedMove]  # the first leads to position 1
    commentaries: list[list[SharedLine]]  # from each seat, and then with all hands showing
    highlights: list[SharedHighlight]
    reading_seconds: float  # for a highlight's caption
    rules: list[tuple[str, str]]  # headings, each with its paragraph


def shared_match(timeline: Timeline, chances: Mapping[int, BySeat]) -> SharedMatch:
    """Return a match as its page shows it, in the reader's language."""
    seats = [Viewer(seat) for seat in range(len(timeline.players))]
    return SharedMatch(
        moves=list(_moves(timeline, seats, chances)),
        commentaries=[
            [SharedLine(line.position, line.text) for line in commentary(timeline, viewer)]
            for viewer in (*seats, _ALL_HANDS)
        ],
        highlights=[
            SharedHighlight(each.start, each.position, highlight_words.caption(each, timeline))
            for each in highlights_of(timeline, chances)
        ],
        reading_seconds=highlight_words.READING_SECONDS,
        rules=list(how_to_play(timeline.header.rules)),
    )


def _moves(
    timeline: Timeline, seats: Sequence[Viewer], chances: Mapping[int, BySeat]
) -> Iterator[SharedMove]:
    players, rules = timeline.players, timeline.header.rules
    story = Story([player.name for player in players], rules)
    chatter = Chatter(players, rules, timeline.story(Viewer(), 0, timeline.end))
    for position in range(1, timeline.end + 1):
        frames = timeline.frames(position, Viewer())
        from_seats = [timeline.frames(position, seat) for seat in seats]
        draws = accumulate(isinstance(each.event, UnseenCardDrawn) for each in frames)
        steps: list[SharedStep] = []
        for index, (frame, drawn) in enumerate(zip(frames, draws, strict=True)):
            if index and isinstance(frame.event, ev.TurnStarted):
                # The step before has taken its view, and takes any line on an extra turn.
                story.add(position, frame.event)
                steps[-1].display.lines = story.lines[steps[-1].display.kept :]
                continue
            kept = max(0, len(story.lines) - 1)  # an event may rewrite the last line
            story.add(position, frame.event)
            settled = _last_at_once(frames, index)
            view = frames[settled].view
            display = TableDisplay(
                Scene.of(view, Preferences(), None),
                kept,
                story.lines[kept:],
                round(_DURATIONS.to_show(frame.event), 2),
                moment_in(frame, drawn),
            )
            hands = [_hand(seen[settled].view) for seen in from_seats]
            steps.append(SharedStep(replace(frame, view=view), display, hands))
        steps[-1].display.remark = chatter.by_position.get(position)
        yield SharedMove(
            str(round_move_at(timeline, position)),
            steps,
            _pause(timeline, position, frames[-1].view),
            list(map(chance, chances[position])),
        )


def _last_at_once(frames: Sequence[Frame], index: int) -> int:
    """Return the last of the frames that follow one with no time between them."""
    while index + 1 < len(frames) and not _DURATIONS.to_show(frames[index + 1].event):
        index += 1
    return index


def _hand(view: TableView) -> SeatHand:
    scene = Scene.of(view, Preferences(), None)
    playable = [card for card, control in scene.controls.cards.items() if control.is_live]
    return SeatHand(
        scene.hand, scene.worth, scene.is_at_risk, playable, scene.controls.draw.is_live
    )


def _pause(timeline: Timeline, position: int, view: TableView) -> float:
    if view.is_round_over:
        return _DURATIONS.between_rounds
    # A pace that knew the hands would give them away to somebody who watches from one seat.
    return round(_DURATIONS.bot_turn * pace(timeline, position, Viewer()), 2)
