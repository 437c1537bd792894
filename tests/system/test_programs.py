"""Bots that are programs: the wire, their faults, their end, and who may start one."""

import json
import re
import shlex
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from pumba_core import Deal, read_log
from pumba_core.bots.names import own_name
from pumba_tui.cli import main
from pumba_tui.cli.setups import bot_named
from pumba_tui.match import tables
from pumba_tui.match.bot_runner import BotRunner
from pumba_tui.match.lineup import Setup, seat_players
from pumba_tui.system import programs
from pumba_tui.system.pool import Pool
from pumba_tui.wording.notices import sentence
from tests.clock import ManualClock
from tests.seating import new_table

BOT = """
import glob, json, os, random, subprocess, sys, time

def note(text):
    with open(f"{os.getpid()}.seen", "a") as file:
        file.write(text)

def child():
    open(f"{subprocess.Popen(['sleep', '1000']).pid}.seen", "w")

note("")
for line in sys.stdin:
    note(line)
    message = json.loads(line)
    if message["type"] == "start":
        random.seed(message["seed"])
        continue
    answer = json.dumps(random.choice(message["legal"]))
    exec(sys.argv[1])
    print(answer, flush=True)
note('{"type": "(the end)"}')
"""


@pytest.fixture(autouse=True)
def in_a_folder_with_a_program(tmp_path, monkeypatch):
    (tmp_path / "my bot.py").write_text(BOT)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(programs, "_given", {})
    yield
    deadline = time.monotonic() + 5
    while (left := list(filter(is_running, seen()))) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not left


def program(deed="pass"):
    return "exec:" + shlex.join([sys.executable, "-S", "my bot.py", deed])


def seen():
    """Return the messages that each process has been sent, by its id."""
    files = Path().glob("*.seen")
    return {int(p.stem): list(map(json.loads, p.read_text().splitlines())) for p in files}


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def simulate(capfd, bots, flags):
    command = ["simulate", "--json", "--seed=1", "--target=20", "--bots", ",".join(bots)]
    assert main([*command, *flags.split()]) == 0
    out, err = capfd.readouterr()
    return json.loads(out) | {"seconds": 0}, err


def test_a_process_plays_many_matches_and_is_let_quit_and_its_seed_repeats_them(capfd):
    one, err = simulate(capfd, [program(), "pepin"], "--matches 10 --jobs 1")
    (messages,) = seen().values()
    kinds = [message["type"] for message in messages]
    assert (kinds.count("start"), kinds[-1], err) == (10, "(the end)", "")
    assert set(kinds) == {"start", "turn", "missed_call", "(the end)"}
    assert (one["bots"][0]["name"], one["bots"][0]["faults"]) == (program(), 0)
    assert one == simulate(capfd, [program(), "pepin"], "--matches 10 --jobs 3")[0]


def test_twins_have_a_process_each_which_is_told_of_no_hidden_card(capfd):
    simulate(capfd, [program(), program()], "--matches 1 --out logs --rules jodete")
    timeline = read_log(next(Path("logs").iterdir()))
    assert sorted(messages[0]["seat"] for messages in seen().values()) == [0, 1]
    for start, *questions, _end in seen().values():
        seat = start["seat"]
        assert start["seed"] != timeline.header.seed
        turns = [s for s in timeline.states if s.turn == seat and s.phase not in ("deal", "over")]
        for state, question in zip(turns, questions, strict=True):
            assert question["view"]["hand"] == list(state.hands[seat])
            # A card that has been played may be hidden again, once the stock is rebuilt.
            hidden = () if state.rebuilds else (*state.stock, *state.hands[1 - seat])
            assert not [card for card in hidden if f'"{card}"' in json.dumps(question)]


@pytest.mark.parametrize(
    ("deed", "words"),
    [
        ("answer = 'hello'", "legal moves. .* It said 'hello'"),
        ("answer = ''", "legal moves. .* It said nothing"),
        ('answer = \'{"type": "fold"}\'', "legal moves. .*fold"),
        ("answer = '[' * 50000", "legal moves"),
        ("os.write(1, b'\\xff\\x1b[2J\\n')", r"It said '�\?\[2J"),
        ("answer += '\\n' + answer", r"not one line.*\\n"),
        ("while True: os.write(1, b'x' * 4096)", "legal moves. .* It said 'xxx"),
        ("while True: os.write(1, b'y\\n' * 4096)", "legal moves"),
        ("os.close(1); time.sleep(1000)", "closed its output"),
        ("os.close(0); print(answer, flush=True); time.sleep(1000)", "no answer in time"),
        ("child(); time.sleep(1000)", "no answer in time.* It said nothing"),
        ("os.write(1, b'{'); time.sleep(1000)", "no answer in time.* It said '{'"),
        ("os.kill(os.getpid(), 9)", "It ended"),
        ("child(); os._exit(3)", "It ended"),
    ],
)
def test_a_faulty_program_forfeits_and_is_started_afresh(deed, words, capfd, monkeypatch):
    limit = 0.2 if "in time" in words else 30
    monkeypatch.setattr(programs, "START_SECONDS", 1)
    flags = f"--matches 2 --jobs 1 --move-time {limit}"
    result, err = simulate(capfd, ["greedy", program(deed)], flags)
    assert [(bot["wins"], bot["faults"]) for bot in result["bots"]] == [(2, 0), (0, 2)]
    assert len([messages for messages in seen().values() if messages]) == 2
    assert 'It was asked: {"type":"turn","legal":[' in err
    assert re.search(words, err)


@pytest.mark.parametrize(
    "deed",
    [
        "answer = ' ' + json.dumps(json.loads(answer), sort_keys=True) + '\\r'",
        "answer = '\\ufeff' + answer",
        "os.write(2, b'x' * 100_000)",
        "os.write(1, answer[:4].encode()); time.sleep(0.001); answer = answer[4:]",
        "'a,b' * 1;" + " " * 300,
    ],
)
def test_an_answer_may_be_spelt_in_any_way_and_a_command_be_of_any_length(deed, capfd):
    result, _ = simulate(capfd, [program(deed), "greedy"], "--matches 1 --out logs")
    assert (result["bots"][0]["name"], result["bots"][0]["faults"]) == (program(deed), 0)
    assert read_log(next(Path("logs").iterdir())).players[0].name == "my bot"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_pumba(ending):
    bots = "random," + program("child(); time.sleep(1000)")
    command = [sys.executable, "-m", "pumba_tui", "tournament", "--jobs=2", "--bots", bots]
    with subprocess.Popen(command) as pumba:
        while len(list(Path().glob("*.seen"))) < 4:
            assert pumba.poll() is None
            time.sleep(0.02)
        assert all(map(is_running, seen()))
        pumba.send_signal(ending)
    # The fixture checks that they have gone.


@pytest.mark.parametrize(
    ("bot", "words"),
    [("exec:", "needs a command"), ("exec:cat 'a", "quote"), ("exec:./nothing x", "'./nothing'")],
)
def test_a_command_that_cannot_be_run_is_a_wrong_call(bot, words, capfd):
    assert main(["tournament", "--bots", f"random,{bot}"]) == 2
    assert words in capfd.readouterr().err


def test_a_command_is_run_without_a_shell(capfd):
    _, err = simulate(capfd, ["exec:echo $HOME > made", "random"], "--matches 1")
    assert "It said '$HOME > made'" in err
    assert not Path("made").exists()


@pytest.mark.parametrize(
    ("bot", "name"),
    [
        ("my_bot:Hoarder", "Hoarder"),
        ("exec:/usr/bin/python3.12 -u bots/first.py --depth 3", "first"),
        ("exec:env DEPTH=3 node 'my bots/Río.js'", "Río"),
        ("exec:./target/release/crab weights.bin", "crab"),
        ("exec:python", "python"),
        ("exec:", "Bot"),
    ],
)
def test_a_custom_bot_goes_by_its_own_name(bot, name):
    assert own_name(bot) == name
    assert [player.name for player in seat_players([], [bot, bot])] == [name, f"{name} 2"]


async def live_match(bot):
    """Have the runner of a live table play a round, and return its notices as sentences."""
    table, heard, clock = new_table([], [bot, "greedy"], seed=1), [], ManualClock()
    with closing(BotRunner(table, clock, Pool(clock, 0), heard.append)) as runner:
        table.submit(Deal())
        while table.turn is not None:
            table.submit(await runner.choose(table.turn))
    return list(map(sentence, heard))


async def test_at_a_live_table_a_faulty_program_is_named_and_started_afresh():
    deed = "answer = 'oops' if len(glob.glob('*.seen')) < 2 else answer"
    (notice,) = await live_match(bot_named(program(deed)))
    assert re.fullmatch("The bot 'my bot' failed.* It said 'oops'. It was asked: .*", notice)
    assert [messages[0]["type"] for messages in seen().values()] == ["start", "start"]


async def test_a_command_that_this_run_was_not_given_is_never_run():
    assert (await live_match(program()), seen()) == ([], {})


def test_a_log_seats_no_program_when_it_is_resumed_or_taken_over(tmp_path):
    setup = Setup(seat_players(["Ana"], [bot_named(program())]))
    tables.start(setup, tmp_path / "a.jsonl").close()
    branch = tables.branch(read_log(tmp_path / "a.jsonl"), 0, 0, tmp_path / "b.jsonl")
    for table in tables.resume(tmp_path / "a.jsonl")[0], branch:
        table.close()
        assert table.timeline.players[1].bot == "regular"
