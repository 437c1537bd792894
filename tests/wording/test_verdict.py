import pytest

from pumba_core.analysis.account import Account
from pumba_core.analysis.debrief import Debrief, debriefs_of
from pumba_core.analysis.explanation import Contrast
from pumba_core.analysis.reasons import Cause, Reason
from pumba_core.analysis.report import Errors, Swing
from pumba_core.events import SeatChanged
from pumba_tui.wording.coaching import hint
from pumba_tui.wording.review import turning_point, verdict
from tests.given import given, play, table_at

NAMES = ["Nuria", "Pepín"]
LOST, WON = Account(0.5, -0.9, -0.1, 0.5), Account(0.5, -0.5, 0, 1)
FLAWLESS = Errors(0, 0, 0, 0)


def told(account, cause, errors, benefactor):
    return verdict(Debrief(0, NAMES, account, cause, errors, benefactor, None, []), NAMES)


def test_serious_errors_are_named_even_when_the_cards_were_worse():
    assert told(LOST, "cards", Errors(0, 2, 0.1, 1), Errors(1, 4, 0.5, 0)) == (
        "Nuria lost, mostly through the cards. Nuria made 2 mistakes, which together took 10% "
        "off the chance to win, and forgot to call once."
    )


def test_only_the_seat_where_a_bot_stood_in_is_told_so():
    table = table_at(given("7o", "12b 11b 2b", pile="5o", rules={"target": 10}), people=2)
    table.note(SeatChanged(1, "regular"))
    table.note(SeatChanged(1, None))
    table.submit(play(0, "7o"))
    winner, loser = (verdict(each, NAMES) for each in debriefs_of(table.timeline).values())
    assert winner.startswith("Nuria won")
    assert loser.startswith("A bot played this seat for part of the match. Pepín lost")


def test_a_trifle_is_not_named():
    assert told(LOST, "cards", Errors(0, 1, 0.02, 0), FLAWLESS) == (
        "Nuria lost, mostly through the cards."
    )


@pytest.mark.parametrize(
    ("loss", "cost"),
    [(0.9, "took 90% off the chance to win"), (1.53, "threw away more than a whole match")],
)
def test_a_winner_is_told_who_threw_it_away_and_no_loss_passes_100_percent(loss, cost):
    assert told(WON, "play", FLAWLESS, Errors(1, 9, loss, 5)).endswith(
        f"Pepín made 9 mistakes, which together {cost}, and forgot to call 5 times."
    )


@pytest.mark.parametrize(("call", "ending"), [(True, ""), (False, ", and forgets to call")])
def test_a_turning_point_names_the_card_and_a_missed_call(call, ending):
    table = table_at(given("3o 7o", "1b 3b", pile="5o"))
    table.submit(play(0, "7o", call=call))
    assert turning_point(Swing(1, 0.9, 0.2), table.timeline).endswith(f"the 7 of oros{ending}")


def test_a_hint_with_no_room_for_its_reason_says_how_to_see_it():
    contrast = Contrast(None, play(0, "3o"), play(0, "7o"))
    reason = Reason(Cause.DRAWS, 1, 3, None, None)
    assert hint(contrast, reason, NAMES, 40, "w") == "The 3 of oros. Press w to see why."
    assert "draw" in hint(contrast, reason, NAMES, 120, "w")
