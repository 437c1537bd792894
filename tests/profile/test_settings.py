import asyncio
import re

import pytest
from msgspec.structs import replace

from benchmarks.terminal import Terminal
from pumba_core import Player, Rules
from pumba_core import events as ev
from pumba_core.presets import PRESETS
from pumba_tui.cli import main
from pumba_tui.match.lineup import Setup
from pumba_tui.profile.settings import Settings
from tests.driving import playing, push, running, sees, text
from tests.given import FIXTURES, cards, given, table_at
from tests.seating import (
    CAUGHT,
    folders,
    profile_in,
    save,
    store,
)

STORED = (FIXTURES / "settings-v1" / "settings.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_version_1_opens_whole(encoding):
    assert store(STORED.replace("\n", "\r\n"), encoding).settings == Settings(
        language="es",
        theme="light",
        speed="fast",
        animation=False,
        sorting="points",
        auto_pumba=True,
        keys={"draw": "x"},
        house_rules={"La abuela Begoña": Rules(target=75, stack_twos=True)},
        last_match=Setup((Player("Íñigo"), Player("Paco", "regular")), Rules(target=50)),
    )


def test_the_file_may_be_written_as_people_speak():
    file = store(
        """
        Idioma = "Español"
        THEME = "alto contraste"  # mine
        speed = "RAPIDO"
        "animación" = "No"
        auto-pumba = "sí"
        Keys = { Draw = "X", pause = "F1" }
        house_rules.Abuela = { "Los doses se suman" = "on", stuck = "Robar una" }
        """
    )
    saved = {"Abuela": Rules(stack_twos=True, stuck="draw-one")}
    assert (file.complaint(), file.settings) == (
        None,
        Settings(
            language="es",
            theme="high-contrast",
            speed="fast",
            animation=False,
            auto_pumba=True,
            keys={"draw": "X", "pause": "f1"},
            house_rules=saved,
        ),
    )
    assert file.update(theme="dark") is None
    assert 'THEME = "dark"  # mine' in folders().settings.read_text(encoding="utf-8")
    assert file.update(house_rules=saved | {"new": Rules()}) is None
    assert profile_in().file.settings == file.settings


async def test_an_empty_no_color_means_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "")
    async with running() as pilot:
        assert not pilot.app.look.is_colourless


def test_saving_keeps_comments_and_edits_made_meanwhile():
    file = store(STORED)
    store(edited := STORED.replace('"fast"', '"slow"'))
    assert file.update(theme="dark") is None
    assert folders().settings.read_text(encoding="utf-8") == edited.replace('"light"', '"dark"')
    assert list(folders().settings.parent.iterdir()) == [folders().settings]


def test_whatever_is_saved_in_whatever_order_reads_back():
    wanted, file = store(STORED).settings, store("")
    for key in reversed(Settings.__struct_fields__):
        file.update(**{key: getattr(wanted, key)})
    file.update(last_match=Setup((Player("a"), Player("b"))), house_rules={"x.y": Rules()})
    assert profile_in().file.settings == file.settings


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        (
            '"light"',
            '"pink"',
            "'theme' does not have a valid value (Choose from dark, light, high-contrast)",
        ),
        ('"light"', '"ligth"', "Did you mean 'light'?"),
        ("theme", 'Tema = "claro"\ntheme', "'theme' is given twice"),
        ("theme", "them", "'them' is not a setting"),
        (
            "animation = false",
            'animation = "maybe"',
            "'animation' does not have a valid value (Choose from false, true)",
        ),
        ('draw = "x"', 'draw = "3"', "'keys.draw'"),
        ('draw = "x"', 'draw = "x"\ncatch = "x"', "'keys.catch'"),
        ("75", "7", "Begoña.target'"),
        ("stack_twos", "stack", "Begoña.stack' is not a setting"),
        ('"fast"', "fast", "line 5 (speed = fast)"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_never_overwritten(old, new, named):
    file = store(mistaken := STORED.replace(old, new))
    assert named in file.complaint()
    assert file.update(speed="slow") == file.complaint()
    assert file.settings.speed == "slow"
    assert folders().settings.read_text(encoding="utf-8") == mistaken


async def test_a_mistake_does_not_stop_the_game_or_cost_other_settings():
    store('theme = "pink"\nspeed = "slow"')
    async with running(speed=None) as pilot:
        await sees(pilot, "'theme'")
        assert pilot.app.profile.speed.current == "slow"


async def test_the_screen_changes_language_theme_and_keys():
    async with running() as pilot:
        await push(pilot, "Settings")
        await pilot.press("right")
        await sees(pilot, "Ajustes")
        await pilot.press("down", "right")
        await push(pilot, "Teclas")
        await pilot.press("enter", "3", "c")
    assert profile_in().file.settings == Settings(
        language="es", theme="light", keys={"draw": "c", "catch": "d"}
    )


async def test_keys_sorting_and_the_automatic_call_hold_at_the_table():
    store('auto_pumba = true\nsorting = "number"\n[keys]\ndraw = "c"')
    table = table_at(given("7o", "1b 4b 6b", pile="5c", stock="3c 1o"))
    async with playing(table, speed="slow") as pilot:
        await pilot.press("d")
        assert not table.timeline.moves
        await pilot.press("c")
        await sees(pilot, "calling ¡Pumba!")
        assert pilot.app.screen.board.hand.cards == cards("3c 7o")
        await pilot.press("enter")
    assert table.timeline.moves[1][0] == ev.PumbaCalled(0)


async def test_rules_are_saved_under_a_name_and_the_set_up_is_remembered():
    async with running() as pilot:
        await push(pilot, "New match")
        await push(pilot, "House rules")
        await pilot.press("up", "right", "down", "right")
        await push(pilot, "Save")
        await pilot.press(*"mine", "enter")
        await push(pilot, "Accept")
        await push(pilot, "Start")
        await pilot.press("?")
        await sees(pilot, "a 2 or a sota even")
    settings = profile_in().file.settings
    assert settings.house_rules == {"mine": Rules(wilds="anytime")}
    assert settings.last_match.rules == Rules(wilds="anytime")


async def test_the_table_shows_direction_stack_and_extra_card():
    state = given("12o 2o 4c 6c", "1b 3b", "1e 3e", pile="5o", direction=-1)
    table = table_at(replace(state, rules=PRESETS["fournier"]))
    async with playing(table, speed="slow") as pilot:
        assert re.search("→.*↑.*↓.*←", text(pilot), re.DOTALL)
        await pilot.press("0", "0", "enter")
        await sees(pilot, "+1 card")
        await pilot.press("enter")
        await sees(pilot, "draw 2")


@pytest.mark.parametrize(
    ("flags", "env"),
    [(["--ascii"], {}), ([], {"LC_ALL": "C"}), ([], {"TERM": "linux"})],
    ids=["asked for", "by itself", "on the console"],
)
def test_nothing_but_ascii_reaches_the_terminal(flags, env):
    command = "-m pumba_tui play --lang es --seed 1 --speed instant --rules casa --target 10"
    with Terminal(*command.split(), *flags, env=env) as terminal:
        terminal.wait_for("Revancha" if flags else "Jugadas", press="\r")
        assert terminal.output.isascii()


def test_no_colour_sends_no_colour_and_still_tells_suits_apart():
    with Terminal("-m", "pumba_tui", "play", "--seed", "3", env={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("bastos")
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


@pytest.mark.parametrize(
    "dotted", ["house_rules.mine.target = 50", 'last_match.players = [{name="#"}, {name="b"}]']
)
def test_dotted_keys_survive_saving(dotted):
    file = store(f'{dotted}\ntheme = "light"  # by day')
    file.update(house_rules=file.settings.house_rules | {"new": Rules(target=20)})
    file.update(last_match=Setup((Player("c"), Player("d"))))
    assert (profile_in().file.settings, file.settings.theme) == (file.settings, "light")
    assert "# by day" in folders().settings.read_text()


async def test_two_profiles_in_one_process_keep_their_own_language_look_and_folders(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("pumba_core.table.fresh_seed", lambda: 0)  # no caption covers a title
    (tmp_path / "eva").mkdir()
    (tmp_path / "eva" / "settings.toml").write_text('language = "es"\nascii = true')
    both_open, seen = asyncio.Barrier(2), {}

    async def visit(name, label):
        async with running(home=tmp_path / name) as pilot:
            await both_open.wait()
            await push(pilot, label)
            await pilot.press("enter")
            seen[name] = text(pilot)
            await both_open.wait()

    await asyncio.gather(visit("eva", "nueva"), visit("tom", "New match"))
    assert ("Jugadas" in seen["eva"], seen["eva"].isascii()) == (True, True)
    assert ("Moves" in seen["tom"], seen["tom"].isascii()) == (True, False)
    assert [len(list((tmp_path / name / "games").iterdir())) for name in seen] == [1, 1]


def test_saved_games_are_found_whatever_the_case_of_their_extension(capsys):
    save("a", CAUGHT).rename(folders().games / "A.JSONL")
    assert [game.path.name for game in profile_in().games] == ["A.JSONL"]
    assert main(["stats", "--json"]) == 0
    assert '"Ana"' in capsys.readouterr().out


def test_reworded_labels_open_and_are_saved_as_ids():
    file = store(
        'Chivatazos = false  # quiet\n[aliases]\nChivatazos = "Ana"\n'
        '[house_rules.ours]\n"Twos stack" = true  # always\n'
    )
    assert file.update(theme="light") is None
    saved = folders().settings.read_text(encoding="utf-8")
    assert all(line in saved for line in ("tip_offs = false  # quiet", "stack_twos = true  # alw"))
    assert profile_in().settings == Settings(
        theme="light",
        tip_offs=False,
        aliases={"Chivatazos": "Ana"},
        house_rules={"ours": Rules(stack_twos=True)},
    )


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_label_that_a_release_read_still_opens(language):
    """A label that is reworded needs a line in `settings_migration`."""
    typed = FIXTURES / "settings-v1" / f"labels-{language}.toml"
    assert store(typed.read_text(encoding="utf-8")).complaint() is None
