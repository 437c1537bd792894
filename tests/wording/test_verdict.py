"""A review's opening and picture, for made-up verdicts on real matches: no evaluator is asked."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from pumba_core import Player, Rules
from pumba_core.analysis.advice import Option
from pumba_core.analysis.choices import Choice, Verdict, same_move
from pumba_core.analysis.debrief import debrief_of
from pumba_core.analysis.evidence import TOPICS
from pumba_core.analysis.luck import RoundLuck
from pumba_core.analysis.report import Report, Swing
from pumba_core.analysis.review import Review
from pumba_core.events import SeatChanged
from pumba_core.log.positions import position_of
from pumba_tui.web.review import review_display
from pumba_tui.wording.language import Reader
from pumba_tui.wording.review import influences, moment_lines, opening
from pumba_tui.wording.review_figures import performance_table, turning_point
from tests.given import NAMES, given, play, played_match, table_at
from tests.reading import is_plain, sentences_in


def reviewed(timeline, verdict_on):
    review = Review(timeline)
    for job in review.jobs:
        no_luck = RoundLuck({}, [0.0] * len(timeline.players))
        review.record(job, verdict_on(job) if isinstance(job, Choice) else no_luck)
    return review


def at_random(rng, stakes):
    def verdict_on(choice):
        if choice.kind != "move":
            return Verdict(rng.random() * stakes)
        moves = choice.view.legal_moves()
        chances = sorted((0.5 - rng.random() * stakes for _ in moves), reverse=True)
        options = tuple(map(Option, rng.sample(moves, len(moves)), chances))
        made = next(each for each in options if same_move(each.move, choice.played))
        return Verdict(chances[0] - made.chance, 0, options)

    return verdict_on


@pytest.fixture(scope="module")
def reviews():
    found = []
    for seed in range(60):
        people = [Player(name) for name in NAMES[: 2 + seed % 4]]
        timeline = played_match(rules=Rules(target=10 + seed), seed=seed, seated=people).timeline
        stakes = (0.004, 0.014, 0.03, 0.1, 0.3)[seed % 5]
        found.append(reviewed(timeline, at_random(Random(seed), stakes)))
    return found


@pytest.fixture(scope="module")
def debriefs(reviews):
    return [debrief_of(each, seat) for each in reviews for seat in each.timeline.owned]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_review_opens_with_three_short_sentences_and_shows_no_arithmetic(debriefs, language):
    with Reader(language).reading():
        for debrief in debriefs:
            first, *others = sentences = opening(debrief)
            assert [len(sentences_in(each)) for each in sentences] == [1, 1, 1]
            assert is_plain(first), first
            assert all(len(each.split()) <= 20 and not re.search(r"\d", each) for each in others)
            assert len(debrief.moments) <= 3
            for moment in debrief.moments:
                *table, reason = moment_lines(moment, debrief.names)
                assert is_plain(reason), reason
                assert not re.search(r"%|[−+-]\d|\d[.,]\d", " ".join(table))


def test_the_opening_agrees_with_the_picture_and_the_moments(debriefs):
    causes = set()
    for debrief in debriefs:
        result, cause, advice = opening(debrief)
        causes.add(cause)
        has_won = debrief.winner == debrief.seat
        assert result.startswith("You won") == has_won
        # How far each pushed towards the result.
        cards, own, others = (size if has_won else -size for _, size, _ in influences(debrief))
        play = others if has_won else own
        if "mostly the cards" in cause:
            assert cards > 2 * play
        elif "less the cards" in cause:
            assert play > max(0, 2 * cards)
        elif "partly" in cause:
            assert min(cards, play) >= max(cards, play) / 2 > 0
        else:
            assert others > max(cards, own)
        assert all(-1 <= size <= 1 for _, size, _ in influences(debrief))

        wrong = [moment for moment in debrief.moments if moment.mark]
        assert advice.startswith("Next time") == bool(wrong)
        assert wrong or "your play" not in cause
        assert not (wrong and "slips" in cause)
        assert debrief.topic in [None, *(TOPICS[m.evidence.fact] for m in wrong if m.evidence)]
    assert len(causes) >= 7


def test_the_moments_are_the_costliest_and_are_named_as_a_replay_names_them(reviews):
    for review in reviews:
        losses = [v.loss for c, v in review.judged(0) if v.mark and c.kind == "move"]
        moments = debrief_of(review, 0).moments
        shown = [each.stake for each in moments if each.mark and each.kind == "move"]
        assert shown == sorted(losses, reverse=True)[: len(shown)]
        assert len(moments) == 3 or len(shown) == len(losses)
        for moment in moments:
            assert position_of(review.timeline, moment.at) == moment.position
            assert f"{moment.at.round}:{moment.at.move}" in moment_lines(moment, NAMES)[0]


def test_a_handful_of_choices_gets_no_grade(reviews):
    graded = set()
    for review in reviews:
        for seat, row in enumerate(
            performance_table(review, NAMES[: len(review.timeline.owned)])[1:]
        ):
            is_enough = len(review.judged(seat)) >= 10
            graded.add(is_enough)
            page = str(review_display(debrief_of(review, seat)))
            assert ("of 100" in page, row[1] != "–") == (is_enough, is_enough)
    assert graded == {True, False}


def one_mistake(played, better, loss, *notes, hands=("10o 7c 3b", "1o")):
    """Return the review of a match that Ana loses, after one choice."""
    table = table_at(given(*hands, pile="5e", rules={"target": 10}, totals=(5, 0)), people=2)
    for note in notes:
        table.note(note)
    table.submit(played)
    table.submit(play(1, "1o"))
    options = Option(better, 0.5), Option(played, 0.5 - loss)
    return reviewed(table.timeline, lambda _choice: Verdict(loss, 0, options))


def test_a_short_match_lost_with_one_mistake_has_one_verdict():
    review = one_mistake(play(0, "10o", "oros"), play(0, "10o", "copas"), 0.04)
    assert Report.of(review, 0).accuracy == 0
    assert opening(debrief_of(review, 0))[:2] == [
        "You lost to Paco in round 1.",
        "It was mostly the cards, though your play cost you something too.",
    ]
    assert debrief_of(review, 0).accuracy is None


def test_a_page_shows_both_suits_of_a_sota_that_named_the_wrong_one():
    review = one_mistake(play(0, "10o", "oros"), play(0, "10o", "copas"), 0.2)
    (moment,) = review_display(debrief_of(review, 0)).moments
    assert [(each.card, each.notes) for each in moment.hand if each.notes] == [
        ("10o", [("played: oros", True), ("better: copas", False)])
    ]


def test_of_two_equal_cards_only_one_is_marked():
    debrief = debrief_of(one_mistake(play(0, "10o", "oros"), play(0, "10o", "copas"), 0.2), 0)
    twins = replace(debrief.moments[0], hand=debrief.moments[0].hand * 2)
    (moment,) = review_display(replace(debrief, moments=[twins])).moments
    assert [bool(each.notes) for each in moment.hand if each.card == "10o"] == [True, False]


def test_only_the_seat_where_a_bot_stood_in_is_told_so():
    away = SeatChanged(1, "regular"), SeatChanged(1, None)
    review = one_mistake(play(0, "10o", "oros"), play(0, "10o", "copas"), 0.2, *away)
    assert [opening(debrief_of(review, seat))[0] for seat in (0, 1)] == [
        "You lost to Paco in round 1.",
        "You won the match in round 1; a bot played some of your turns.",
    ]


@pytest.mark.parametrize(("call", "ending"), [(True, ""), (False, ", and forgets to call")])
def test_a_turning_point_names_the_card_and_a_missed_call(call, ending):
    table = table_at(given("3o 7o", "1b 3b", pile="5o"))
    table.submit(play(0, "7o", call=call))
    assert turning_point(Swing(1, 0.9, 0.2), table.timeline).endswith(f"the 7 of oros{ending}")
