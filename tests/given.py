"""Short ways to set up a position and make a move in it."""

from collections import Counter
from contextlib import suppress
from functools import reduce
from pathlib import Path
from random import Random

from hypothesis import strategies as st
from msgspec.structs import replace

from pumba_core import Card, Catch, Deal, Play, Player, Rules, Suit, Table
from pumba_core.bots import CAST
from pumba_core.card_rules import SHORTHANDS
from pumba_core.cards import numbers_in
from pumba_core.decide import decide
from pumba_core.evolve import evolve
from pumba_core.log.format import Header
from pumba_core.log.timeline import Timeline
from pumba_core.phase import Phase
from pumba_core.presets import PRESETS
from pumba_core.rule_settings import CARD_SETTINGS, TABLE_SETTINGS, setting_values, with_settings
from pumba_core.rules import CLASSIC, MIN_PLAYERS, ForbiddenRules
from pumba_core.shuffle import SeededShuffler
from pumba_core.state import State

FIXTURES = Path(__file__).parent / "fixtures"
NAMES = ("Ana", "Paco", "Lucía", "Íñigo", "Sofía", "Tomás", "Nuria", "Óscar")

_values = setting_values() | {"target": range(10, 101), "rounds": [0] * 20 + [*range(1, 21)]}


def random_table(rng):
    """Seats and rules: a preset, or every setting at random, with few or all of the cards."""
    while True:
        if rng.random() < 0.25:
            rules = replace(rng.choice(list(PRESETS.values())), decks=rng.choice([1, 1, 2]))
            return rng.randint(MIN_PLAYERS, rules.max_players), rules
        changes = {name: rng.choice(_values[name]) for name in (*TABLE_SETTINGS, *SHORTHANDS)}
        in_deck = numbers_in(changes["deck"])
        of_cards = [name for name, (number, _) in CARD_SETTINGS.items() if number in in_deck]
        count = rng.choice([rng.randrange(8), rng.randrange(len(of_cards)), len(of_cards)])
        changes |= {name: rng.choice(_values[name]) for name in rng.sample(of_cards, count)}
        with suppress(ForbiddenRules):
            rules = with_settings(CLASSIC, changes.items())
            return rng.randint(MIN_PLAYERS, rules.max_players), rules


any_table = st.integers(0, 2**32).map(lambda seed: random_table(Random(seed)))


def cards(text):
    return tuple(Card(code) for code in text.split())


def given(*hands, pile="", stock=None, rules=None, **fields):
    """Seat 0 to move. Unless a stock is given, it is every card not named."""
    hands, discards = tuple(map(cards, hands)), cards(pile)
    rules = Rules(**rules or {})
    rest = Counter(rules.all_cards) - Counter(sum(hands, discards))
    position = {
        "phase": Phase.TURN,
        "round": 1,
        "hands": hands,
        "discards": discards,
        "suit": discards[-1].suit if discards else None,
        "stock": tuple(rest.elements()) if stock is None else cards(stock),
    }
    return replace(State.before_match(len(hands), rules), **position | fields)


def when(state, *commands):
    """The last command's events, and the state after it."""
    for command in commands:
        events = decide(state, command, SeededShuffler(1))
        state = reduce(evolve, events, state)
    return list(events), state


def play(seat, card, suit=None, call=False):
    return Play(seat, Card(card), suit and Suit(suit), call)


def players(count, bot="random"):
    return [Player(name, bot) for name in NAMES[:count]]


def any_command(table, rng):
    """Any legal command at all, forgotten calls and catches included."""
    if table.turn is None:
        return Deal()
    if (catchers := table.catchers()) and rng.random() < 0.5:
        return Catch(rng.choice(catchers))
    move = rng.choice(table.seat_view(table.turn).legal_moves())
    return replace(move, call=False) if isinstance(move, Play) and rng.random() < 0.5 else move


def played_match(seats=3, rules=CLASSIC, seed=1, log=None, moves=100_000, seated=None):
    table, rng = Table.start(seated or players(seats), rules, seed=seed, log=log), Random(seed)
    while not table.is_over and table.timeline.end < moves:
        table.submit(any_command(table, rng))
    return table


def table_at(state, bot="random", people=1):
    """A live table in a given position, with people in the first seats. `bot` may be a list."""
    kinds = [None] * people + (bot if isinstance(bot, list) else [bot] * len(state.hands))
    names = (
        CAST[kind].name if kind in CAST else name for name, kind in zip(NAMES, kinds, strict=False)
    )
    seated = list(map(Player, names, kinds[: len(state.hands)]))
    timeline = Timeline(Header(players=tuple(seated), rules=state.rules, seed=1))
    timeline.states[0] = state
    return Table(timeline)
