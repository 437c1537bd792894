"""A match's events as sentences to be heard, which say "you" to the listener."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pumba_core import events as ev
from pumba_core.seen import SeenEvent, StockShuffled, UnseenCardDrawn
from pumba_core.view import Frame, TableView
from pumba_tui.wording.language import _, ngettext
from pumba_tui.wording.names import play_name, who
from pumba_tui.wording.plain import card_list
from pumba_tui.wording.story import Story

Drawn = ev.CardDrawn | UnseenCardDrawn


def is_turn_draw(event: SeenEvent) -> bool:
    """Return whether an event is part of a run of draws, which may go on in the next move."""
    return isinstance(event, StockShuffled) or (isinstance(event, Drawn) and event.reason == "turn")


def down_to_one(move: Sequence[Frame]) -> int | None:
    """Return the seat that a move has left with one card, if the round goes on."""
    view = move[-1].view
    players = (frame.event.seat for frame in move if isinstance(frame.event, ev.CardPlayed))
    with_one = (seat for seat in players if view.places[seat].count == 1)
    return None if view.is_round_over else next(with_one, None)


def one_card_left(move: Sequence[Frame], you: int | None) -> str:
    """Return what anybody can see when another player is down to one card, unless they called."""
    view, seat = move[-1].view, down_to_one(move)
    if seat is None or seat == you or view.places[seat].has_called:
        return ""
    return _("{name} has one card left", name=who(view, seat))


def narrate(events: Sequence[SeenEvent], view: TableView, you: int | None) -> list[str]:
    """Return a sentence for each event, and one for each run of draws.

    `view` is of the table after them. Only its own seat's draws are named.
    """
    told: list[str] = []
    for drawer, group in groupby(enumerate(events), lambda each: _drawer(events, each[0])):
        indices = [index for index, _event in group]
        if drawer is None:
            told += (line for index in indices for line in _tell(events, index, view, you))
        else:
            told += _draws([events[index] for index in indices], drawer, view, you)
    return told


def _drawer(events: Sequence[SeenEvent], index: int) -> int | None:
    """Return whose draw an event is. A shuffle belongs to the draw that it is for."""
    if isinstance(events[index], StockShuffled) and index + 1 < len(events):
        index += 1
    event = events[index]
    return event.seat if isinstance(event, Drawn) else None


def _draws(run: list[SeenEvent], seat: int, view: TableView, you: int | None) -> Iterator[str]:
    count, name = sum(isinstance(event, Drawn) for event in run), who(view, seat)
    seen = [event.card for event in run if isinstance(event, ev.CardDrawn)]
    if count < len(run):
        yield _("The pile is shuffled")
    if seat != view.seat or len(seen) < count:
        yield ngettext("{name} draws a card", "{name} draws {n} cards", count, name=name)
    elif seat == you:
        yield _("You draw {cards}", cards=card_list(seen))
    else:
        yield _("{name} draws {cards}", name=name, cards=card_list(seen))


def _tell(events: Sequence[SeenEvent], index: int, view: TableView, you: int | None) -> list[str]:
    event = events[index]
    seat = getattr(event, "seat", getattr(event, "winner", None))
    name, is_you = "" if seat is None else who(view, seat), seat is not None and seat == you
    match event:
        case ev.CardPlayed(card=card, suit=suit):
            is_named = view.rules.is_naming(card) and not _goes_out(events, index)
            played = play_name(card, suit if is_named else None)
            if is_you:
                return [_("You play {card}", card=played)]
            return [_("{name} plays {card}", name=name, card=played)]
        case ev.RoundEnded():
            return [_round_result(event, view, you), *_round_points(event, view, you)]
        case ev.PlayerCaught(by=by) if by == you:
            return [_("You catch {name}", name=name)]
        case ev.PlayerCaught(by=by) if is_you:
            return [_("{name} catches you for not calling", name=who(view, by))]
        case _ if is_you:
            return _to_you(event)
        case ev.PumbaCalled():
            return [_("{name} calls ¡Pumba!", name=name)]
        case ev.PlayerEliminated():
            return [_("{name} is out of the match", name=name)]
    # The move list's own line will do. It tells an extra turn by the event before.
    names = [place.player.name for place in view.places]
    story = Story(names, view.rules, [(0, before) for before in events[max(0, index - 1) : index]])
    told = len(story.lines)
    story.add(1, event)
    return [line.text for line in story.lines[told:]]


def _to_you(event: SeenEvent) -> list[str]:
    sentences: dict[type, str] = {
        ev.PumbaCalled: _("You call ¡Pumba!"),
        ev.TurnSkipped: _("You miss a turn"),
        ev.TurnPassed: _("You pass"),
        ev.ExtraCardDeclined: _("You add no card"),
        ev.PlayerEliminated: _("You are out of the match"),
        ev.MatchEnded: _("You win the match!"),
    }
    return [sentences[type(event)]] if type(event) in sentences else []


def _goes_out(events: Sequence[SeenEvent], index: int) -> bool:
    """Return whether the card that is played here is its player's last, which names no suit."""
    ends = (e for e in events[index:] if isinstance(e, ev.TurnStarted | ev.RoundEnded))
    return getattr(next(ends, None), "winner", None) is not None


def _round_result(result: ev.RoundEnded, view: TableView, you: int | None) -> str:
    if result.winner is None:
        return _("The round is blocked")
    if result.winner == you:
        return _("You win the round")
    return _("{name} wins the round", name=who(view, result.winner))


def _round_points(result: ev.RoundEnded, view: TableView, you: int | None) -> Iterator[str]:
    number = len(view.sheet) - view.sheet[::-1].index(result) if result in view.sheet else 0
    for seat, (points, total) in enumerate(zip(result.points, result.totals, strict=True)):
        if view.rounds_played(seat) < number:
            continue
        facts = {"name": who(view, seat), "n": abs(points), "total": total}
        if points in (0, total):
            yours, theirs = _("You are on {total}", **facts), _("{name} is on {total}", **facts)
        elif points > 0:
            yours = _("You add {n}, making {total}", **facts)
            theirs = _("{name} adds {n}, making {total}", **facts)
        else:
            yours = _("You take off {n}, leaving {total}", **facts)
            theirs = _("{name} takes off {n}, leaving {total}", **facts)
        yield yours if seat == you else theirs
