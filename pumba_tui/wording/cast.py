"""Who the characters are, and what they say. All of them are bots."""

from typing import Literal, NamedTuple

from pumba_tui.wording.language import template

Occasion = Literal["attacks", "suffers", "draws", "is_caught", "catches", "goes_out", "is_out"]


class Voice(NamedTuple):
    """A line about a character, one for each `Occasion`, and one for winning the match."""

    about: str
    attacks: str  # `count` is how many cards have to be drawn
    suffers: str
    draws: str
    is_caught: str
    catches: str
    goes_out: str
    is_out: str
    wins: str


VOICES = {
    "pepin": Voice(
        about=template("Nine years old. Gets so excited that he forgets to call."),
        attacks=template("{count} for you! Ha, ha!"),
        suffers=template("Not fair!"),
        draws=template("They don't fit in my hand!"),
        is_caught=template("I was just about to say it!"),
        catches=template("I saw you! I saw you!"),
        goes_out=template("Mum, I won one!"),
        is_out=template("I wanted my tea anyway."),
        wins=template("I beat the grown-ups!"),
    ),
    "manolo": Voice(
        about=template("Runs the bar. Spends a wild the moment he can."),
        attacks=template("{count} more, on the house!"),
        suffers=template("I never ordered these."),
        draws=template("Keep them coming..."),
        is_caught=template("I had my eye on the coffee."),
        catches=template("Nobody leaves without paying."),
        goes_out=template("Table cleared!"),
        is_out=template("Back behind the bar, then."),
        wins=template("This round is on me!"),
    ),
    "remedios": Voice(
        about=template("Saves everything. Would rather draw than part with a wild."),
        attacks=template("It hurts me more than you, dear."),
        suffers=template("At my age, doing this to me!"),
        draws=template("They'll come in handy."),
        is_caught=template("This head of mine..."),
        catches=template("I'm old, dear, not deaf."),
        goes_out=template("There's life in the old girl yet."),
        is_out=template("My programme is starting anyway."),
        wins=template("Now, who wants a biscuit?"),
    ),
    "lola": Voice(
        about=template("A dancer who can't keep still. Changes suit whenever she can."),
        attacks=template("{count}, with a flourish!"),
        suffers=template("You're treading on my dress."),
        draws=template("What a fan I'm getting!"),
        is_caught=template("I missed the beat."),
        catches=template("No song from you, darling?"),
        goes_out=template("And that's how it's done. Olé!"),
        is_out=template("I'll take my bow now."),
        wins=template("Applause, please!"),
    ),
    "curro": Voice(
        about=template("A bandit from the hills. His attacks are for whoever is winning."),
        attacks=template("Stand and deliver!"),
        suffers=template("I won't forget this."),
        draws=template("Some loot this is."),
        is_caught=template("An ambush!"),
        catches=template("Halt! Who goes there so quietly?"),
        goes_out=template("And away I gallop."),
        is_out=template("Back to the hills."),
        wins=template("The hills have a new king."),
    ),
    "fermin": Voice(
        about=template("The night watchman. Never misses a call, his own or yours."),
        attacks=template("{count}, by way of a fine."),
        suffers=template("Assaulting an officer!"),
        draws=template("More cards than I have keys."),
        is_caught=template("I must have nodded off."),
        catches=template("Nothing gets past me."),
        goes_out=template("Twelve o'clock, and all's well."),
        is_out=template("That's the end of my shift."),
        wins=template("Order is restored."),
    ),
    "amparo": Voice(
        about=template("A book-keeper. Counts every card, and sheds points first."),
        attacks=template("{count}, charged to your account."),
        suffers=template("An unforeseen expense."),
        draws=template("This is over budget."),
        is_caught=template("A clerical error."),
        catches=template("Your books don't add up."),
        goes_out=template("Balance: zero."),
        is_out=template("I'm filing for bankruptcy."),
        wins=template("Just as I had worked out."),
    ),
    "severo": Voice(
        about=template("A retired notary. Forgets nothing, and sticks to the suit."),
        attacks=template("{count}. Sign here."),
        suffers=template("Let my protest be recorded."),
        draws=template("So much paperwork."),
        is_caught=template("Strike that from the record."),
        catches=template("You did not call. I so attest."),
        goes_out=template("Signed and sealed."),
        is_out=template("I shall appeal."),
        wins=template("The matter is closed."),
    ),
}
