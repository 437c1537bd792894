"""What is said of bots."""

from pumba_core.bots import CAST, level_of
from pumba_core.bots.custom import Fault
from pumba_core.bots.names import own_name
from pumba_tui.wording.cast import VOICES
from pumba_tui.wording.faults import fault_in_brief
from pumba_tui.wording.language import _, template
from pumba_tui.wording.text import shorten

# A name and a line for each of `pumba_core.bots.LEVELS`, and for a person.
LEVELS = {
    None: (template("person"), template("Someone else at this keyboard.")),
    "novice": (template("novice"), template("Careless, and often forgets to call.")),
    "regular": (template("regular"), template("Plays sensibly, and now and then forgets to call.")),
    "student": (template("student"), template("Follows the ten principles, and nothing else.")),
    "expert": (template("expert"), template("Counts cards, reads your draws and looks ahead.")),
    "random": (template("random"), template("Plays any card that fits.")),
    "greedy": (template("greedy"), template("Always plays its highest-scoring card.")),
}


def bot_name(bot: str | None) -> str:
    if bot in CAST:
        return CAST[bot].name
    return _(LEVELS[bot][0]) if bot in LEVELS else shorten(own_name(bot or ""), 20)


def bot_blurb(bot: str | None) -> str:
    if bot in CAST:
        return f"{level_name(bot).capitalize()}. {_(VOICES[bot].about)}"
    return _(LEVELS[bot][1])


def level_name(bot: str | None) -> str:
    level = bot and level_of(bot)
    return bot_name(level) if level in LEVELS else _("custom")


def bot_fault(bot: str, fault: Fault) -> str:
    if fault.asked:
        moved = _("The bot '{bot}' failed; 'regular' moved for it.", bot=bot_name(bot))
        return f"{moved} {fault_in_brief(fault)}"
    facts = {"bot": bot, "detail": shorten(fault.detail, 200)}
    return {
        "raised": _("The bot '{bot}' raised {detail}; 'regular' moved for it.", **facts),
        "illegal": _(
            "The bot '{bot}' chose the illegal move {detail}; 'regular' moved for it.", **facts
        ),
        "silent": _("The bot '{bot}' gave no answer; 'regular' takes its place.", bot=bot),
    }[fault.kind]
