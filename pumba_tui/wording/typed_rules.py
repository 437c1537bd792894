"""Understanding a setting of the rules as people type it, on a command line or in a file."""

import re

from pumba_core.rule_settings import CARD_SETTINGS, setting_values
from pumba_tui.wording.rule_settings import setting_name
from pumba_tui.wording.typed import NotAChoice, choose


def setting_named(text: str) -> str:
    """Return the setting that has this name or label. Raises `NotAChoice`."""
    # Folding drops the dots, which would make "cards.1.1" the caballo.
    text = re.sub(r"(?<=\d)\W+(?=\d)", "x", text)
    try:
        return choose(text, setting_values(), setting_name)
    except NotAChoice as wrong:
        # Those that are about cards would crowd out the rest.
        wrong.valid = [name for name in wrong.valid if name not in CARD_SETTINGS]
        wrong.valid += ["cards.NUMBER.effect|wild|points", "cards.joker.effect|points"]
        raise
