"""`pumba replay`."""

from argparse import Namespace

from pumba_core.log.errors import LogError
from pumba_core.log.positions import RoundMove, moves_in_round, position_of
from pumba_core.log.reader import read_file
from pumba_core.log.timeline import Timeline
from pumba_tui.cli.output import Failure, WrongCall, failing_on_bad_log
from pumba_tui.cli.screens import can_show, run_app
from pumba_tui.screens import destinations as to
from pumba_tui.wording.language import _, ngettext


def replay(args: Namespace) -> int:
    at = None if args.at is None else _round_move(args.at)
    if args.file is None:
        if at:
            raise WrongCall(_("--at needs a FILE to open."))
        return run_app(args, to.Menu(), to.SavedGames())
    with failing_on_bad_log(args.file):
        try:
            reading = read_file(args.file)
        except LogError as error:
            if error.valid_part and error.valid_part.end and can_show(args):
                position = position_of(error.valid_part, at) if at else 0
                run_app(
                    args,
                    to.Menu(),
                    to.Replay(error.valid_part if args.plain else args.file, position or 0),
                )
            raise
    position = _position(reading.timeline, at) if at else 0
    return run_app(args, to.Replay(reading, position, args.file))


def _round_move(text: str) -> RoundMove:
    numbers = [part.strip() for part in text.split(":")]
    if len(numbers) == 2 and all(each.isdecimal() and len(each) < 10 for each in numbers):
        at = RoundMove(*map(int, numbers))
        if at.round:
            return at
    raise WrongCall(_("--at takes ROUND:MOVE, as in 2:5. The first deal is 1:0."))


def _position(timeline: Timeline, at: RoundMove) -> int:
    if (position := position_of(timeline, at)) is not None:
        return position
    if at.round > (rounds := len(timeline.deals)):
        fault = ngettext("The match has {n} round.", "The match has {n} rounds.", rounds)
    else:
        fault = _(
            "That round ends at {at}.", at=RoundMove(at.round, moves_in_round(timeline, at.round))
        )
    raise Failure(_("There is no position {at}.", at=at) + " " + fault)
