"""Other alphabets and a stale window size, through a real pseudo-terminal."""

import pytest

from benchmarks.terminal import Terminal
from pumba_core.events import CardDrawn
from pumba_tui.kit.keyboard import KeyTranslator
from pumba_tui.kit.terminal import _Parser
from tests.driving import playing, screen_name, sees, text, until
from tests.given import given, table_at
from tests.seating import store

PLAY = ("-m", "pumba_tui", "play", "--bots", "lola", "--seed", "3", "--speed", "instant")
# What the keys K, Q and C type.
LAYOUTS = {
    "russian": "лйс",
    "greek": "κ;ψ",
    "hebrew": "ל/ב",
    "arabic": "نضؤ",
    "persian": "نضز",
    "thai": "าๆแ",
}


def kitty(char):
    return f"\x1b[{ord(char)};1;{ord(char)}u"


@pytest.mark.parametrize(
    ("layout", "encode"),
    [*((layout, kitty) for layout in LAYOUTS), ("russian", str), ("greek", str), ("arabic", str)],
)
def test_keys_and_ctrl_c_work_in_another_alphabet(layout, encode):
    k, q, c = LAYOUTS[layout]
    language = {"LANGUAGE": "ru:en"} if layout == "russian" else {}
    with Terminal(*PLAY, env=language) as terminal:
        terminal.wait_for("Moves")
        terminal.wait_for("The deck, as far", press=encode(k))
        terminal.wait_for("Leave the match?", press=encode(q))
        terminal.send(f"\x1b[{ord(c)};5u" if encode is kitty else "\x03")
        assert terminal.wait_for_exit() == 0


def placed(char, place, modifiers=1):
    """Return a press as a terminal sends it once it has been asked for alternate keys."""
    text = f";{ord(char)}" if modifiers == 1 else ""
    return f"\x1b[{ord(char)}::{ord(place)};{modifiers}{text}u"


@pytest.mark.parametrize("kqc", ["кљц", "н,ъ", "кяц", "лйс", "ㅏㅂㅊ"])
def test_keys_work_by_the_place_that_a_terminal_reports(kqc):
    k, q, c = kqc
    with Terminal(*PLAY) as terminal:
        terminal.wait_for("Moves")
        assert b"\x1b[>29u" in terminal.output
        terminal.wait_for("The deck, as far", press=placed(k, "k"))
        terminal.wait_for("Leave the match?", press=placed(q, "q"))
        terminal.send(placed(c, "c", modifiers=5))
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize(
    "presses",
    [
        [placed("'", "q"), placed("k", "v"), "\x1b[47:63:91;2;63u"],  # Dvorak
        [placed("ל", "k"), "\x1b[46:63:47;2;63u"],
    ],
)
def test_a_reported_place_changes_no_latin_letter_and_no_question_mark(presses):
    translator, parser = KeyTranslator(), _Parser()
    for event in parser.feed("".join(presses)):
        key = translator.translate(event, "qk?", is_typing=False, keeps_case=False)
        assert key.character == event.character.replace("ל", "k")
    assert key.key == "question_mark"


# What the keys Q and D type.
@pytest.mark.parametrize(("q", "d"), ["йв", "љд", ",а", "яд", "чд"])  # noqa: RUF001
async def test_a_cyrillic_letter_draws_only_once_its_place_is_known(q, d):
    table = table_at(given("3c 4c", "1b", pile="5o"))
    async with playing(table) as pilot:
        before = len(table.timeline.lines)
        await pilot.press(*"всрлг")  # D, C, H, K and U, but only on a Russian keyboard
        assert (len(table.timeline.lines), screen_name(pilot)) == (before, "PlayScreen")
        await sees(pilot, "Which keyboard")
        await pilot.press(q)
        await until(pilot, lambda: "Which keyboard" not in text(pilot))
        assert (screen_name(pilot), len(pilot.app._notifications)) == ("PlayScreen", 0)
        await pilot.press(d)
        assert isinstance(table.timeline.lines[before][0], CardDrawn)


@pytest.mark.parametrize(("language", "presses"), [("sr_RS", "к"), ("mk", "к"), ("en", "њк")])
async def test_serbian_is_known_by_the_system_or_a_letter_of_its_own(
    language, presses, monkeypatch
):
    monkeypatch.setenv("LANGUAGE", language)
    async with playing(table_at(given("3o 4c", "1b", pile="5o"))) as pilot:
        await pilot.press(*presses)
        assert screen_name(pilot) == "DeckDialog"


@pytest.mark.parametrize("encode", [kitty, str])
def test_a_text_field_takes_what_is_typed(encode):
    store("")
    with Terminal("-m", "pumba_tui") as terminal:
        terminal.wait_for("New match")
        terminal.wait_for("Your name", press=encode("з"))
        terminal.drain(0.5)
        terminal.send("".join(map(encode, "Йося ψ;")))
        terminal.wait_for("Йося ψ;")


@pytest.mark.parametrize(
    ("key", "presses", "opens"),
    [
        ("x", ["ч"], True),
        ("x", ["Ч"], True),  # Caps Lock
        ("X", ["Ч"], True),
        ("X", ["ч"], False),
        ("ctrl+x", ["ctrl+ч"], True),
        ("й", ["й"], True),
        ("й", ["Й"], True),
        ("x", ["л"], False),
        ("w", ["'"], False),
        ("w", ["ש", "'"], True),
        ("w", ["ש", "a", "'"], False),
    ],
)
async def test_a_remapped_key_works_in_another_alphabet(key, presses, opens, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    store(f'[keys]\ndeck = "{key}"')
    async with playing(table_at(given("3o 4c", "1b", pile="5o"))) as pilot:
        await pilot.press(*presses)
        assert (screen_name(pilot) == "DeckDialog") == opens


def test_an_exported_size_does_not_freeze_the_table():
    with Terminal(*PLAY, size=(100, 30), env={"COLUMNS": "80", "LINES": "24"}) as terminal:
        terminal.wait_for("Leave")
        assert "Leave" in terminal.screen.display[29]
        terminal.resize(120, 40)
        while "Leave" not in terminal.screen.display[39]:
            assert terminal.read(20)
