"""How often a hint has no better reason than that its move wins most often."""

from collections import Counter
from itertools import islice

from pumba_core import Player
from pumba_core.analysis.advice import advise
from pumba_core.analysis.choices import choices_in
from pumba_core.analysis.reasons import Why
from pumba_core.presets import PRESETS
from pumba_core.simulate import Series, play_match

EACH = 80  # choices from the start of a match, for each preset and table size

if __name__ == "__main__":
    whys = Counter[Why]()
    for rules in PRESETS.values():
        for seats in (2, 4):
            table, _ = play_match(Series((Player("", "regular"),) * seats, rules, seed=2028), 0)
            moves = (choice for choice in choices_in(table.timeline) if choice.kind == "move")
            whys.update(advise(choice.view).reason.why for choice in islice(moves, EACH))
    for why, count in whys.most_common():
        print(f"{why}: {count / whys.total():.1%} of {whys.total()}")
