"""A match's notices, as sentences."""

from pumba_core.bots import DEFAULT_BOT
from pumba_tui.match import notices
from pumba_tui.wording import logs
from pumba_tui.wording.bots import bot_fault
from pumba_tui.wording.language import _


def sentence(notice: notices.Announcement) -> str:
    match notice:
        case notices.BotFaulted(bot, fault):
            return bot_fault(bot, fault)
        case notices.BotUnknown(bot, name):
            return _(
                "The bot '{bot}' is unknown here, so '{regular}' plays for {name}.",
                bot=bot,
                regular=DEFAULT_BOT,
                name=name,
            )
        case notices.LineTorn(line):
            return logs.torn_notice(line)
        case notices.LogFailing(path, error):
            return _(
                "The match goes on, but it cannot be saved to {path}: {reason}.",
                path=path,
                reason=error.strerror,
            )
        case notices.LogDisplaced(path, moved_to):
            return _(
                "Something else was found in {path}. It is now {name}, and the log is whole.",
                path=path,
                name=moved_to.name,
            )
        case notices.TableNotKept(error):
            return _(
                "If you leave, this table cannot be reopened: {reason}.", reason=error.strerror
            )
        case notices.MatchLost(path, error):
            return logs.fault_in(path, error) + " " + _("The table is back in its lobby.")
        case notices.LogMended(path, error, kept_at):
            going_on = _(
                "The match goes on from before that, and the damaged file is kept as {name}.",
                name=kept_at.name,
            )
            return f"{logs.fault_in(path, error)} {going_on}"
        case notices.AddressChanged(""):
            return _("The tunnel has closed, and is being opened again.")
        case notices.AddressChanged(address):
            return _("The table's address is now {address}", address=address)
        case notices.CopyFaulty(error):
            return _("The host's log is not saved: {fault}.", fault=logs.fault(error))
        case notices.CopyNotSaved(path, error):
            return _("{path} cannot be saved: {reason}.", path=path, reason=error.strerror)
        case notices.TurnedAway():
            return _turned_away(notice)


def _turned_away(notice: notices.TurnedAway) -> str:
    return {
        "version": _(
            "Your Pumba is older than the host's: install it again with pip install -U, "
            "or open the address in a browser."
        ),
        "old_host": _(
            "The host's Pumba is older than yours: ask them to install it again with "
            "pip install -U, or open the address in a browser."
        ),
        "left": _("You have left the table."),
        "full": _("The table is full."),
        "replaced": _("Your seat has been taken up from another window."),
        "closed": _("The host has closed the table."),
        "removed": _("The host has taken your seat away."),
        "moved": _("Your seat has moved to another phone or computer."),
        "code": _("The code at the end of the address is wrong."),
        "unreadable": _("The host sent something that this Pumba cannot read."),
        "unreachable": _(
            "No Pumba table answers at {place}. Is the host waiting, and open to you?",
            place=notice.place,
        ),
        "insecure": _(
            "No secure connection to {place} could be made ({reason}).",
            place=notice.place,
            reason=notice.detail,
        ),
    }[notice.why]
