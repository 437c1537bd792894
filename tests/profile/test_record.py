"""Each match counts once, for the right person, from the moment that it is won or lost."""

import json
import os
from datetime import UTC, datetime
from itertools import count
from random import Random

import pytest

from pumba_core import LogError, Refusal, Rules, Table, read_log
from pumba_core import events as ev
from pumba_core.career import daily, ladder
from pumba_core.career.records import records_in
from pumba_core.log.reader import read_bytes
from pumba_core.log.summary import summarise
from pumba_core.log.writer import whole_log
from pumba_tui.cli import main
from pumba_tui.match import tables
from pumba_tui.match.lineup import seat_players
from pumba_tui.profile.aliases import current_name, renamed
from pumba_tui.profile.challenges import Challenges, is_under_way
from pumba_tui.profile.copies import match_to_continue, note_help
from pumba_tui.profile.rating_change import rating_changes
from tests.clock import TODAY
from tests.given import FIXTURES, any_command
from tests.seating import UNFINISHED, folders, new_table, play_daily, profile_in, save, store

AFTER_THE_END = (FIXTURES / "v1-damaged" / "after-the-end.jsonl").read_text(encoding="utf-8")
OUT_AND_LEFT = (FIXTURES / "v1-unfinished" / "out-and-left.jsonl").read_text(encoding="utf-8")
HINT = '{"events":[{"type":"hint_given","seat":0}]}\n'
NOON = datetime(*TODAY.timetuple()[:3], 12, tzinfo=UTC)


@pytest.fixture
def stats(capsys):
    def report():
        assert main(["stats", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return report


def results(report):
    own = ((each["name"], each["unassisted"]) for each in report["people"])
    return {name: (figures["wins"], figures["matches"]) for name, figures in own}


def saved_in_order(**logs):
    paths = [save(name, content) for name, content in logs.items()]
    for age, path in enumerate(paths):
        os.utime(path, (1e9 + age, 1e9 + age))
    return paths


def played_on(table, luck=0, until=lambda table: table.is_over):
    rng = Random(luck)
    while not until(table):
        table.submit(any_command(table, rng))
    return table


def taken_up(log):
    return Table(read_bytes(log.encode()).timeline)


def start_of(log, lines):
    return "".join(log.splitlines(keepends=True)[:lines])


def daily_ending(has_won):
    challenge, seed = daily.challenge_on(TODAY), daily.seed_on(TODAY)
    players = seat_players(["Ana"], challenge.bots)
    endings = (
        played_on(Table.start(players, challenge.rules, seed=seed, started=NOON), luck).timeline
        for luck in count()
    )
    return whole_log(next(each for each in endings if (each.winner == 0) == has_won))


@pytest.mark.parametrize("note", [ev.SeatChanged(0, "regular"), ev.HintGiven(0), ev.MovesUndone(1)])
def test_nothing_is_written_after_the_end(note):
    table = played_on(new_table(["Ana"], ["regular"], 1, target=10))
    before = table.log.path.read_bytes()
    with pytest.raises(Refusal):
        table.note(note)
    table.close()
    assert table.log.path.read_bytes() == before == whole_log(table.timeline).encode()


def test_a_change_of_seat_after_the_end_is_ignored_everywhere(stats):
    own, damaged = saved_in_order(own=UNFINISHED, damaged=AFTER_THE_END)
    timeline = read_log(damaged)
    assert (timeline.winner, summarise(damaged).winner, timeline.people) == (0, 0, [0, 1])
    assert results(stats()) == {"Bea": (1, 1), "Carlos": (0, 1)}
    assert match_to_continue(profile_in().games) == own


@pytest.mark.parametrize("line", [HINT, AFTER_THE_END.splitlines()[-2] + "\n"])
def test_anything_else_after_the_end_is_refused_listed_and_hides_nothing(line, stats):
    own, damaged = saved_in_order(own=UNFINISHED, damaged=AFTER_THE_END + line)
    with pytest.raises(LogError, match="line 21: AFTER_THE_END"):
        read_log(damaged)
    reason = "line 21: the match has already ended"
    assert stats()["unreadable"] == [{"file": str(damaged), "reason": reason}]
    assert match_to_continue(profile_in().games) == own


def test_continue_passes_over_damage_bots_and_a_match_that_one_is_out_of():
    bots = played_on(new_table([], ["regular"] * 2, 1), until=lambda table: table.timeline.end > 3)
    bots.close()
    broken = start_of(daily_ending(True), 6).replace('"card_played"', '"card_lost"', 1)
    own, *_others = saved_in_order(own=UNFINISHED, broken=broken, out=OUT_AND_LEFT)
    assert match_to_continue(profile_in().games) == own


@pytest.mark.parametrize("afterwards", [[], [ev.HintGiven(2)], [ev.MovesUndone(3)]])
def test_being_put_out_is_the_same_loss_whatever_follows(afterwards):
    left = records_in((table := taken_up(OUT_AND_LEFT)).timeline)
    for note in afterwards:
        table.note(note)
    assert [(r.name, r.has_won, r.is_assisted, r.placing) for r in left] == [
        ("Nuria", False, False, 3)
    ]
    assert records_in(table.timeline) == records_in(played_on(table).timeline) == left


def test_an_undo_takes_back_a_loss_in_a_match_that_was_assisted_already():
    header, *lines = OUT_AND_LEFT.splitlines(keepends=True)
    table = taken_up("".join([header, HINT, *lines]))
    assert [record.is_assisted for record in records_in(table.timeline)] == [True]
    table.note(ev.MovesUndone(1))
    assert records_in(table.timeline) == []


def test_statistics_rate_a_loss_and_count_the_matches_that_were_left(stats):
    saved_in_order(out=OUT_AND_LEFT, earlier=start_of(OUT_AND_LEFT, 9), a=UNFINISHED, b=UNFINISHED)
    report = stats()
    assert (results(report), report["unfinished"]) == ({"Nuria": (0, 1)}, {"Ana": 1})
    assert report["people"][0]["ratings"][0]["value"] < 1450


def test_being_put_out_of_a_rung_ends_that_attempt():
    def is_out(table):
        return table.is_over or 0 not in table.timeline.state.seats_in

    rung = ladder.RUNGS[4]
    players = seat_players(["Ana"], rung.bots)
    starts = (Table.start(players, rung.rules, seed=seed, started=NOON) for seed in ladder.SEEDS)
    table = next(table for table in starts if not played_on(table, until=is_out).is_over)
    save("left", whole_log(table.timeline))
    assert [attempt.has_won for attempt in Challenges(profile_in().games).on_rung(4)] == [False]
    assert not is_under_way(table.timeline)


@pytest.mark.parametrize("is_first_won", [True, False])
def test_of_many_copies_the_first_result_counts_once(is_first_won, stats):
    first, second = daily_ending(is_first_won), daily_ending(not is_first_won)
    *_others, late, _again, _early = saved_in_order(
        short=start_of(first, 4), z=first, a=second, again=first, early=start_of(first, 1)
    )
    played = Challenges(profile_in().games)
    assert [attempt.has_won for attempt in played.on_day(TODAY)] == [is_first_won]
    assert played.streak(TODAY) == (1, 1)
    assert (results(stats()), stats()["unfinished"]) == ({"Ana": (is_first_won, 1)}, {})
    assert match_to_continue(profile_in().games) is None
    assert rating_changes(folders(), {}, late) == {0: "counted-already"}


def test_of_unfinished_copies_the_furthest_is_continued():
    log = daily_ending(True)
    furthest, _backup = saved_in_order(own=start_of(log, 9), backup=start_of(log, 4))
    assert match_to_continue(profile_in().games) == furthest
    assert [a.path for a in Challenges(profile_in().games).on_day(TODAY)] == [furthest]


@pytest.mark.parametrize("name", ["x-watched", "x-watched (1)", "x-watched.sync-conflict-2026"])
def test_a_spectators_copy_is_nobodys_record(name, stats):
    save(name, daily_ending(True))
    assert (stats()["people"], Challenges(profile_in().games).on_day(TODAY)) == ([], [])


def test_joined_names_are_one_career_and_no_log_changes(stats):
    path = play_daily(TODAY).log.path
    save("out", OUT_AND_LEFT)
    before, apart = path.read_bytes(), stats()
    store('[aliases]\nNURIA = "Ana"\n')
    (ana,), joined = stats()["people"], stats()
    assert (ana["name"], ana["unassisted"]["matches"], len(ana["ratings"])) == ("Ana", 2, 2)
    assert (joined["daily_streak"], path.read_bytes()) == (apart["daily_streak"], before)


def test_earlier_names_follow_each_renaming():
    aliases = renamed(renamed({}, "Root", "Ana"), "Ana", "Anita")
    assert {current_name(name, aliases) for name in ("root", "Ana", "Anita")} == {"Anita"}
    back = renamed(aliases, "Anita", "Ana")
    assert {current_name(name, back) for name in ("Root", "Ana", "Anita")} == {"Ana"}


@pytest.mark.parametrize(
    "label",
    [
        "Chivatazos",
        "Bots' remarks",
        "Comentarios de bots",
        "Charla de mesa",
        "Table talk",
        "Tip-offs",
    ],
)
def test_a_setting_is_still_known_by_a_released_label(label):
    file = store(f'"{label}" = false')
    switches = file.settings.tip_offs, file.settings.remarks, file.settings.table_talk
    assert (file.complaint(), switches.count(False)) == (None, 1)


def test_a_result_is_the_change_that_statistics_show(stats):
    save("out", OUT_AND_LEFT.replace("Nuria", "Ana"))
    before = stats()["people"][0]["ratings"][-1]["value"]
    ((seat, change),) = rating_changes(folders(), {}, play_daily(TODAY).log.path).items()
    after = stats()["people"][0]["ratings"][-1]["value"]
    assert (seat, change.before.value, change.after.value) == (0, before, after)


@pytest.mark.parametrize(
    ("people", "note", "why"),
    [
        (["Ana"], ev.HintGiven(0), "assisted"),
        (["Ana"], ev.SeatChanged(0, "regular"), "shared"),
        (["Ana", "Luis"], None, "no-bots"),
    ],
)
def test_a_match_that_is_not_rated_says_why(people, note, why):
    table = new_table(people, ["regular"] * (2 - len(people)), 1, target=10)
    if note:
        table.note(note)
    played_on(table).close()
    assert rating_changes(folders(), {}, table.log.path)[0] == why


def test_deals_that_were_played_before_are_not_rated():
    first = played_on(
        Table.start(
            seat_players(["Ana"], ["lola"]),
            Rules(target=10),
            seed=1,
            started=datetime(2020, 1, 1, tzinfo=UTC),
        )
    )
    save("first", whole_log(first.timeline))
    (again := played_on(new_table(["Ana"], ["lola"], 1, target=10))).close()
    assert rating_changes(folders(), {}, again.log.path) == {0: "same-deals"}


def test_help_in_a_replay_marks_every_copy_or_is_refused_while_the_match_is_open(tmp_path):
    (outside := tmp_path / "copy.jsonl").write_text(UNFINISHED, encoding="utf-8")
    own = save("own", UNFINISHED)
    table, _notices = tables.resume(own)
    with pytest.raises(LogError, match="IN_USE"):
        note_help(read_log(outside), profile_in().games, None)
    table.close()
    note_help(read_log(outside), profile_in().games, outside)
    assert (read_log(own).is_assisted, read_log(outside).is_assisted) == (True, True)


def test_two_matches_of_the_same_second_never_share_a_name(monkeypatch):
    games = profile_in().games
    games.folder.mkdir(parents=True, exist_ok=True)
    dice = iter([b"aa", b"aa", b"bb"])
    monkeypatch.setattr("os.urandom", lambda _size: next(dice))
    (first := games.new_path()).touch()
    assert games.new_path() != first
