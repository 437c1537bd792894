"""Bots that exist only to be measured."""

from pumba_core.bots.regular import RegularBot


class AlertRegular(RegularBot):
    """`regular`, with its forgetting off."""

    forgets_call = misses_catch = 0.0
