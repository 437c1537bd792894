"""The commands and their flags."""

import argparse
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from pumba_core.bots import BUILT_IN
from pumba_core.rules import MAX_PLAYERS, MIN_PLAYERS
from pumba_core.shuffle import MAX_SEED
from pumba_tui.cli.bot_list import BotList
from pumba_tui.cli.output import WrongCall, say
from pumba_tui.cli.parsing import NameList, Parser, one_of, past_date, seconds, whole_number
from pumba_tui.match.speed import SPEEDS
from pumba_tui.system.limits import MOVE_SECONDS
from pumba_tui.wording.language import LANGUAGES, _


class _Version(argparse.Action):
    def __call__(self, *_args: object, **_kwargs: object) -> None:
        from importlib.metadata import version

        say(f"pumba {version('pumba')}")
        raise SystemExit


def _runs(module: str, function: str) -> Callable[[argparse.Namespace], object]:
    return lambda args: getattr(import_module(f"pumba_tui.cli.{module}"), function)(args)


def _add_common(to: argparse.ArgumentParser) -> None:
    # Without a default, a flag given before the command is not reset after it.
    to.add_argument("--lang", default=argparse.SUPPRESS, help=_("language"), **one_of(LANGUAGES))
    to.add_argument(
        "--ascii", action="store_true", default=argparse.SUPPRESS, help=_("draw with ASCII only")
    )


def _add_plain(to: argparse.ArgumentParser) -> None:
    to.add_argument(
        "--plain",
        action=argparse.BooleanOptionalAction,
        default=argparse.SUPPRESS,
        help=_("play line by line, for a screen reader or a pipe"),
    )


def _add_match(to: argparse.ArgumentParser) -> None:
    points, deals = _("points to play to (default 100)"), _("repeat the same deals")
    to.add_argument("--target", type=whole_number(10, 1000), metavar="N", help=points)
    to.add_argument("--seed", type=whole_number(0, MAX_SEED), metavar="N", help=deals)
    presets = _(
        "classic (the default), fournier, casa, club, club-48, chupate-dos, jodete, jodete-50, "
        "rules that you have saved, or a line that starts with pumba:"
    )
    to.add_argument("--rules", default="classic", metavar="PRESET", help=presets)
    one_rule = _("change one house rule, such as cards.4.effect=skip")
    to.add_argument("--set", action="append", default=[], metavar="SETTING=VALUE", help=one_rule)


def _add_speed(to: argparse.ArgumentParser) -> None:
    to.add_argument("--speed", help=_("how fast cards and bots move"), **one_of(SPEEDS))


def _add_json(to: argparse.ArgumentParser) -> None:
    to.add_argument("--json", action="store_true", help=_("print JSON"))


def _add_bots(to: argparse.ArgumentParser, *, is_required: bool = False) -> None:
    kinds = _("the bots: {known}, module:Class or exec:COMMAND", known=", ".join(BUILT_IN))
    to.add_argument("--bots", action=BotList, required=is_required, metavar="A,B", help=kinds)


def _add_series(to: argparse.ArgumentParser, folder: str) -> None:
    cores = _("processes to use (default: one for each core)")
    to.add_argument("--jobs", type=whole_number(1, 256), metavar="N", help=cores)
    to.add_argument("--out", type=Path, metavar="DIR", help=folder)
    limit = _("the time for a custom bot's move, after which it forfeits (default 30)")
    to.add_argument(
        "--move-time",
        type=seconds(0.01, 86400),
        default=MOVE_SECONDS,
        metavar="SECONDS",
        help=limit,
    )
    _add_json(to)


def _add_table(to: argparse.ArgumentParser) -> None:
    _add_bots(to)
    _add_match(to)
    to.add_argument("--log", type=Path, metavar="FILE", help=_("save the match in this new file"))
    _add_speed(to)


def _add_listen(to: argparse.ArgumentParser, meaning: str) -> None:
    def parse(text: str) -> object:
        from pumba_tui.net.address import parse_endpoint

        try:
            return parse_endpoint(text)
        except ValueError:
            raise WrongCall(_("--listen takes HOST:PORT, as in 0.0.0.0:7862.")) from None

    to.add_argument("--listen", type=parse, metavar="HOST:PORT", help=meaning)


def _add_file(to: argparse.ArgumentParser, nargs: str, meaning: str) -> None:
    to.add_argument("file", type=Path, nargs=nargs, metavar="FILE", help=meaning)


def parser() -> argparse.ArgumentParser:
    top = Parser(
        prog="pumba",
        description=_("Pumba, the Spanish card game. With no command, it opens the menu."),
    )
    top.add_argument("--version", action=_Version, nargs=0, help=_("show the version"))
    _add_common(top)
    _add_plain(top)
    top.set_defaults(run=_runs("screens", "menu"), speed=None)
    commands = top.add_subparsers(title=_("commands"), metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=_runs(module, name))
        _add_common(sub)
        if module in ("screens", "replay", "online"):
            _add_plain(sub)
        return sub

    play = command("play", "screens", _("play a match"))
    play.add_argument("--humans", action=NameList, metavar="Ana,Luis", help=_("who is playing"))
    _add_table(play)
    _add_table(command("watch", "screens", _("watch bots play")))

    daily = command("daily", "screens", _("play today's match, or see how it went"))
    daily.add_argument("--date", type=past_date, metavar="YYYY-MM-DD", help=_("an earlier day's"))
    _add_speed(daily)
    command("puzzles", "screens", _("solve puzzles, and your own mistakes"))

    resume = command("resume", "screens", _("go on with a match"))
    _add_file(resume, "?", _("a log; without one, the latest unfinished match"))
    _add_speed(resume)
    _add_listen(resume, _("where to reopen a hosted match (default: where it was)"))

    replay = command("replay", "replay", _("replay a match"))
    _add_file(replay, "?", _("a log; without one, the list of saved games"))
    replay.add_argument("--at", metavar="ROUND:MOVE", help=_("open at this position, such as 2:5"))

    share = command("share", "share", _("write a finished match as one page, to send to anybody"))
    share.add_argument("file", type=Path, metavar="FILE")
    page = _("the new file (default: FILE's name with .html, in this folder)")
    share.add_argument("--out", type=Path, metavar="PAGE.html", help=page)

    verify = command("verify", "verify", _("check that every move of a log is legal"))
    verify.add_argument("files", type=Path, nargs="+", metavar="FILE")

    simulate = command("simulate", "simulate", _("play many matches between bots, unseen"))
    _add_bots(simulate, is_required=True)
    many = whole_number(1, 10**9)
    simulate.add_argument("--matches", type=many, required=True, metavar="N", help=_("how many"))
    _add_match(simulate)
    _add_series(simulate, _("keep every log here"))

    tournament = command("tournament", "tournament", _("rate bots, by playing each against each"))
    _add_bots(tournament, is_required=True)
    seats = _("bots at each table (default 2)")
    table_size = whole_number(MIN_PLAYERS, MAX_PLAYERS)
    tournament.add_argument("--seats", type=table_size, default=2, metavar="N", help=seats)
    deals = _("sets of deals for each group of bots (default 100, or up to 20000 until clear)")
    tournament.add_argument("--deals", type=many, metavar="N", help=deals)
    until = _("stop when it is known whether the first of two bots is better")
    tournament.add_argument("--until-clear", action="store_true", help=until)
    _add_match(tournament)
    _add_series(tournament, _("keep the results here, and carry on from them"))

    review = command("review", "review", _("judge every choice in a match, and the luck"))
    review.add_argument("file", type=Path, metavar="FILE")
    figures = _("add every player's figures, and all of their mistakes")
    review.add_argument("--numbers", action="store_true", help=figures)
    _add_json(review)

    stats = command("stats", "stats", _("show each person's statistics"))
    slow = _("add accuracy and mistakes, which the first time takes a second or so a match")
    stats.add_argument("--review", action="store_true", help=slow)
    _add_json(stats)

    host = command("host", "online", _("open a table for people on phones and other machines"))
    guests = _("how many people to wait for (default 1)")
    host.add_argument("--guests", type=whole_number(1, MAX_PLAYERS), metavar="N", help=guests)
    board = _("take no seat: this screen is the table that everyone looks at")
    host.add_argument("--board", action="store_true", help=board)
    clock = _("the time for a move, after which a bot makes it (default: no limit)")
    host.add_argument("--turn-time", type=whole_number(5, 600), metavar="SECONDS", help=clock)
    _add_listen(host, _("where to listen (default: this machine only)"))
    public = _("where a proxy of yours serves this table, as in https://example.org/pumba")
    host.add_argument("--public-url", metavar="URL", help=public)
    tunnel = _("let people anywhere join, through Cloudflare; needs cloudflared")
    host.add_argument("--tunnel", action="store_true", help=tunnel)
    server = _("open the table on a server, at the link that 'pumba serve' printed")
    host.add_argument("--at", metavar="LINK", help=server)
    _add_table(host)

    serve = command("serve", "serve", _("keep many tables open, with no terminal"))
    _add_listen(serve, _("where to listen (default: this machine only)"))
    serve.add_argument("--data", type=Path, metavar="DIR", help=_("where the tables are kept"))
    serve.add_argument("--public-url", metavar="URL", help=public)
    serve.add_argument("--open", action="store_true", help=_("let anyone open a table"))
    lost = _("print the private link of a table's owner, and exit")
    serve.add_argument("--owner-link", metavar="ADDRESS", help=lost)
    bots = _("processes for expert bots (default: one less than the cores)")
    serve.add_argument("--jobs", type=whole_number(1, 256), metavar="N", help=bots)

    join = command("join", "online", _("sit at somebody's table"))
    join.add_argument("address", nargs="+", metavar="ADDRESS", help="http://HOST:PORT/CODE")
    join.add_argument("--watch", action="store_true", help=_("watch without playing"))
    for either in (host, join):
        either.add_argument("--name", help=_("your name"))
    return top
