"""The commentary in words. No sentence has a pronoun for a player, whose gender is unknown."""

from collections.abc import Iterable
from typing import NamedTuple

from pumba_core.analysis.commentary.comment import Comment, Kind
from pumba_core.analysis.commentary.commentator import Commentator
from pumba_core.log.timeline import Timeline
from pumba_core.scoring import highest_safe_total
from pumba_core.view import Viewer
from pumba_tui.wording.language import _, ngettext, template
from pumba_tui.wording.names import card_count, card_name, play_name
from pumba_tui.wording.text import short_name


class Line(NamedTuple):
    position: int
    text: str
    seat: int  # whom it is about
    is_loud: bool
    pattern: str  # its English, with nothing filled in


# Where a kind has several sentences, the position chooses among them.
PATTERNS: dict[Kind, list[str]] = {
    Kind.OPENING: [
        template("{count} players, and whoever goes over {limit} points is out. {name} starts."),
    ],
    Kind.OPENING_OF_ROUNDS: [
        template("{count} players, at most {rounds}, and the lowest total wins. {name} starts."),
    ],
    Kind.LAST_ROUND: [template("The last round, and {name} leads {other} by {points}.")],
    Kind.LAST_ROUND_LEVEL: [template("The last round, and {everyone} share the lead on {total}.")],
    Kind.LEADER: [
        template("Round {round}. {name} leads {other} by {points}."),
        template("Into round {round}, with {name} ahead of {other} by {points}."),
    ],
    Kind.ON_THE_EDGE: [
        template("{name} starts round {round} on {total}. Over {limit} is out."),
        template("Round {round} could be the last for {name}, who is on {total}."),
    ],
    Kind.LAST_TWO: [
        template("Round {round}, head to head: {name} is on {total}, and {other} on {figure}."),
        template("Just {name}, on {total}, and {other}, on {figure}. Over {limit} is out."),
    ],
    Kind.DEALT_WILDS: [
        template("{name} is dealt {count} wild cards."),
        template("A handy deal for {name}: {count} wild cards."),
    ],
    Kind.CAN_GO_OUT: [
        template("{name} can go out now, with {card}."),
        template("Here is the chance: {name} has only {card}, and it goes."),
    ],
    Kind.CAN_KNOCK_OUT: [template("{name} can go out with {card}, and knock out {other}.")],
    Kind.CAN_WIN_MATCH: [template("Match point: {name} can end it all with {card}.")],
    Kind.LAST_CARD_STUCK: [
        template("{name} has only {card} left, and it will not go on {suit}."),
        template("So close, but {name} cannot play {card} on {suit}."),
    ],
    Kind.LAST_CARD_BARRED: [
        template("{name} is left with {card}, which may not end a round here."),
    ],
    Kind.LAST_CARD_HIDDEN: [
        template("{name} has one card, and the turn. Will it go on {suit}?"),
        template("It is {suit} to {name}, who has one card left."),
    ],
    Kind.LAST_CARD_LACKS: [template("{name} has one card, but is known to have no {suit}.")],
    Kind.LAST_CARD_NEXT: [
        template("Careful, {name}: {other} plays next, with one card."),
        template("{other} is waiting with one card, and {name} has to go first."),
    ],
    Kind.CAN_STOP: [
        template("{other} has one card left, {other_card}. {name} can stop it with {play}."),
        template("{other} needs only to play {other_card}. {name} has an answer: {play}."),
    ],
    Kind.CANNOT_STOP: [
        template("{other} is waiting with {other_card}, and {name} has no card to stop it."),
        template("Whatever {name} plays from this hand, {other} can go out with {other_card}."),
    ],
    Kind.NOTHING_TO_STOP_WITH: [
        template("{other} is ready to go out with {other_card}, and {name} has nothing to play."),
    ],
    Kind.CAN_ATTACK: [template("{other} has one card left. {name} can attack with {card}.")],
    Kind.CAN_TRAP: [
        template("{name} could play {play}, and leave {other} stuck."),
        template("There is a trap here, if {name} finds it: {other} has no reply to {play}."),
    ],
    Kind.CAN_ANSWER: [template("{name} faces {cards}, but can pass them on with {card}.")],
    Kind.CANNOT_ANSWER: [template("The stack is up to {cards}, and {name} has no answer.")],
    Kind.STACK_BUILDS: [template("The stack is up to {cards}. Can {name} answer?")],
    Kind.AT_RISK: [
        template("Danger for {name}: {total} on the board and {figure} in hand is over {limit}."),
        template("{name} is on {total} and holds {figure} more, too many if the round ends now."),
    ],
    Kind.RACE: [template("It is a race: {everyone} have one card each.")],
    Kind.STOPPED: [
        template("{name} plays {play}, and {other} has to wait."),
        template("And {name} does stop {other}, with {play}."),
    ],
    Kind.DID_NOT_STOP: [
        template("{name} doesn't, and plays {play}. The way is open for {other}."),
        template("But {name} plays {play}, and {other} can go out."),
    ],
    Kind.HELD_BACK: [template("{name} holds back, and plays {play}.")],
    Kind.TRAPPED: [
        template("{name} plays {play}, and {other} is stuck."),
        template("The trap shuts: {name} leaves {other} with nothing to play."),
    ],
    Kind.LET_OFF: [template("{name} lets {other} off, with {play}.")],
    Kind.SAFE_AGAIN: [template("{name} is down to {figure} in hand, and safe as things stand.")],
    Kind.FORGOT_CALL: [
        template("{name} is down to one card, and has not called! Will anybody notice?"),
        template("No ¡Pumba! from {name}, who has one card left."),
    ],
    Kind.CAUGHT: [template("{other} noticed the missing call. It costs {name} {cards}.")],
    Kind.GOT_AWAY: [template("Nobody caught it: {name} gets away without calling.")],
    Kind.LAST_CARD_HIT: [template("{name} was one card from going out, and now holds {count}.")],
    Kind.STACK_TAKEN: [template("The stack lands on {name}: {cards}.")],
    Kind.KNOWN_LACK_PLAYED: [
        template("{name} turns to {suit}, which {other} is known to lack."),
        template("{name} goes for a weak spot: {other} is known to have no {suit}."),
    ],
    Kind.LACK_SHOWN: [
        template("After that draw, the table knows that {name} has no {suit}."),
        template("One to remember: {name} had to draw, and has no {suit}."),
        template("That draw gave something away: {name} is out of {suit}."),
    ],
    Kind.LONG_DRAW: [
        template("{name} drew {cards} before playing one."),
        template("A costly turn for {name}: {cards} from the stock."),
    ],
    Kind.DREW_WILD: [
        template("{name} draws a wild card at the first try: {card}."),
        template("The stock is kind to {name}: {card}, which is wild."),
    ],
    Kind.HAND_COMEBACK: [template("{name} held {cards} in this round, and is down to one.")],
    Kind.TAKES_ROUND: [
        template("{name} takes the round. It costs {other} {points}."),
        template("The round goes to {name}, and {other} is left holding {points}."),
        template("{name} goes out, and {other} pays {points}."),
    ],
    Kind.STREAK: [template("{name} again: that is {count} rounds in a row.")],
    Kind.BLOCKED: [template("The round is blocked, and it costs {name} {points}.")],
    Kind.ELIMINATED: [template("That is the end of the match for {everyone}.")],
    Kind.SURVIVES: [template("{name} hangs on, with {total}.")],
    Kind.NEW_LEADER: [template("{name} takes the lead from {other}.")],
    Kind.COMEBACK: [
        template("A comeback: {name} was {points} behind after round {count}, and now leads."),
    ],
    Kind.WINS_MATCH: [template("{name} wins the match, on {total}.")],
    Kind.WINS_FROM_BEHIND: [
        template("{name} wins the match, from {points} behind after round {count}."),
    ],
}
_LOUD = frozenset(
    {
        Kind.CAN_GO_OUT,
        Kind.CAN_KNOCK_OUT,
        Kind.CAN_WIN_MATCH,
        Kind.DID_NOT_STOP,
        Kind.FORGOT_CALL,
        Kind.ELIMINATED,
        Kind.COMEBACK,
        Kind.WINS_MATCH,
        Kind.WINS_FROM_BEHIND,
    }
)


def commentary(timeline: Timeline, viewer: Viewer, position: int | None = None) -> list[Line]:
    """Return a viewer's commentary, up to and including a position or else to the end."""
    until = timeline.end if position is None else position
    return lines_of(Commentator(timeline, viewer).in_match(until), timeline)


def lines_of(comments: Iterable[Comment], timeline: Timeline) -> list[Line]:
    """Return comments on a timeline in words."""
    return [_line(comment, timeline) for comment in comments]


def _line(comment: Comment, timeline: Timeline) -> Line:
    names = [short_name(timeline.players[s].name, 14) for s in (comment.seat, *comment.others)]
    card, other_card, patterns = comment.card, comment.other_card, PATTERNS[comment.kind]
    pattern = patterns[comment.position % len(patterns)]
    text = _(
        pattern,
        name=names[0],
        other=_listed(names[1:]),
        everyone=_listed(names),
        card=card and card_name(card),
        play=card and play_name(card, comment.suit),
        other_card=other_card and card_name(other_card),
        suit=comment.suit,
        count=comment.number,
        cards=card_count(comment.number),
        figure=comment.points,
        points=ngettext("{n} point", "{n} points", comment.points),
        total=comment.total,
        round=timeline.states[comment.position].round,
        rounds=ngettext("{n} round", "{n} rounds", timeline.header.rules.rounds),
        limit=highest_safe_total(timeline.header.rules),
    )
    return Line(comment.position, text, comment.seat, comment.kind in _LOUD, pattern)


def _listed(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{some} and {last}", some=", ".join(names[:-1]), last=names[-1])
