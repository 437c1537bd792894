"""`pumba host` and `pumba join`."""

from argparse import Namespace

from pumba_tui.app import company
from pumba_tui.cli.output import Failure, WrongCall
from pumba_tui.cli.screens import check_log_is_new, over_menu, run_app
from pumba_tui.cli.setups import check_bots, check_seats, rules_from
from pumba_tui.match import lineup
from pumba_tui.net.address import Endpoint, parse_address
from pumba_tui.net.room import Plan
from pumba_tui.wording.language import _


def _name(args: Namespace) -> str:
    name: str = (
        lineup.default_name(args.stored.settings) if args.name is None else args.name.strip()
    )
    if fault := lineup.fault_in_names([name]):
        raise WrongCall(fault)
    return name


def host(args: Namespace) -> int:
    plan = Plan(_name(args), args.guests, args.bots or [], rules_from(args))
    check_seats(1 + plan.guests + len(plan.bots))
    check_bots(plan.bots)
    check_log_is_new(args)
    try:
        room = company.open_room(args.listen or Endpoint())
    except company.CannotListen as error:
        raise Failure(str(error)) from None
    return run_app(args, over_menu(lambda app: company.host(app, room, plan, args.seed, args.log)))


def join(args: Namespace) -> int:
    name = _name(args)
    try:
        address = parse_address(args.address)
    except ValueError:
        raise WrongCall(_("An address looks like ws://HOST:PORT/CODE.")) from None
    return run_app(
        args,
        over_menu(lambda app: company.join(app, address, name, args.watch, exits_on_failure=True)),
    )
