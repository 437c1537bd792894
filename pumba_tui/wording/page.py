"""The words that a phone's page needs before any message comes."""

from pumba_core.cards import DECK
from pumba_tui.wording.company import phrases
from pumba_tui.wording.language import LANGUAGES, _
from pumba_tui.wording.names import card_name


def page_words() -> dict[str, object]:
    cards = {card.value: {"name": card_name(card), "points": card.points} for card in DECK}
    return {"texts": _texts(), "phrases": phrases(), "cards": cards, "languages": LANGUAGES}


def _texts() -> dict[str, str]:
    return {
        "welcome": _("There is a seat for you"),
        "name": _("Your name"),
        "sit": _("Sit down"),
        "watch": _("Just watch"),
        "connecting": _("Connecting…"),
        "cutOff": _("The host is not answering. Your seat is kept, and we keep trying…"),
        "gone": _("The host has closed the table."),
        "tryAgain": _("Try again"),
        "atTable": _("At the table"),
        "watching": _("You are watching"),
        "leave": _("Leave"),
        "close": _("Close"),
        "cancel": _("Back"),
        "menu": _("Menu"),
        "rules": _("Rules"),
        "moves": _("Moves"),
        "score": _("Score"),
        "round": _("round"),
        "total": _("total"),
        "talk": _("Say"),
        "hand": _("Your hand"),
        "players": _("Players"),
        "stock": _("Stock"),
        "pile": _("Top card"),
        "dealer": _("dealer"),
        "away": _("away"),
        "out": _("out"),
        "tooMany": _("out if it ends now"),
        "pumba": _("¡Pumba!"),
        "catch": _("Catch"),
        "callNotDue": _("Call ¡Pumba! when you hold two cards, before you play one"),
        "held": _("One moment…"),
        "nameSuit": _("Name the suit"),
        "yourTurn": _("Your turn"),
        "takeBack": _("Take my seat back"),
        "nextRound": _("Next round"),
        "noCards": _("no cards left"),
        "seeResult": _("See the result"),
        "youWin": _("YOU WIN!"),
        "betterLuck": _("Better luck next time."),
        "rematch": _("Stay here for a rematch, if the host starts one."),
        "save": _("Save the match"),
        "language": _("Language"),
        "bell": _("Bell for your turn"),
        "tableTalk": _("Friends' messages"),
        "remarks": _("Bots talk"),
        "tipOffs": _("¡Pumba! reminders"),
        "autoPumba": _("Automatic ¡Pumba!"),
    }
