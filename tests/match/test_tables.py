"""Taking a match over from a replay."""

from pumba_core import read_log
from pumba_core.analysis.choices import choices_in
from pumba_tui.match import tables
from tests.given import played_match


def test_a_bots_moves_before_the_take_over_are_not_the_persons_choices(tmp_path):
    timeline = played_match(2).timeline
    seat = next(n for n, player in enumerate(timeline.header.players) if player.bot)
    tables.branch(timeline, timeline.end - 1, seat, path := tmp_path / "taken.jsonl").close()
    taken = read_log(path)
    assert any(each.seat == seat for each in choices_in(taken, with_stand_ins=True))
    assert (taken.people, [each for each in choices_in(taken) if each.seat == seat]) == ([seat], [])
