"""How often a seat may say one of the set phrases."""

from collections import defaultdict

_AT_ONCE, _EVERY_SECONDS = 2, 5.0


class TalkLimit:
    def __init__(self) -> None:
        self._said_at = defaultdict[int, list[float]](list)

    def allows(self, seat: int, now: float) -> bool:
        recent = self._said_at[seat] = [
            at for at in self._said_at[seat] if now - at < _EVERY_SECONDS
        ]
        if len(recent) >= _AT_ONCE:
            return False
        recent.append(now)
        return True
