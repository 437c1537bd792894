"""The words that a phone's page needs before any message comes."""

from pumba_core.bots import BUILT_IN, CAST
from pumba_core.card_rules import MAX_CARD_POINTS
from pumba_core.cards import ALL_NUMBERS, Card, number_code
from pumba_core.presets import PRESETS
from pumba_core.rule_settings import CARD_FIELDS, card_setting, setting_values
from pumba_tui.match.messages import COLOURS, FACES
from pumba_tui.match.speed import SPEEDS
from pumba_tui.wording.bots import bot_name, level_name
from pumba_tui.wording.language import LANGUAGES, _
from pumba_tui.wording.names import card_name, number_name, points_label, preset_name
from pumba_tui.wording.online import TURN_TIMES, clock_name, colour_name, face_name, phrases
from pumba_tui.wording.preferences import choice_label
from pumba_tui.wording.rule_settings import OF_THE_DEAL, OF_THE_PLAY, setting_name, value_label


def page_words() -> dict[str, object]:
    cards = {card.value: {"name": card_name(card)} for card in Card}
    return {
        "texts": _texts()
        | _for_a_screen_reader()
        | _about_people()
        | _for_the_owner()
        | _of_a_review(),
        "phrases": phrases(),
        "cards": cards,
        "languages": LANGUAGES,
        "faces": {face: face_name(face) for face in FACES},
        "colours": {colour: colour_name(colour) for colour in COLOURS},
        "bots": {
            bot: f"{bot_name(bot)} ({level_name(bot)})" if bot in CAST else bot_name(bot)
            for bot in BUILT_IN
        },
        "presets": [(name, preset_name(name), rules.target) for name, rules in PRESETS.items()],
        "numbers": [(number_code(number), number_name(number)) for number in ALL_NUMBERS],
        "points": {n: points_label(n) for n in range(MAX_CARD_POINTS + 1)},
        "cardFields": [_setting(field, card_setting(1, field)) for field in CARD_FIELDS],
        "houseRules": [_setting(name, name) for name in (*OF_THE_DEAL, *OF_THE_PLAY)],
        "clocks": [(seconds, clock_name(seconds)) for seconds in TURN_TIMES],
        "speeds": [(speed, choice_label(speed)) for speed in SPEEDS],
    }


def _setting(name: str, like: str) -> tuple[str, str, list[tuple[object, str]]]:
    values = [(each, value_label(name, each)) for each in setting_values()[like]]
    return name, setting_name(name), values


def _texts() -> dict[str, str]:
    return {
        "hello": _("Welcome"),
        "name": _("Your name"),
        "sit": _("Sit down"),
        "watch": _("Just watch"),
        "connecting": _("Connecting…"),
        "cutOff": _("The host is not answering. Your seat is kept, and we keep trying…"),
        "notHere": _("This table is not open at this address now. We keep trying…"),
        "gone": _("The host has closed the table."),
        "tryAgain": _("Try again"),
        "atTable": _("At the table"),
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
        "away": _("away"),
        "out": _("out"),
        "tooMany": _("out if it ends now"),
        "pumba": _("¡Pumba!"),
        "catch": _("Catch"),
        "callTooLate": _("Too late to call: the card has been played"),
        "tapAgain": _("It is your turn now: tap again"),
        "notSent": _("No connection: that was not sent"),
        "drawn": _("just drawn"),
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


def _for_a_screen_reader() -> dict[str, str]:
    return {
        "handIs": _("Your hand: {cards}", cards="{name}"),
        "youDrew": _("Just drawn: {cards}", cards="{name}"),
        "oneLeft": _("{name} has one card left", name="{name}"),
        "willCall": _("You will call ¡Pumba! with your next card"),
        "wontCall": _("You will not call"),
        "secondsLeft": _("{n} seconds left", n="{name}"),
        "nextRoundIn": _("Next round in {n} seconds", n="{name}"),
    }


def _about_people() -> dict[str, str]:
    return {
        "noAnswer": _("The host is not answering. We keep trying…"),
        "look": _("Your face and colour"),
        "profile": _("Name and face"),
        "face": _("Face"),
        "colour": _("Colour"),
        "done": _("Done"),
        "join": _("Join in"),
        "askSeat": _("Ask for a seat"),
        "changePhone": _("Change phone"),
        "linkMeans": _("Scan this with the other phone. Whoever opens it gets your seat."),
        "linkAsk": _("This is the private link of {name}", name="{name}"),
        "linkMoves": _("Using it brings that seat, and its cards, to this browser. It works once."),
        "linkSeated": _(
            "This browser is {name}'s. If you use the link here, that person stays at the table, "
            "and has to ask the host for that seat from another phone.",
            name="{name}",
        ),
        "linkOwner": _("This browser is the host's, so open the link in another one."),
        "iAm": _("I am {name}", name="{name}"),
        "notNow": _("Not now"),
        "board": _("the board"),
        "beenHere": _("Have you played here before?"),
        "no": _("No"),
        "ownerLeaves": _("The table stays yours. Somebody who has played here fills in."),
        "otherTab": _("Your seat has been taken up from another window."),
        "playHere": _("Play here"),
        "startAgain": _("Start again"),
        "leaveAsk": _("Leave the table?"),
        "leaveMeans": _("The others will be told that you have left."),
        "youLeft": _("You have left the table."),
        "comeBack": _("Come back"),
        "lastResult": _("Last result"),
        "nextBegun": _("The next match has begun"),
        "keepReading": _("Keep reading"),
        "toTable": _("To the table"),
        "asText": _("Copy as text"),
        "logMeans": _("Paste it into a file named pumba.jsonl, which Pumba can replay."),
        "copy": _("Copy"),
        "copied": _("Copied"),
        "copyByHand": _("It is selected: copy it with your browser's menu"),
    }


def _for_the_owner() -> dict[str, str]:
    return {
        "start": _("Start now"),
        "invite": _("Invite"),
        "inviteMeans": _("Send this address to your guests, wherever they are."),
        "share": _("Send…"),
        "seats": _("Seats"),
        "addBot": _("Add a bot"),
        "moveUp": _("Move {name} up", name="{name}"),
        "remove": _("Remove"),
        "settings": _("Settings"),
        "target": _("Target"),
        "houseRules": _("House rules"),
        "startFrom": _("Start from"),
        "trying": _("Trying these rules with bots…"),
        "saveAs": _("Save as"),
        "saveRules": _("Save"),
        "saved": _("Saved in this browser"),
        "presetName": _("A preset has that name already."),
        "targetRange": _("The target has to be a whole number from 10 to 1000."),
        "loseAsk": _("Lose your changes?"),
        "loseMeans": _("The table's rules are not saved, and these would take their place."),
        "lose": _("Lose them"),
        "replaceAsk": _("Replace {name}?", name="{name}"),
        "replaceMeans": _("Other rules are saved under that name, and would be lost."),
        "replace": _("Replace"),
        "savedRules": _("Saved rules"),
        "nameTaken": _("Other rules have that name already."),
        "rename": _("Rename"),
        "deleteAsk": _("Delete {name}?", name="{name}"),
        "delete": _("Delete"),
        "rulesLine": _("Rules as one line"),
        "lineMeans": _("Send your line to another family, or paste theirs here."),
        "useLine": _("Use this line"),
        "clock": _("Time for a move"),
        "speed": _("Speed"),
        "pause": _("Pause the match"),
        "goOn": _("Go on with the match"),
        "earlier": _("Earlier matches"),
        "match": _("Match {n}", n="{name}"),
    }


def _of_a_review() -> dict[str, str]:
    return {
        "reviewing": _("The coach is going over your match…"),
        "review": _("How you played"),
        "backToResult": _("Back to the result"),
        "numbers": _("Numbers"),
        "skipToResult": _("Skip to the result"),
    }
