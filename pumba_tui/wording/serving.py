"""Why a server opens no table. These are templates, since its page shows every language."""

from pumba_tui.wording.language import template

REFUSALS = {
    "order": template("That name or those settings will not do."),
    "tables": template("This server has all the tables that it can hold."),
    "address": template(
        "This address has opened all the tables that it may in one day. "
        "Use one of them, or try again tomorrow."
    ),
    "slow_bots": template(
        "This server has all the expert bots that it can carry. Choose another level."
    ),
    "disk": template("The server's disk is full."),
}
