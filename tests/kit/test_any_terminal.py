"""Other alphabets and a stale window size, through a real pseudo-terminal."""

import pytest

from benchmarks.terminal import Terminal
from tests.driving import playing, screen_name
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
    with Terminal(*PLAY) as terminal:
        terminal.wait_for("Moves")
        terminal.wait_for("The deck, as far", press=encode(k))
        terminal.wait_for("Leave the match?", press=encode(q))
        terminal.send(f"\x1b[{ord(c)};5u" if encode is kitty else "\x03")
        assert terminal.wait_for_exit() == 0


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
async def test_a_remapped_key_works_in_another_alphabet(key, presses, opens):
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
