"""What is wrong with the plan for a new table, alike on a command line and at a server."""

from pumba_core.bots import BUILT_IN
from pumba_core.rules import MIN_PLAYERS
from pumba_tui.room.record import Plan
from pumba_tui.wording.faults import fault_in_names, fault_in_seats
from pumba_tui.wording.language import _


def fault_in_plan(plan: Plan) -> str | None:
    if plan.host is not None and (fault := fault_in_names([plan.host])):
        return fault
    seats = (plan.host is not None) + len(plan.bots)
    # With no number of guests, there has to be room for one.
    seats = seats + plan.guests if plan.guests else max(seats + 1, MIN_PLAYERS)
    return fault_in_seats(seats, plan.rules)


def fault_in_served_plan(plan: Plan) -> str | None:
    if not set(plan.bots) <= set(BUILT_IN):
        return _("A server seats only the built-in bots.")
    return fault_in_plan(plan)
