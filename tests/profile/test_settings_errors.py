"""A settings file with an error is left alone, and the message names the cause."""

import pytest

from pumba_core import Rules
from tests.seating import folders, store

BEFORE, AFTER = 'theme = "light"\n', "\n[house_rules.ours]\nhand_size = 5\n"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("[house_rules.mamá]\nhand_size = 6", "line 2 ([house_rules.mamá]) has a name with an acc"),
        ("[house_rules.la abuela]", "or a space, which needs quotes"),
        ('[aliases]\nÍñigo = "Ana"', "line 3 (Íñigo"),
        ("animación = false", "which needs quotes"),
        ("speed = “fast”", "straight quotes"),
        ('speed\u00a0= "fast"', "no-break or invisible space"),
        ('speed = "fast', "a quote that is not closed"),
        ("speed = fast  # it's quick", "quotes round its value"),
        ("player = María José", "quotes round its value"),
        ("bell = True", "true or false in lower case"),
        ("bell: true", "= in place of the colon"),
        ('theme = "dark"', "for the second time"),
        ("[house_rules.half]\nhand_size = 6\nstuck = pass", "line 4 (stuck = pass)"),
        ("bell =", "is not valid TOML"),
    ],
)
def test_invalid_toml_costs_only_its_line_or_table(lines, cause):
    file = store(content := BEFORE + lines + AFTER)
    assert cause in file.complaint()
    assert file.settings.theme == "light"
    assert file.settings.house_rules == {"ours": Rules(hand_size=5)}
    assert file.update(speed="slow") == file.complaint()
    assert folders().settings.read_text(encoding="utf-8") == content


@pytest.mark.parametrize("content", ["a = [", 'a = """\n\nb', "a = " + "[" * 5000, "?\n" * 50_000])
def test_a_file_that_is_hardly_toml_is_refused_and_kept(content):
    assert "line " in store(content).update(speed="slow")
    assert folders().settings.read_text(encoding="utf-8") == content


@pytest.mark.parametrize(
    "line", ['theme = "light"', 'Tema = "clar"', "bell = true", 'player = "Eva"']
)
@pytest.mark.parametrize(
    "table",
    [
        '[aliases]\nAnita = "Ana"',
        '[keys]\ndraw = "x"',
        "[house_rules.ours]\nhand_size = 5",
        '[house_rules.ours.cards.4]\neffect = "skip"',
        '[[last_match.players]]\nname = "Ana"\n[[last_match.players]]\nname = "Luis"',
    ],
)
def test_a_setting_below_a_table_is_reported_and_is_not_the_tables(table, line):
    clean, file = store(table), store(f"{table}\n{line}")
    assert clean.complaint() is None
    assert f"'{line.split()[0]}' is a setting, so it has to go above" in file.complaint()
    assert file.settings == clean.settings


def test_a_house_rule_is_not_taken_for_an_alias():
    file = store('[aliases]\nwilds = "anytime"')
    assert ("'wilds' is a house rule" in file.complaint(), file.settings.aliases) == (True, {})


def test_a_person_may_have_the_name_of_a_setting():
    file = store('player = "Ana"\n[aliases]\nBell = "Ana"\nPlayer = "Eva"\nplayer = "Ana"')
    assert (file.complaint(), len(file.settings.aliases)) == (None, 3)
