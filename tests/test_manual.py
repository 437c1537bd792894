"""The manual's examples run, and its tables list what the program has."""

import json
import re
import shutil
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from pumba_core.log.parse import parse_header
from pumba_core.presets import PRESETS
from pumba_core.principles import PRINCIPLES, WORTH
from pumba_core.rule_settings import CARD_FIELDS
from pumba_core.rules import Rules
from pumba_tui.cli import main
from pumba_tui.kit.actions import REMAPPABLE
from pumba_tui.match import messages
from pumba_tui.wording.principles import principle_name, principle_sentence
from tests.given import FIXTURES
from tests.seating import (
    folders,
    profile_in,
)

ROOT = Path(__file__).parent.parent


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def example(name, language):
    return re.search(rf"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


@pytest.mark.parametrize(
    ("name", "printed"), [("logs", "15 moves\nÍñigo won"), ("code", "won"), ("career", "is right")]
)
def test_python_examples_run(name, printed, tmp_path, monkeypatch, capsys):
    shutil.copy(FIXTURES / "v1" / "caught.jsonl", tmp_path / "match.jsonl")
    monkeypatch.chdir(tmp_path)
    exec(example(name, "python"), {})
    assert printed in capsys.readouterr().out


@pytest.mark.parametrize("rules", PRESETS)
def test_the_example_bot_plays_without_a_fault(rules, tmp_path, monkeypatch, capfd):
    (tmp_path / "my_bot.py").write_text(example("bots", "python"))
    monkeypatch.chdir(tmp_path)
    command = f"simulate --bots my_bot:Hoarder,random --matches 6 --seed 1 --json --rules {rules}"
    assert main(command.split()) == 0
    out, err = capfd.readouterr()
    assert (json.loads(out).keys(), err) == (json.loads(example("bots", "json")).keys(), "")


def test_the_example_files_are_valid():
    assert parse_header(example("logs", "json")).rules.target == 50
    folders().settings.parent.mkdir(parents=True)
    folders().settings.write_text(example("settings", "toml"))
    assert profile_in().file.complaint() is None


def test_every_key_and_house_rule_is_listed():
    assert all(f"| `{id_}` | `{a.key}` |" in page("settings") for id_, a in REMAPPABLE.items())
    for name in {*Rules.__struct_fields__, *CARD_FIELDS, *PRESETS} - {"cards"}:
        assert f"| `{name}` |" in page("house-rules"), name


def test_links_lead_somewhere():
    for path in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https:)([\w./-]+)", path.read_text(encoding="utf-8")):
            assert (path.parent / target).exists(), (path.name, target)


def test_the_course_is_the_one_in_the_game():
    for each in PRINCIPLES:
        assert f"| {principle_name(each)} | {principle_sentence(each)} |" in page("coach")
        assert f"| {principle_name(each)} | {100 * WORTH[each]:.1f}±" in page("measurements")


def test_the_protocols_page_has_a_valid_example_of_every_message():
    *blocks, view = re.findall(r"```json\n(.*?)```", page("protocol"), re.DOTALL)
    examples = [*blocks, *re.findall(r'`(\{"type".*?\})`', page("protocol"))]
    kinds = messages.Hello | messages.FromGuest | messages.FromHost
    read = {type(msgspec.json.decode(each.replace("VIEW", view), type=kinds)) for each in examples}
    assert read == set(get_args(kinds))


def test_the_page_on_the_code_names_only_files_that_exist():
    sources = [path.as_posix() for path in ROOT.glob("[pt]*/**/*") if path.is_file()]
    for name in re.findall(r"`([\w/]+\.(?:py|js))`", page("code")):
        assert any(path.endswith(f"/{name}") for path in sources), name


def test_the_manual_is_short():
    pages = [path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md")]
    assert len(pages) <= 15
    assert sum(len(each.split()) for each in pages) <= 15_000
