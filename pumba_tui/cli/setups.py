"""From flags to the set-up of a match."""

from argparse import Namespace
from collections.abc import Sequence

from pumba_core.bots import BUILT_IN
from pumba_core.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Rules
from pumba_tui import lineup
from pumba_tui.cli.output import WrongCall
from pumba_tui.locales import _
from pumba_tui.matches import Setup


def setup_from(args: Namespace, people: Sequence[str], bots: Sequence[str]) -> Setup:
    if fault := lineup.fault_in_names(people):
        raise WrongCall(fault)
    check_seats(len(people) + len(bots))
    check_bots(bots)
    return Setup(lineup.seat_players(people, bots), rules_from(args))


def check_seats(seats: int) -> None:
    if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
        raise WrongCall(_("A match needs 2 to 6 players, and this one has {n}.", n=seats))


def check_bots(bots: Sequence[str]) -> None:
    for bot in bots:
        if bot not in BUILT_IN:
            known = ", ".join(BUILT_IN)
            raise WrongCall(
                _("There is no bot '{bot}'. Choose from {known}.", bot=bot, known=known)
            )


def rules_from(args: Namespace) -> Rules:
    return Rules(target=args.target or CLASSIC.target)
