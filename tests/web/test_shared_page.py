"""A match in one file: what it holds, and how the command and the keys write it."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import msgspec
import pytest

from pumba_core import Player, Rules, read_log
from pumba_core.log.format import events_line, header_line
from pumba_core.presets import PRESETS
from pumba_core.view import Viewer
from pumba_tui.cli import main
from pumba_tui.screens import destinations as to
from pumba_tui.web.inlining import packed_json
from pumba_tui.web.shared_page import write_new
from pumba_tui.wording.commentary import commentary
from pumba_tui.wording.story import Story
from tests.driving import push, running, screen_name, sees, text
from tests.given import played_match
from tests.seating import CAUGHT, LONG, UNFINISHED, save, store


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.texts, self.addresses = [], {}, []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        if data.strip():
            self.texts.setdefault(self.tags[-1], []).append(data)


def unpack(packed):
    values = []
    for part in json.loads(packed):
        if isinstance(part, list):
            keys, *items = (values[index] for index in part)
            part = items if keys is None else dict(zip(keys, items, strict=True))
        values.append(part)
    return values[-1]


def shared(timeline, *flags):
    log = save("match", header_line(timeline.header) + "".join(map(events_line, timeline.lines)))
    assert main(["share", str(log), *flags]) == 0
    return Path("match.html").read_text(encoding="utf-8")


def match_in(page):
    return unpack(Parsed(page).texts["script"][0])["match"]


def test_packing_keeps_values_that_look_alike_apart():
    value = {"a": [1, True, 1.5, "1", None, [], {}, ["a"], {"a": 1}, [[0]] * 2], "</script>": 0}
    assert json.dumps(unpack(packed_json(value))) == json.dumps(value)
    assert "<" not in packed_json(value)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_page_holds_the_table_the_hands_and_the_moves_of_every_position(preset):
    timeline = played_match(3, msgspec.structs.replace(PRESETS[preset], target=30)).timeline
    moves, story = match_in(shared(timeline))["moves"], []
    assert len(moves) == timeline.end
    names, rules = [player.name for player in timeline.players], timeline.header.rules
    for position, move in enumerate(moves, 1):
        last, state = move["steps"][-1], timeline.states[position]
        view = msgspec.json.encode(timeline.view(position, Viewer()))
        assert last["frame"]["view"] == json.loads(view)
        for seat, own in enumerate(last["hands"]):
            assert sorted(held["card"] for held in own["hand"]) == sorted(state.hands[seat])
            assert set(own["playable"]) == set(
                timeline.view(position, Viewer(seat)).options.playable
            )
        for step in move["steps"]:
            story[step["display"]["kept"] :] = step["display"]["lines"]
        told = Story(names, rules, timeline.story(Viewer(), 0, position))
        assert [line["text"] for line in story] == [line.text for line in told.lines]


def test_each_seat_has_its_own_commentary():
    match = match_in(shared(timeline := read_log(LONG)))
    viewers = [Viewer(0), Viewer(1), Viewer(2), Viewer(sees_all=True)]
    for lines, viewer in zip(match["commentaries"], viewers, strict=True):
        assert [line["text"] for line in lines] == [e.text for e in commentary(timeline, viewer)]
    assert 5 <= len(match["highlights"]) <= 10


def test_a_classic_match_of_four_is_under_a_megabyte_and_refers_to_nothing_outside():
    page = shared(played_match(4).timeline)
    assert len(page.encode()) < 1_000_000
    assert all(each.startswith(("#", "data:")) for each in Parsed(page).addresses)
    assert not re.search(r"^(import|export) |@import|url\(", page, re.MULTILINE)


def test_names_stay_text_and_nothing_tells_of_this_machine(tmp_path):
    names = ["</script><b>x</b>", "<!--<script>", 'a"&amp; $& {name}']
    bots = [None, "exec:/opt/secret/bot --key hunter2", "private_module:Bot"]
    timeline = played_match(
        3, Rules(target=10), seed=987654321, seated=list(map(Player, names, bots))
    ).timeline
    page = shared(timeline)
    assert (Parsed(page).texts["bdi"], Parsed(page).tags.count("script")) == (names, 2)
    assert "b" not in Parsed(page).tags
    assert not re.search(
        f"secret/|hunter2|private_module|987654321|{re.escape(str(tmp_path))}", page
    )


@pytest.mark.parametrize(("language", "advice"), [("en", "in a browser"), ("es", "un navegador")])
def test_with_no_scripts_it_shows_the_players_and_not_the_result(language, advice):
    texts = Parsed(shared(timeline := read_log(LONG), "--lang", language)).texts
    assert texts["bdi"] == [player.name for player in timeline.players]
    assert advice in texts["p"][-1]
    assert not re.search(r"wins|gana\b", " ".join(texts["p"] + texts["h2"] + texts["title"]))


@pytest.mark.parametrize(
    ("log", "out", "fault"),
    [
        (UNFINISHED, "new.html", "is not over"),
        (CAUGHT.replace('"by":0', '"by":1'), "new.html", "Nobody can be caught"),
        (CAUGHT, "old.html", "exists already"),
        (CAUGHT, "link.html", "exists already"),
        (CAUGHT, ".", "exists already"),
        (CAUGHT, "no/such/folder.html", "cannot be written"),
    ],
)
def test_a_refusal_says_why_and_leaves_every_file_as_it_was(log, out, fault, capsys):
    Path("old.html").write_text("mine")
    Path("link.html").symlink_to("nowhere.html")
    assert main(["share", str(save("match", log)), "--out", out]) == 1
    assert fault in capsys.readouterr().err
    assert {path.name for path in Path().glob("*.html")} == {"old.html", "link.html"}
    assert Path("old.html").read_text() == "mine"


def test_a_page_that_cannot_be_written_whole_leaves_no_file():
    with pytest.raises(UnicodeError):
        write_new(Path("half.html"), "\ud800")
    assert not Path("half.html").exists()


async def test_the_key_in_a_replay_writes_a_new_file_each_time_in_the_players_language():
    store('language = "es"')
    (downloads := Path.home() / "Downloads").mkdir()
    async with running(to.Replay(save("whole", CAUGHT))) as pilot:
        for _ in range(2):
            await pilot.press("f")
            await sees(pilot, "Manda este archivo")
            await pilot.press("escape")
    assert {p.name for p in downloads.iterdir()} == {
        "pumba-2026-12-25.html",
        "pumba-2026-12-25-2.html",
    }
    assert "¿Quién ganará?" in (downloads / "pumba-2026-12-25.html").read_text(encoding="utf-8")


async def test_the_key_refuses_a_match_in_play():
    async with running(to.Replay(save("half", UNFINISHED))) as pilot:
        await pilot.press("f")
        await sees(pilot, "This match is not over")
    assert not list(Path.home().rglob("*.html"))


@pytest.mark.parametrize("size", [(50, 16), (80, 24)])
@pytest.mark.parametrize("language", ["en", "es"])
async def test_a_result_with_every_button_can_be_shared(size, language):
    store(f'language = "{language}"')
    timeline = played_match(6).timeline
    view, onward = timeline.view(timeline.end, Viewer(0)), ("Ladder", to.Ladder())
    async with running(to.Menu(), to.Result(view, LONG, [0], onward=onward), size=size) as pilot:
        for button in pilot.app.screen.query("PushButton"):
            assert str(button.label) in text(pilot) or not button.display
        if size == (80, 24):
            await push(pilot, "Compartir" if language == "es" else "Share")
        else:
            await pilot.press("f")
        await sees(pilot, ".html")
        assert screen_name(pilot) == "ShareMatch"
