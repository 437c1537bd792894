"""The rules of a match, explained for someone who has never played."""

from collections.abc import Sequence

from pumba_core.card_rules import DEFAULT_CARDS, CardRule
from pumba_core.cards import JOKER, SOTA
from pumba_core.rule_settings import Settings, settings_of
from pumba_core.rules import CLASSIC, MAX_ROUNDS, Rules
from pumba_tui.wording.language import _
from pumba_tui.wording.names import a_number, card_count, number_name, rules_name
from pumba_tui.wording.text import shown

_ALWAYS_DEALT = 5  # cards: a larger hand is cut when six share one deck of 40


def rules_title(rules: Rules, name: str) -> str:
    """Return what to call some rules: their own name, their preset's, or "House rules"."""
    return shown(name).strip() or rules_name(rules)


def deck_size(rules: Rules) -> str:
    """Return how many cards a deck has, or nothing for the classic one."""
    return "" if rules.deck == CLASSIC.deck else card_count(rules.deck)


def how_to_play(rules: Rules, *, with_deck: bool = True) -> list[tuple[str, str]]:
    """Return headings, each with its paragraph. A screen that is short of rows omits the deck."""
    settings, usual = settings_of(rules), settings_of(CLASSIC)

    def explained(*always: str, if_changed: Sequence[str] = ()) -> str:
        names = [*always, *(name for name in if_changed if settings[name] != usual[name])]
        return " ".join(explanation(name, settings[name]) for name in names)

    limit = _("Above {n} points you are out.", n=rules.target)
    if rules.out_on_target:
        limit = _("At {n} points you are out.", n=rules.target)
    end = _("The last one in wins.")
    if rules.rounds:
        end += " " + explanation("rounds", rules.rounds)
    elif not rules.has_classic_points:  # with those, no ordinary match comes near the limit
        end += " " + _("After {n} rounds, the lowest does.", n=MAX_ROUNDS)
    turn = explained("stuck", if_changed=["must_follow", "special_finish"])
    of_the_deal = ["upturn", "hand_size"] if rules.opening == "turn-up" else ["hand_size"]
    deal = explained("opening", if_changed=of_the_deal)
    paragraphs = [
        (_("Aim"), _("Get rid of your cards first.") + " " + deal),
        (_("Deck"), explained(if_changed=["deck", "decks"] if with_deck else ["decks"])),
        (_("Turn"), _("Match the top card's suit or number.") + " " + turn),
        (_("Wilds"), _wilds(rules)),
        *_effects(rules, settings),
        (
            "¡Pumba!",
            _("Call it before you play your last card but one.")
            + " "
            + explained("missed_call_cards"),
        ),
        (_("Points"), _points(rules) + " " + explained("winner_points")),
        (_("End"), f"{limit} {end}"),
    ]
    return [(heading, text) for heading, text in paragraphs if text]


def _wilds(rules: Rules) -> str:
    *others, last = [a_number(n) for n, rule in rules.numbers.items() if rule.wild] or [""]
    cards = _("{one} or {other}", one=", ".join(others), other=last) if others else last
    if not cards:
        return ""
    text = _("If you can't follow, you may play {cards}.", cards=cards)
    if rules.wilds == "anytime":
        text = _("You may play {cards} even when you could follow.", cards=cards)
    return f"{text} {_('A joker names the suit.')}" if JOKER in rules.numbers else text


def _effects(rules: Rules, settings: Settings) -> list[tuple[str, str]]:
    """Return a paragraph for each effect, headed by the numbers that have it."""
    by_effect: dict[str, list[int]] = {}
    for number, rule in rules.numbers.items():
        by_effect.setdefault(rule.effect, []).append(number)
    by_effect.pop("none", None)
    paragraphs, drawing = [], [n for n, rule in rules.numbers.items() if rule.draws]
    for numbers in by_effect.values():
        rule = rules.numbers[numbers[0]]
        text = effect_explanation(rule, settings)
        if rule.draws and numbers[0] != drawing[0]:
            text = _("As {card}, but the draw is {n}.", card=a_number(drawing[0]), n=rule.draws)
        elif rule.draws and not rules.last_two_draws:
            text += " " + _("Played last, it makes nobody draw.")
        if numbers == [SOTA]:
            text = _("The 10, or princesa: {effect}", effect=text[0].lower() + text[1:])
        paragraphs.append((", ".join(map(number_name, numbers)), text))
    return paragraphs


def effect_explanation(rule: CardRule, settings: Settings) -> str:
    """Return what a card's effect does at a table with these settings."""
    if rule.draws and settings["stack_twos"] and settings["stack_any"]:
        return _(
            "It adds {n}. Answer it with any draw card, or draw them all and lose the turn.",
            n=rule.draws,
        )
    if rule.draws and settings["stack_twos"]:
        return _(
            "Answer it with the same number, or draw {n} for each and lose the turn.", n=rule.draws
        )
    if rule.effect == "reverse" and settings["reverse_skips"]:
        return _("It reverses the order of play. Between two players, it skips.")
    if rule.draws:
        return _("The next player draws {n} and loses the turn.", n=rule.draws)
    return {
        "none": _("It does nothing to the other players."),
        "skip": _("The next player loses the turn."),
        "reverse": _("It reverses the order of play."),
        "again": _("You may add a card of its suit."),
        "name-suit": _("You name the suit."),
        "extra-turn": _("You take another whole turn."),
    }[rule.effect]


def joker_explanation() -> str:
    return _("A joker is always wild, and names the suit.")


def _points(rules: Rules) -> str:
    if rules.deck == CLASSIC.deck and all(
        rule.points == DEFAULT_CARDS[n].points for n, rule in rules.numbers.items()
    ):
        worth = _("1 and 3 to 7 their number, the caballo 9, and the 2, sota and rey 10")
    else:
        odd = [(n, r.points) for n, r in rules.numbers.items() if r.points != n or n == JOKER]
        listed = [_("{card} is {n}", card=a_number(n), n=points) for n, points in odd]
        worth = ", ".join([*listed, _("the rest their number")][: len(rules.numbers)])
        worth = worth if odd else _("each its number")
    return _("Cards left in hand count against you: {worth}.", worth=worth)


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


def explanation(setting: str, value: object) -> str:
    """Return what one value of a table's setting, or of a card's `wild` or `points`, means."""
    by_count = {
        "missed_call_cards": _("Forget, and anyone may catch you: you draw {n}.", n=value),
        "hand_size": _("Hands are of {n} cards.", n=value)
        if isinstance(value, int) and value <= _ALWAYS_DEALT
        else _("Hands are of up to {n}.", n=value),
        "points": _("It counts {n} against whoever is left holding it.", n=value),
        "winner_points": _("The round's winner takes off {n}.", n=str(value).lstrip("-"))
        if value
        else _("The round's winner scores nothing."),
        "rounds": _("After round {n} at the latest, the lowest total wins.", n=value)
        if value
        else _("With 0 there is no limit: the match lasts until one player is left."),
    }
    lines: dict[tuple[str, object], str] = {
        ("wilds", "last-resort"): _("A wild may be played only when you can't follow."),
        ("wilds", "anytime"): _("A wild may be played even when you could follow."),
        ("stuck", "draw-until"): _("If you can't, draw until you can."),
        ("stuck", "draw-one"): _("If you can't, draw one: play it if it fits, or pass."),
        ("stuck", "pass"): _("If you can't, pass. Once all have passed, the next one draws."),
        ("stack_twos", False): _("Whoever is made to draw takes the cards at once."),
        ("stack_twos", True): _("Whoever is made to draw may pass it on, with the same number."),
        ("out_on_target", False): _("A total exactly on the target stays in."),
        ("out_on_target", True): _("A total exactly on the target is out."),
        ("last_two_draws", True): _("A card played last still makes the next player draw."),
        ("last_two_draws", False): _("A card played last makes nobody draw."),
        ("opening", "lead"): _("The mano, who sits after the dealer, opens with any card."),
        ("opening", "turn-up"): _("A card is turned up for the first player."),
        ("must_follow", True): _("If you can follow, you have to play."),
        ("must_follow", False): _("You may act as if you couldn't follow."),
        ("special_finish", True): _("You may go out with any card."),
        ("special_finish", False): _("You can't go out with a wild, or a card that has an effect."),
        ("deck", 40): _("Each suit has 1 to 7, sota, caballo and rey."),
        ("deck", 48): _("The deck has eights and nines too."),
        ("deck", 50): _("The deck has eights, nines and two jokers too."),
        ("decks", 1): _("One deck, for up to six players."),
        ("decks", 2): _("Two decks, so every card has a twin. Up to eight can play."),
        ("stack_any", False): _("Where draws stack, only the same number passes one on."),
        ("stack_any", True): _("Where draws stack, any card that makes you draw passes one on."),
        ("reverse_skips", False): _("Between two players, a card that reverses does nothing."),
        ("reverse_skips", True): _("Between two players, a card that reverses skips."),
        ("upturn", "inert"): _("If a card is turned up, it has no effect."),
        ("upturn", "plain"): _("A card that is turned up is never wild and has no effect."),
        ("upturn", "acts"): _("Turned up, a draw, skip or reverse acts."),
        ("wild", True): _("It may go on any card."),
        ("wild", False): _("It has to match the suit or the number."),
    }
    return by_count.get(setting) or lines[setting, value]
