from pumba_tui.match.catching import ChanceToCatch
from pumba_tui.match.speed import LONGEST_CHANCE_TO_CATCH, SHORTEST_CHANCE_TO_CATCH, STILL


def test_time_to_catch_runs_from_the_start_of_the_chance_and_is_given_once():
    chance, people = ChanceToCatch([1, 2], is_hosted=True), [1, 2]
    assert chance.seconds_left(people, STILL, now=0) == SHORTEST_CHANCE_TO_CATCH
    chance.set_wants_time([1], True)
    assert chance.seconds_left(people, STILL, now=0.5) == LONGEST_CHANCE_TO_CATCH - 0.5
    assert not chance.is_news(1, True)
    chance.set_wants_time([1], False)
    assert chance.seconds_left(people, STILL, now=0.75) == SHORTEST_CHANCE_TO_CATCH - 0.75
    assert not chance.is_news(1, True)
