"""The rules of a match, told for someone who has never played."""

from pumba_core.rules import Rules
from pumba_tui.locales import _


def how_to_play(rules: Rules) -> list[tuple[str, str]]:
    """Headings, each with its paragraph."""
    return [
        (_("Aim"), _("Be the first to get rid of your cards. The mano opens with any card.")),
        (_("Turn"), _("Match the top card's suit or number. If you can't, draw until you can.")),
        (_("Wilds"), _("With no match, you may play any 2 or sota instead of drawing.")),
        ("2", _("The next player draws two and loses the turn.")),
        ("Sota", _("The 10, or princesa: you name the suit.")),
        (
            "¡Pumba!",
            _(
                "Arm it before you play your last card but one. Forget, and anyone may catch "
                "you: you draw {n}.",
                n=rules.missed_call_cards,
            ),
        ),
        (
            _("Points"),
            _(
                "Cards left in hand count against you: 1 and 3 to 7 their number, caballo (11) 9, "
                "rey (12) and wilds 10. The round's winner takes off 5."
            ),
        ),
        (_("End"), _("Above {n} points you are out. The last one in wins.", n=rules.target)),
    ]
