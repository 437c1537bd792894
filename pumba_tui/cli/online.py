"""`pumba host` and `pumba join`."""

from argparse import Namespace

from pumba_tui.cli.output import Failure, WrongCall, say, warn
from pumba_tui.cli.screens import check_log_is_new, need_terminal, run_app
from pumba_tui.cli.setups import bot_named, named_rules_from
from pumba_tui.net.address import (
    CannotListen,
    Endpoint,
    listen_on,
    parse_address,
    parse_public_url,
    split_key,
    why_no_tunnel,
)
from pumba_tui.net.plans import fault_in_plan
from pumba_tui.room.record import Plan
from pumba_tui.screens import destinations as to
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _
from pumba_tui.wording.online import through_cloudflare


def _name(args: Namespace) -> str:
    name: str = args.profile.name if args.name is None else args.name.strip()
    if fault := fault_in_names([name]):
        raise WrongCall(fault)
    return name


def public_url_in(args: Namespace) -> str:
    if args.public_url is None:
        return ""
    if getattr(args, "tunnel", False):
        raise WrongCall(_("A tunnel has its own address: give --public-url or --tunnel, not both."))
    try:
        return parse_public_url(args.public_url)
    except ValueError:
        raise WrongCall(
            _("--public-url takes an address such as https://example.org/pumba.")
        ) from None


def _host_at(args: Namespace, plan: Plan) -> int:
    import asyncio

    from pumba_tui.net.opening import NotOpened, open_table
    from pumba_tui.room.order import Order

    need_terminal(args)
    speed, name = args.profile.speed.current, _name(args)
    order = Order(name, args.board, args.guests, list(plan.bots), plan.rules, plan.turn_time, speed)
    order.rules_name = plan.rules_name
    try:
        link = asyncio.run(open_table(args.at, order))
    except ValueError:
        raise WrongCall(_("--at takes the link that 'pumba serve' printed.")) from None
    except NotOpened as error:
        raise Failure(str(error)) from None
    status = run_app(args, to.Menu(), to.Join(link, name, exits_on_failure=True))
    address = split_key(link)[0].rstrip("/")
    say(_("Unless you closed it, your table is still at {address}", address=address))
    return status


def _check_suits_a_server(args: Namespace) -> None:
    for flag in ("seed", "log", "listen", "public_url", "tunnel"):
        if (value := getattr(args, flag)) is not None and value is not False:
            flag = "--" + flag.replace("_", "-")
            raise WrongCall(
                _("{flag} does not go with --at: that is for the server to decide.", flag=flag)
            )
    if any(":" in bot for bot in args.bots or ()):
        raise WrongCall(_("A server seats only the built-in bots."))


def host(args: Namespace) -> int:
    if args.at is not None:
        _check_suits_a_server(args)
    name, bots = None if args.board else _name(args), list(map(bot_named, args.bots or []))
    # A board waits for whoever comes, unless it is told how many.
    guests = args.guests or (None if args.board else 1)
    rules, rules_name = named_rules_from(args)
    plan = Plan(name, guests, bots, rules, args.seed, args.log, args.turn_time)
    plan = plan._replace(
        public_url=public_url_in(args), has_tunnel=args.tunnel, rules_name=rules_name
    )
    if fault := fault_in_plan(plan):
        raise WrongCall(fault)
    if args.at is not None:
        return _host_at(args, plan)
    check_log_is_new(args)
    if args.tunnel:
        if fault := why_no_tunnel():
            raise Failure(fault)
        warn(through_cloudflare())
    try:
        listener = listen_on(args.listen or Endpoint())
    except CannotListen as error:
        raise Failure(str(error)) from None
    with listener:
        return run_app(args, to.Menu(), to.Host(listener, plan))


def join(args: Namespace) -> int:
    name = _name(args)
    try:
        parse_address(address := " ".join(args.address))
    except ValueError:
        raise WrongCall(_("An address looks like http://HOST:PORT/CODE.")) from None
    return run_app(args, to.Menu(), to.Join(address, name, args.watch, exits_on_failure=True))
