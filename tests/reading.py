"""Reads the coach's sentences as a player would, with none of the code that writes them."""

import re

_RANKS = {"as": 1, "sota": 10, "caballo": 11, "rey": 12}
_CARD = re.compile(r"\b(\d|as|sota|caballo|rey) (?:of|de) (oros|copas|espadas|bastos)\b")
_ANY_OF_A_NUMBER = re.compile(r"\b(?:an?|un) \d\b(?! (?:card|carta))")
_WORDS = {"one": 1, "una carta": 1, "sirve una": 1, "two": 2, "dos": 2, "three": 3, "tres": 3}


def sentences_in(text):
    return re.split(r"(?<=[.!?]) (?=[A-ZÁÉÍÓÚ])", text)


def cards_named(text):
    """Return the codes of the cards that a text names."""
    suited = [f"{_RANKS.get(rank, rank)}{suit[0]}" for rank, suit in _CARD.findall(text)]
    return suited + ["joker" for _ in re.findall("(?:[Tt]he|[Ee]l) j[oó]ker", text)]


def numbers_in(text):
    """Return the numbers in a text, in figures or in words, other than the names of cards."""
    rest = _ANY_OF_A_NUMBER.sub("", _CARD.sub("", text))
    found = re.findall(rf"\d+|\b(?:{'|'.join(_WORDS)})\b", rest)
    return [_WORDS.get(each) or int(each) for each in found]


def is_plain(text):
    """Whether a text has at most two sentences, of at most 20 words, and at most one number."""
    sentences = sentences_in(text)
    is_short = len(sentences) <= 2 and all(len(each.split()) <= 20 for each in sentences)
    return is_short and len(numbers_in(text)) <= 1 and not re.search(r"[%{}]|None", text)
