"""Formats figures with the reader's decimal sign."""

from pumba_tui.wording.language import current_reader


def decimal(value: float, style: str = ".1f") -> str:
    text = format(value, style).replace("-", "−")
    return text.replace(".", ",") if current_reader().language == "es" else text


def percent(share: float) -> str:
    return decimal(share, ".1%")


def chance(share: float) -> str:
    """Return a chance in whole percent. Only a certainty reads as 0 or 100."""
    return f"{share if share in (0, 1) else min(0.99, max(0.01, share)):.0%}"
