"""What is said of bots."""

from pumba_core.bots.custom import Fault
from pumba_tui.wording.language import _, template
from pumba_tui.wording.text import shorten

# A name and a line for each of `pumba_core.bots.BUILT_IN`, and for a person.
LEVELS = {
    None: (template("person"), template("Someone else at this keyboard.")),
    "novice": (template("novice"), template("Careless, and often forgets to call.")),
    "regular": (template("regular"), template("Plays sensibly, and now and then forgets to call.")),
    "expert": (template("expert"), template("Counts cards, reads your draws and looks ahead.")),
    "random": (template("random"), template("Plays any card that fits.")),
    "greedy": (template("greedy"), template("Always plays its dearest card.")),
}


def bot_name(bot: str | None) -> str:
    return _(LEVELS[bot][0]) if bot in LEVELS else shorten(bot or "", 20)


def bot_blurb(bot: str | None) -> str:
    return _(LEVELS[bot][1])


def bot_fault(bot: str, fault: Fault) -> str:
    return {
        "raised": _(
            "The bot '{bot}' raised {detail}; 'regular' moved for it.",
            bot=bot,
            detail=shorten(fault.detail, 200),
        ),
        "illegal": _(
            "The bot '{bot}' chose the illegal move {detail}; 'regular' moved for it.",
            bot=bot,
            detail=shorten(fault.detail, 200),
        ),
        "silent": _("The bot '{bot}' gave no answer; 'regular' takes its place.", bot=bot),
    }[fault.kind]
