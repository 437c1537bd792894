"""The rules of a match, told for someone who has never played."""

from pumba_core.rules import Rules
from pumba_tui.wording.language import _


def how_to_play(rules: Rules) -> list[tuple[str, str]]:
    """Headings, each with its paragraph."""

    def told(setting: str) -> str:
        return explanation(setting, getattr(rules, setting))

    two = told("stack_twos") + ("" if rules.last_two_draws else " " + told("last_two_draws"))
    specials = (("7", "sevens_reverse"), ("Caballo", "knights_skip"), ("Rey", "kings_again"))
    limit = _("Above {n} points you are out.", n=rules.target)
    if rules.out_on_target:
        limit = _("At {n} points you are out.", n=rules.target)
    return [
        (
            _("Aim"),
            _(
                "Get rid of your cards first. "
                "The mano, who sits after the dealer, opens with any card."
            ),
        ),
        (_("Turn"), _("Match the top card's suit or number.") + " " + told("stuck")),
        (_("Wilds"), told("wilds")),
        ("2", two),
        ("Sota", _("The 10, or princesa: you name the suit.")),
        *((card, told(setting)) for card, setting in specials if getattr(rules, setting)),
        (
            "¡Pumba!",
            _("Call it before you play your last card but one.") + " " + told("missed_call_cards"),
        ),
        (
            _("Points"),
            _(
                "Cards left in hand count against you: 1 and 3 to 7 their number, "
                "the caballo 9, the rey and wilds 10. The round's winner takes off 5."
            ),
        ),
        (_("End"), limit + " " + _("The last one in wins.")),
    ]


def card_words() -> dict[str, str]:
    """Return what each suit and court card is, for somebody new to the Spanish deck."""
    return {
        "oros": _("gold coins"),
        "copas": _("red cups"),
        "espadas": _("blue swords"),
        "bastos": _("green clubs"),
        "sota": _("page, the 10"),
        "caballo": _("knight, the 11"),
        "rey": _("king, the 12"),
    }


def setting_name(setting: str) -> str:
    return {
        "target": _("Target"),
        "wilds": _("Wilds"),
        "stuck": _("If you can't follow"),
        "stack_twos": _("Twos stack"),
        "sevens_reverse": _("Sevens reverse"),
        "knights_skip": _("Caballos skip"),
        "kings_again": _("Reyes play again"),
        "out_on_target": _("Out on the target"),
        "last_two_draws": _("A last two counts"),
        "missed_call_cards": _("Cards when caught"),
    }[setting]


def value_name(value: object) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    names: dict[object, str] = {
        "last-resort": _("last resort"),
        "anytime": _("at any time"),
        "draw-until": _("draw until one fits"),
        "draw-one": _("draw one"),
        "pass": _("pass"),
    }
    return names.get(value, str(value))


def explanation(setting: str, value: object) -> str:
    if setting == "missed_call_cards":
        return _("Forget, and anyone may catch you: you draw {n}.", n=value)
    lines: dict[tuple[str, object], str] = {
        ("wilds", "last-resort"): _("If you can't follow, you may play any 2 or sota instead."),
        ("wilds", "anytime"): _("You may play a 2 or a sota even when you could follow."),
        ("stuck", "draw-until"): _("If you can't, draw until you can."),
        ("stuck", "draw-one"): _("If you can't, draw one card: play it if it matches, or pass."),
        ("stuck", "pass"): _("If you can't, pass. Once all have passed, the next one draws."),
        ("stack_twos", False): _("The next player draws two and loses the turn."),
        ("stack_twos", True): _("Answer a 2 with a 2, or draw two for each and lose the turn."),
        ("sevens_reverse", False): _("A 7 is a plain card."),
        ("sevens_reverse", True): _("A 7 reverses the order of play."),
        ("knights_skip", False): _("A caballo is a plain card."),
        ("knights_skip", True): _("A caballo costs the next player the turn."),
        ("kings_again", False): _("A rey is a plain card."),
        ("kings_again", True): _("After a rey, you may add a card of its suit."),
        ("out_on_target", False): _("A total exactly on the target stays in."),
        ("out_on_target", True): _("A total exactly on the target is out."),
        ("last_two_draws", True): _("A 2 played last still makes the next player draw."),
        ("last_two_draws", False): _("A 2 played last makes nobody draw."),
    }
    return lines[setting, value]


def preset_blurb(name: str) -> str:
    return {
        "classic": _("Draw until you can play. Twos and sotas are wild, as a last resort."),
        "fournier": _("The card maker's: pass when stuck, twos stack, and 7, caballo and rey act."),
        "casa": _("As Fournier, but you draw one card before you pass."),
    }.get(name) or _("A mix of your own.")
