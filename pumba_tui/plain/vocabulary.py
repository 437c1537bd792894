"""The words and the cards that can be typed, in English and in Spanish alike."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeVar

from pumba_core.cards import CABALLO, JOKER, REY, SOTA, Card, Suit
from pumba_tui.wording.typed import nearest

T = TypeVar("T")

Word = Literal[
    "draw", "pass", "pumba", "catch", "hand", "hands", "players", "scores", "moves", "rules",
    "hint", "undo", "table", "say", "allow", "refuse", "help", "repeat", "back", "leave",
]  # fmt: skip

_SHORTEST_PREFIX = 3


def _by_spelling(spellings: Mapping[T, str]) -> dict[str, T]:
    return {each: value for value, text in spellings.items() for each in text.split()}


# A hint and an undo cost the match its rating, so they have no single letter.
_SPELLINGS: dict[Word, str] = {
    "draw": "draw robar robo roba coger d",
    "pass": "pass pasar paso pasa",
    "pumba": "pumba call cantar canto canta p",
    "catch": "catch pillar pillo pilla pillado pillada c",
    "hand": "hand cards mano cartas",
    "hands": "hands manos",
    "players": "players rivals top pile jugadores rivales arriba",
    "scores": "scores score points puntos marcador puntuacion puntuaciones tanteo",
    "moves": "moves move last history jugadas jugada ultimas ultima ultimos movimientos",
    "rules": "rules reglas",
    "hint": "hint pista consejo",
    "undo": "undo deshacer deshaz",
    "table": "table mesa",
    "say": "say talk decir hablar",
    "allow": "allow permitir",
    "refuse": "refuse rechazar",
    "help": "help ayuda ?",
    "repeat": "repeat again repetir repite",
    "back": "back cancel volver atras cancelar",
    "leave": "quit leave exit salir q",
}
WORDS = _by_spelling(_SPELLINGS)
_NUMBERS = _by_spelling(
    {
        1: "1 as uno ace one",
        2: "2 dos two",
        3: "3 tres three",
        4: "4 cuatro four",
        5: "5 cinco five",
        6: "6 seis six",
        7: "7 siete seven",
        8: "8 ocho eight",
        9: "9 nueve nine",
        SOTA: "10 sota diez princesa ten jack page",
        CABALLO: "11 caballo once eleven knight horse",
        REY: "12 rey doce twelve king",
        JOKER: "joker comodin",
    }
)
_SUITS = _by_spelling(
    {
        Suit.OROS: "oros coins gold",
        Suit.COPAS: "copas cups",
        Suit.ESPADAS: "espadas swords",
        Suit.BASTOS: "bastos clubs",
    }
)
_INITIALS = {suit[0]: suit for suit in Suit}
_POLITE = {
    "play", "tirar", "tiro", "tira", "jugar", "juego", "echar", "echo", "please", "por", "favor",
}  # fmt: skip
_SMALL = {
    "the", "a", "an", "of", "and", "my", "show", "naming", "name",
    "el", "la", "los", "las", "un", "una", "de", "y", "mi", "mis", "ver", "pidiendo", "pido",
}  # fmt: skip


def tokens(line: str) -> list[str]:
    """Return a line's words and numbers, in lower case and without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", line.casefold())
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    found = re.findall(r"[^\W\d_]+|(?:^-)?\d+|^\?+$", bare)
    return [token for token in found if token not in _POLITE] or found


def without_small_words(typed: Sequence[str]) -> list[str]:
    return [token for token in typed if token not in _SMALL]


def word_in(typed: Sequence[str]) -> Word | None:
    """Return the one word that was typed, as in "last moves", "catch Lola" or "robar 2"."""
    words = [WORDS.get(token) for token in without_small_words(typed)]
    if words and (words[0] in ("draw", "pass", "catch") or len(set(words)) == 1):
        return words[0]
    return None


def is_start_of(token: str, word: str) -> bool:
    is_prefix = len(token) >= _SHORTEST_PREFIX and token.isalpha() and word.startswith(token)
    return is_prefix or token == word


def suit_in(typed: Sequence[str]) -> Suit | None:
    described = card_in(typed)
    return described.suit if described and described.number is None else None


class Described(NamedTuple):
    """A card as it was typed, perhaps only in part, and the suit that it is to name."""

    number: int | None
    suit: Suit | None
    named: Suit | None

    def fits(self, card: Card) -> bool:
        return self.number in (None, card.number) and self.suit in (None, card.suit)


def card_in(typed: Sequence[str]) -> Described | None:
    """Return the card in "7 oros", "7o", "el rey" or "sota de copas, pido oros"."""
    typed = without_small_words(typed)
    numbers: list[int] = []
    suits: list[Suit] = []
    for token in typed:
        # A misspelling or an initial is trusted only beside the other half of the card's name.
        if len(typed) > 1 and not (_starting(token, _NUMBERS) or _starting(token, _SUITS)):
            spellings = [each for each in (*_NUMBERS, *_SUITS) if each.isalpha()]
            token = _INITIALS.get(token) or nearest(token, spellings) or token
        if number := _starting(token, _NUMBERS):
            numbers.append(number)
        elif suit := _starting(token, _SUITS):
            suits.append(suit)
        else:
            return None
    own_and_named: list[Suit | None] = [None, *suits] if numbers == [JOKER] else [*suits]
    if len(numbers) > 1 or len(own_and_named) > (2 if numbers else 1) or not typed:
        return None
    own, named, *_rest = *own_and_named, None, None
    return Described(numbers[0] if numbers else None, own, named)


def _starting(token: str, spellings: Mapping[str, T]) -> T | None:
    if token in spellings:
        return spellings[token]
    found = {value for word, value in spellings.items() if is_start_of(token, word)}
    return found.pop() if len(found) == 1 else None
