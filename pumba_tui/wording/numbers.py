"""Figures, with the reader's decimal sign."""

from pumba_tui.wording.language import current_reader


def decimal(value: float, style: str = ".1f") -> str:
    text = format(value, style).replace("-", "−")
    return text.replace(".", ",") if current_reader().language == "es" else text


def percent(share: float, *, sign: str = "", places: int = 1) -> str:
    return decimal(share, f"{sign}.{places}%")
