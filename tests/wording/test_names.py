import pytest

from pumba_core import Card, Suit
from pumba_core import events as ev
from pumba_core.rules import CLASSIC
from pumba_tui.wording.language import Reader
from pumba_tui.wording.numbers import percent
from pumba_tui.wording.story import Story


@pytest.mark.parametrize(
    ("card", "suit", "english", "spanish"),
    [
        ("12o", "oros", "the rey of oros", "el rey de oros"),
        ("1c", "copas", "the 1 of copas", "el as de copas"),
        ("4o", "oros", "the 4 of oros", "el 4 de oros"),
        (
            "10b",
            "bastos",
            "the sota of bastos, naming bastos",
            "la sota de bastos, pidiendo bastos",
        ),
    ],
)
def test_cards_are_named_as_players_name_them(card, suit, english, spanish):
    for language, told in (("en", f"Ana plays {english}"), ("es", f"Ana tira {spanish}")):
        with Reader(language).reading():
            story = Story(["Ana"], CLASSIC, [(1, ev.CardPlayed(0, Card(card), Suit(suit)))])
        assert story.lines[0].text == told


def test_a_last_sota_names_no_suit():
    last = [ev.CardPlayed(0, Card("10b"), Suit.BASTOS), ev.RoundEnded(0, (-5,), (-5,))]
    assert (
        Story(["Ana"], CLASSIC, [(1, event) for event in last]).lines[0].text
        == "Ana plays the sota of bastos"
    )


@pytest.mark.parametrize(("language", "written"), [("en", "−16.8%"), ("es", "−16,8%")])
def test_the_decimal_sign_is_the_readers(language, written):
    with Reader(language).reading():
        assert percent(-0.168) == written
