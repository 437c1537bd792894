import fcntl
import json
import shutil
import tracemalloc
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pumba_core import LogError, Table, read_log
from pumba_core.events import SeatChanged
from pumba_core.log.errors import Problem
from pumba_core.log.reader import MAX_FILE_SIZE, as_log_errors, read_bytes, reopen
from pumba_core.log.summary import summarise
from pumba_core.log.writer import LogWriter, whole_log
from tests.given import FIXTURES, any_command, played_match

ENCODINGS = ["utf_8", "cp1252", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]
LOGS = sorted((FIXTURES / "v1").iterdir())
CAUGHT = (FIXTURES / "v1" / "caught.jsonl").read_text(encoding="utf-8")
UNFINISHED = "".join(CAUGHT.splitlines(keepends=True)[:9])  # a catch is open


def refusal_of(text):
    with pytest.raises(LogError) as caught:
        read_bytes(text if isinstance(text, bytes) else text.encode())
    return caught.value


def finish(path):
    reading, log = reopen(path)
    table, rng = Table(reading.timeline, log), Random(1)
    while not table.is_over:
        table.submit(any_command(table, rng))
    table.close()
    return table


@pytest.mark.parametrize("path", LOGS, ids=lambda path: path.stem)
def test_another_implementations_logs_verify_and_are_written_back_the_same(path):
    timeline, recorded = read_log(path), path.read_text(encoding="utf-8")
    assert timeline.winner == json.loads(recorded.splitlines()[-1])["events"][-1]["winner"]
    assert summarise(path).winner == timeline.winner
    assert whole_log(timeline) == recorded


def respaced(text):
    return "".join(
        json.dumps(json.loads(line), sort_keys=True) + "\n" for line in text.splitlines()
    )


SAVED_AS = {
    "clean": str.encode,
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "utf-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "key order and spacing": lambda text: respaced(text).encode(),
    "upper case": lambda text: text.replace('1c"', '1C"').replace("copas", "COPAS").encode(),
    "unknown keys": lambda text: text.replace('{"', '{"x":[1],"', 1).encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_an_edited_log_reads_the_same_and_survives_being_resumed(save, tmp_path):
    (path := tmp_path / "log").write_bytes(save(UNFINISHED))
    assert whole_log(read_log(path)) == UNFINISHED
    assert summarise(path).header.players[1].name == "Íñigo"
    table = finish(path)
    assert path.read_bytes().startswith(save(UNFINISHED))
    assert read_log(path).moves == table.timeline.moves
    assert summarise(path).winner == table.timeline.winner


@pytest.mark.parametrize(
    "name", ["é", "ÃÂ", "Zoë €", "ñáéíóúü" * 14, "李小龍", "👩‍👩‍👧", "§¤" * 50]
)
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_no_name_is_misread_in_any_encoding(name, encoding):
    mark = "\ufeff" * ("32" in encoding)
    data = (mark + UNFINISHED.replace("Íñigo", name)).encode(encoding, "replace")
    written = name.encode(encoding, "replace").decode(encoding)
    assert read_bytes(data).timeline.players[1].name == written


def test_a_character_cut_in_half_does_not_change_how_the_rest_is_read():
    reading = read_bytes((UNFINISHED + '{"note":"ñ').encode()[:-1])
    assert (reading.timeline.players[1].name, reading.torn_line) == ("Íñigo", 10)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_log_that_a_release_appended_to_in_another_encoding_opens_and_goes_on(encoding, tmp_path):
    path = shutil.copy(FIXTURES / "v1-appended" / f"{encoding}.jsonl", tmp_path / "log")
    reading, log = reopen(path)
    assert [player.name for player in reading.timeline.players] == ["Begoña", "Íñigo"]
    Table(reading.timeline, log).note(SeatChanged(0, None, "李小龍"))
    log.close()
    assert [player.name for player in read_log(path).players] == ["李小龍", "Íñigo"]


def test_the_lock_is_the_one_that_the_first_release_takes(tmp_path):
    table = played_match(log=LogWriter.create(tmp_path / "log"), moves=1)
    with (tmp_path / "log").open() as file:
        with pytest.raises(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        table.close()
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(LogError, match="IN_USE"):
            reopen(tmp_path / "log")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_log_cut_at_any_byte_goes_on_from_its_last_whole_move(encoding, tmp_path):
    data, path = CAUGHT.encode(encoding), tmp_path / "log"
    header = len(CAUGHT.splitlines()[0].encode(encoding))
    for size in range(header, len(data) - 4, 41):
        path.write_bytes(data[:size])
        whole = sum(line.endswith("}]}") for line in data[:size].decode(encoding, "ignore").split())
        assert read_log(path).end == whole
        table = finish(path)
        assert read_log(path).moves == table.timeline.moves


def test_lines_that_could_not_be_written_are_written_later(tmp_path):
    (obstacle := tmp_path / "folder").touch()
    table = played_match(log=LogWriter.create(obstacle / "log"), moves=5)
    assert table.log.error
    obstacle.unlink()
    table.close()
    assert read_log(obstacle / "log").moves == table.timeline.moves


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        ('"card":"12c","suit":"copas"', '"card":"3b","suit":"bastos"', 4, Problem.ILLEGAL_MOVE),
        ('"seat":1,"card":"12c"', '"seat":0,"card":"12c"', 4, Problem.ILLEGAL_MOVE),
        ('"card":"1b","reason"', '"card":"4o","reason"', 7, Problem.WRONG_FIELD),
        ('"turn_started","seat":1', '"turn_started","seat":0', 3, Problem.WRONG_FIELD),
        ('"points":[54', '"points":[53', 16, Problem.WRONG_FIELD),
        ('{"type":"turn_skipped","seat":0},', "", 9, Problem.WRONG_EVENT),
        ('"stock":["1b"', '"stock":["1c"', 2, Problem.BAD_SHUFFLE),
        ('"dealer":1', '"dealer":7', 2, Problem.BAD_VALUE),
        ('"1c"', '"13c"', 2, Problem.BAD_VALUE),
        ("player_caught", "player_bribed", 10, Problem.UNKNOWN_EVENT),
        (',"by":0', "", 10, Problem.MISSING_FIELD),
        ('"target":50', '"jokers":true', 1, Problem.UNKNOWN_RULE),
        ('"version":1', '"version":2', 1, Problem.NEWER_VERSION),
        ("Ana", "A" * 101, 1, Problem.NAME_TOO_LONG),
        ("Ana", "A" * 100_001, 1, Problem.LINE_TOO_LONG),
        ('"by":0', '"x":' + "[" * 5000, 10, Problem.TOO_DEEP),
        ('"winner":1}]}\n', '"winner":1}]}\n{"events":[]}\n', 17, Problem.AFTER_THE_END),
        ('"by":0}', '"by":0', 10, Problem.NOT_JSON),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_refused_with_its_line_and_the_valid_part(old, new, line, problem):
    error = refusal_of(CAUGHT.replace(old, new, 1))
    assert (error.line, error.problem) == (line, problem)
    assert (error.valid_part.end if error.valid_part else -1) == line - 2


def test_a_rebuilt_stock_must_be_the_discards():
    text = (FIXTURES / "v1" / "rebuild-mid-penalty.jsonl").read_text(encoding="utf-8")
    forged = text.replace('"stock_rebuilt","stock":[', '"stock_rebuilt","stock":["1o",')
    assert refusal_of(forged).problem is Problem.BAD_SHUFFLE


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"", Problem.EMPTY),
        (b"\x89PNG\r\n\x1a\n\0\0\x8d", Problem.BINARY),
        (b"\x7fELF\x02\x01\0\0", Problem.BINARY),
        (b'{"name": "other"}', Problem.NOT_A_LOG),
        (b"Dear Ana,", Problem.NOT_A_LOG),
        (json.dumps(json.loads(CAUGHT.split()[0]), indent=2), Problem.PRETTY_PRINTED),
        (b" " * (MAX_FILE_SIZE + 1), Problem.FILE_TOO_BIG),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_what_is_not_a_log_is_named(content, problem):
    assert refusal_of(content).problem is problem


@pytest.mark.parametrize("start", [b"", UNFINISHED.encode()], ids=["alone", "after a log"])
def test_megabytes_that_are_not_text_are_refused_without_being_decoded(start):
    data = start + b"\xff\n" * 9_000_000
    tracemalloc.start()
    try:
        assert refusal_of(data).line == start.count(b"\n") + 1
        assert tracemalloc.get_traced_memory()[1] < len(data)
    finally:
        tracemalloc.stop()


def test_a_finished_log_is_not_touched_by_reopening(tmp_path):
    path = shutil.copy(LOGS[0], tmp_path / "log")
    reopen(path)[1].close()
    assert path.read_bytes() == LOGS[0].read_bytes()


def mutated(data, rng):
    pieces = [b"", b"-1", b"99", b"null", b"[]", b"{}", b'"10o"', b"true", b"1e999", b"\n", b"\xff"]
    if rng.random() < 0.3:
        lines = data.split(b"\n")
        lines.insert(rng.randrange(len(lines)), lines.pop(rng.randrange(len(lines))))
        return b"\n".join(lines)
    if rng.random() < 0.3:
        at = rng.randrange(len(data))
        return data[:at] + rng.choice(pieces) + data[at + rng.randrange(4) :]
    parts = data.split(b":")
    at = rng.randrange(1, len(parts))
    rest = parts[at].lstrip(b'"0123456789abcdefghijklmnopqrstuvwxyz_')
    return b":".join([*parts[:at], rng.choice(pieces) + rest, *parts[at + 1 :]])


@settings(derandomize=True, deadline=None, max_examples=1000, database=None)
@given(st.sampled_from([log for log in LOGS if log.stat().st_size < 8000]), st.integers())
def test_a_mutated_log_gives_a_match_or_a_log_error(path, seed):
    try:
        timeline = read_bytes(mutated(path.read_bytes(), Random(seed))).timeline
    except LogError as error:
        assert isinstance(error.problem, Problem)
    else:
        assert read_bytes(whole_log(timeline).encode()).timeline.moves == timeline.moves


def test_a_stored_log_with_house_rules_and_notes_opens_whole():
    path = FIXTURES / "v1-house-rules" / "fournier-with-notes.jsonl"
    timeline = read_log(path)
    assert (timeline.winner, timeline.end, timeline.people) == (2, 46, [0])
    assert timeline.is_assisted
    assert whole_log(timeline) == path.read_text(encoding="utf-8")


def replace_with(content):
    def replace(path):
        (draft := path.with_name("draft")).write_bytes(content(path.read_bytes()))
        draft.replace(path)

    return replace


@pytest.mark.parametrize(
    ("accident", "found"),
    [
        (Path.unlink, None),
        (lambda path: shutil.rmtree(path.parent), None),
        (replace_with(lambda data: data), None),
        (replace_with(lambda data: data[:300]), None),
        (lambda path: path.write_bytes(b""), None),
        (replace_with(lambda _: b"shopping list"), b"shopping list"),
        (lambda path: path.write_bytes(b"shopping list"), b"shopping list"),
    ],
    ids=["deleted", "folder", "saved again", "older", "emptied", "replaced", "overwritten"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_log_is_whole_again_by_the_next_move(accident, found, encoding, tmp_path):
    (path := tmp_path / "games" / "log").parent.mkdir()
    path.write_text(UNFINISHED, encoding=encoding)
    reading, log = reopen(path)
    table = Table(reading.timeline, log)
    accident(path)
    table.submit(any_command(table, Random(1)))
    assert path.read_text(encoding=encoding) == whole_log(table.timeline)
    assert [other.read_bytes() for other in path.parent.glob("log?*")] == ([found] if found else [])
    with pytest.raises(LogError, match="IN_USE"):
        reopen(path)


def test_a_log_is_not_called_saved_while_another_game_holds_its_path(tmp_path):
    table = played_match(log=LogWriter.create(path := tmp_path / "log"), moves=5)
    replace_with(lambda data: data)(path)
    _, other = reopen(path)
    assert not table.log.is_saved()
    other.close()
    assert table.log.is_saved()
    table.close()
    path.unlink()
    assert (table.log.is_saved(), path.exists()) == (False, False)


def test_a_folder_is_named_where_the_system_says_forbidden(tmp_path):
    with pytest.raises(LogError, match="FOLDER"), as_log_errors():
        raise PermissionError(13, "Permission denied", str(tmp_path))
