"""The line that passes rules on, and the name that travels with them."""

import json

import pytest
from hypothesis import given as for_any
from hypothesis import settings
from hypothesis import strategies as st

from pumba_core import Deal, Player, Table
from pumba_core.log.format import MAX_RULES_NAME
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import whole_log
from pumba_core.presets import PRESETS
from pumba_core.rule_line import MAX_TEXT, BadLine, line_of, parse_line
from pumba_core.rule_settings import with_settings
from pumba_core.view import Viewer

CHANGES = {"hand_size": 6, "winner_points": -10, "cards.4.effect": "draw-2", "target": 150}
RULES = with_settings(PRESETS["club"], CHANGES.items())
NAME = "Casa de mamá"
LINE = "pumba:Casa+de+mamá/club,hand_size=6,winner_points=-10,cards.4.effect=draw-2,target=150"
PLAYERS = [Player("Ana"), Player("Luis")]


def test_a_line_has_the_name_first_and_none_if_there_is_none():
    assert line_of(RULES, NAME) == LINE
    assert line_of(RULES) == LINE.replace("Casa+de+mamá/", "")
    assert parse_line(line_of(RULES)) == (RULES, "")


@settings(derandomize=True, deadline=None, database=None)
@for_any(st.text(max_size=MAX_RULES_NAME))
def test_any_name_comes_back_from_its_line(name):
    assert parse_line(line_of(RULES, name)) == (RULES, name)


@pytest.mark.parametrize(
    "name", ["Mª José, “la jefa”", "👨‍👩‍👧 100%", "[b]a/club[/b]", "pumba:casa", "a+b_c=d", "club"]
)
def test_a_name_is_never_taken_for_part_of_the_rules(name):
    assert parse_line(f"Mira: {line_of(RULES, name)}, ¿vale?") == (RULES, name)


@pytest.mark.parametrize(
    "text",
    [
        f"“{LINE}”",
        f"[12/3, 20:15] Ana: Nuestras reglas de Pumba: {LINE} ¿jugamos, o qué?",
        f"Hola,\r\n\r\n{LINE}.\r\n\r\nUn beso, Ana",
        f"({LINE}), y 5 jugadores",
        f"{LINE} 5 jugadores",
        f"{LINE}😀",
        f"\u200e{LINE}\u200b",
        f"**{LINE}**",
        f"{LINE} o pumba:casa,hand_size=3",
        LINE.replace(",", ",\u00a0").replace("=", " = ").replace("pumba:", "Pumba\u202f: "),
        LINE.replace("-", "\u2013"),
        LINE.replace("_", ""),
        LINE.replace("_", "\\_"),
        LINE.replace("á", "a\u0301").replace("effect", "ef\u00adfect"),
        "> " + LINE.replace(",", ",\n> "),
    ],
)
def test_a_line_means_the_same_after_a_chat_or_a_word_processor(text):
    assert parse_line(text) == (RULES, NAME)


def test_a_line_may_be_wrapped_anywhere_after_its_prefix():
    for at in range(len("pumba:"), len(LINE)):
        assert parse_line(f"Toma:\n{LINE[:at]}\n{LINE[at:]}\nUn beso") == (RULES, NAME), at


@pytest.mark.parametrize(
    "line",
    ["pumba:club-48", "pumba:jodete-50,decks=2,cards.joker.points=25", "pumba:classic,rounds=12"],
)
def test_a_line_with_a_larger_deck_or_rounds_may_be_wrapped_anywhere_too(line):
    for at in range(len("pumba:"), len(line)):
        assert line_of(*parse_line(f"Toma:\n{line[:at]}\n{line[at:]}\nUn beso")) == line, at


def test_a_number_after_a_preset_does_not_make_it_another():
    assert parse_line("pumba:jodete - 50 minutos").rules == PRESETS["jodete"]


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("Mira: pumba:uno y ya", "uno"),
        ("pumba:club,hand_si", "hand_si"),
        ("pumba:club, hand_sise=6", "hand_sise=6"),
        ("pumba:club,hand_size=6 target=50", "target=50"),
        ("pumba:club,hand_size=6 ups,target=50", "ups"),
        ("pumba:club,target=20 5 jugadores", "target=20 5 jugadores"),
        ("pumba:club, y luego, target=50", "y"),
        ("pumba:club" + " " * MAX_TEXT, "pumba:club" + " " * 10),
    ],
)
def test_a_damaged_line_is_refused_and_not_read_in_part(text, part):
    with pytest.raises(BadLine) as refused:
        parse_line(text)
    assert refused.value.part == part


def test_the_name_is_in_the_log_and_in_every_view():
    table = Table.start(PLAYERS, RULES, rules_name=NAME)
    table.submit(Deal())
    timeline = read_bytes(whole_log(table.timeline).encode()).timeline
    views = [timeline.view(0, Viewer()), *(frame.view for frame in timeline.frames(1, Viewer(0)))]
    assert {view.rules_name for view in views} == {NAME}


def test_a_log_has_no_name_unless_the_rules_do_and_never_one_too_long_to_read():
    assert "rules_name" not in json.loads(whole_log(Table.start(PLAYERS).timeline))
    with pytest.raises(ValueError, match="rules_name"):
        Table.start(PLAYERS, rules_name="x" * (MAX_RULES_NAME + 1))
