"""The words of a match's shared page, and of making one."""

from pathlib import Path

from pumba_core.log.format import Header
from pumba_tui.wording import page
from pumba_tui.wording.language import _
from pumba_tui.wording.names import match_limits
from pumba_tui.wording.prompts import joined
from pumba_tui.wording.rules import rules_title


def question() -> str:
    return _("Who will win?")


def terms(header: Header) -> str:
    return joined(rules_title(header.rules, header.rules_name), match_limits(header.rules))


def open_in_browser() -> str:
    return _("To watch the match, open this file in a browser, such as Chrome or Firefox.")


def page_words() -> dict[str, object]:
    """Return the guest's words that the table needs, and the shared page's own."""
    guest = page.page_words()
    own = {
        "watchMatch": _("Watch the match"),
        "watchAgain": _("Watch again"),
        "highlights": _("Highlights"),
        "highlight": _("Highlight {n}", n="{name}"),
        "roundNumber": _("Round {n}", n="{name}"),
        "allHands": _("All hands"),
        "seenBy": _("{name}'s view", name="{name}"),
        "whoseHands": _("Whose hands"),
        "timeline": _("Timeline"),
        "run": _("Run"),
        "stop": _("Pause"),
        "lastMove": _("Previous move"),
        "nextMove": _("Next move"),
        "earlierRound": _("Previous round"),
        "laterRound": _("Next round"),
        "commentary": _("Commentary"),
        "reveal": _("Show what is to come"),
        "toWin": _("{loss} to win", loss="{name}"),
    }
    return {"cards": guest["cards"], "texts": guest["texts"], "sharedTexts": own}


def unfinished() -> str:
    return _("This match is not over, so its page would show hands that are still in play.")


def not_written(path: Path, error: OSError) -> str:
    if isinstance(error, FileExistsError):
        return _("{path} exists already, and is not overwritten.", path=path)
    return _("{path} cannot be written: {reason}.", path=path, reason=error.strerror)


def how_to_send() -> str:
    return _("Send this file to anybody. It opens in any browser, and needs no Pumba.")
