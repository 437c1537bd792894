"""A seat at a table: tells what happens, asks what the presenter offers, and sends the answer."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core import refusals
from pumba_core.cards import SUITS, Suit, without
from pumba_core.commands import Catch, Draw, Pass, Play, SeatCommand
from pumba_core.options import is_call_due
from pumba_core.seen import SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.feeds.protocol import News
from pumba_tui.feeds.seat import SeatFeed
from pumba_tui.match.messages import Call, Refused
from pumba_tui.match.notices import Announcement, MatchFailed
from pumba_tui.plain import vocabulary
from pumba_tui.plain.console import Outdated
from pumba_tui.plain.questions import Action, Question, Words, answer, perform
from pumba_tui.plain.session import Session
from pumba_tui.plain.teller import Teller
from pumba_tui.presenter.table import (
    Control,
    NameSuit,
    Online,
    Preferences,
    Presentation,
    present,
)
from pumba_tui.system.tasks import report
from pumba_tui.wording import narration, plain, prompts
from pumba_tui.wording.language import _
from pumba_tui.wording.names import card_name, who
from pumba_tui.wording.notices import sentence

Build = Callable[[], Question[Action]]


class LineTable:
    """What a match on this machine and one in a room have in common."""

    def __init__(self, session: Session, feed: SeatFeed, *, is_shared: bool = False) -> None:
        self.session, self.console, self.say = session, session.console, session.say
        self._feed = feed
        self.teller = Teller(
            session, feed.view, lambda: feed.story, is_player=True, is_shared=is_shared
        )
        self.wants_to_call = False
        self.rounds_read = 0
        self.down_to_one: int | None = None  # a seat, until the chance to catch it is let go
        self.sent: SeatCommand | None = None  # and nothing has come of it yet
        self._naming: Play | None = None  # waits for its suit
        self.has_just_drawn = self._has_heard_top = False
        self._asked: object = None

    @property
    def view(self) -> TableView:
        return self._feed.view()

    # What each kind of table supplies.

    def online(self) -> Online | None:
        return None

    def catcher(self) -> int | None:
        """Return another seat at this keyboard that may catch now."""
        return None

    def subject(self) -> object:
        """Return what a question is about. When that changes, the question is asked afresh."""
        return (
            self._feed.position,
            self.view.seat,
            self.sent,
            self._naming,
            self.down_to_one,
            self.rounds_read,
        )

    def words(self) -> Words:
        return {
            **self.teller.words(),
            "draw": partial(self._draw_or_pass, Draw),
            "pass": partial(self._draw_or_pass, Pass),
            "pumba": self.call,
            "catch": self.catch,
            "hint": lambda: self.say(_("There are no hints at this table")),
            "undo": lambda: self.say(_("There is no undo at this table")),
            "help": lambda: self.say(*plain.help_lines([*self.explained(), "repeat", "leave"])),
        }

    def explained(self) -> list[str]:
        """Return the words that the help explains."""
        return ["draw", "pumba", "catch", *self.teller.words()]

    # What the feed calls.

    def present(self, frames: Sequence[Frame]) -> None:
        view, first = self.view, frames[0].event
        self.teller.tell_move(frames)
        own_draws = [f for f in frames if isinstance(f.event, ev.CardDrawn)]
        if own_draws or not is_call_due(view.hand) or view.is_round_over:
            self.wants_to_call = False
        self.has_just_drawn = all(narration.is_turn_draw(frame.event) for frame in frames)
        told = [frame.event for frame in frames if not isinstance(frame.event, ev.TurnStarted)]
        self._has_heard_top = self.has_just_drawn or isinstance(told[-1], ev.CardPlayed)
        self.down_to_one = narration.down_to_one(frames)
        is_bystander = isinstance(first, ev.PlayerCaught) and first.seat != view.seat
        if not is_bystander:  # to whom a catch makes no difference: a held move still goes ahead
            self.sent = self._naming = None
        elif isinstance(self.sent, Catch):
            self.sent = None
        if frames[-1].event == ev.TurnStarted(view.turn or 0) and view.is_my_turn:
            self.ring()
        self.console.wake()

    def jump(self, view: TableView, story: Iterable[tuple[int, SeenEvent]] | None = None) -> None:
        if story is not None:  # or else it is the same position, through other eyes
            self.sent = self._naming = None
            self.down_to_one = view.catchable
            self.has_just_drawn = self._has_heard_top = False
        self.console.wake()

    def hear(self, news: News) -> None:
        match news:
            case Refused():
                self.sent = None
                self.refuse(prompts.refused(news.kind, self.view))
            case MatchFailed(error):
                report(error)
            case _ if isinstance(news, Announcement):
                self.say(sentence(news))
        self.console.wake()

    # Asking.

    async def ask(self, build: Build, *, is_quiet: bool = False) -> None:
        """Ask a question, unless it has been asked already, and do what its answer says."""
        subject = self.subject()
        was_asked, self._asked = subject == self._asked, subject
        if not (was_asked or is_quiet):
            question = build()
            self.teller.flush()
            if self._has_heard_top:  # a moment ago, and it must not be said twice on every turn
                top, self._has_heard_top = plain.top_card(self.view), False
                question.lines = [line for line in question.lines if line != top]
            question.say(self.console)
        with suppress(Outdated):
            words: Words = (
                {**self.words(), "back": self._change_card} if self._naming else self.words()
            )
            chosen = await answer(self.console, build, words, lambda: self.subject() != subject)
            await perform(chosen)

    def ask_again(self) -> None:
        self._asked = None

    def ring(self) -> None:
        if self.session.profile.settings.bell:
            self.console.ring()

    @property
    def offered(self) -> Presentation:
        settings = self.session.profile.settings
        preferences = Preferences(settings.tip_offs, settings.auto_pumba, self.wants_to_call)
        return present(self.view, preferences, self.online(), self.catcher())

    @property
    def can_move(self) -> bool:
        offered = self.offered
        return offered.draw.is_live or any(control.is_live for control in offered.cards.values())

    def turn(self) -> Question[Action]:
        """Return the question of a turn. What may come and go is last, so no number changes."""
        if self._naming:
            return self._suit_question(self._naming)
        view, offered = self.view, self.offered
        choices: dict[str, Action] = {
            plain.card_choice(view, card): partial(self.act, offered.cards[card])
            for card in self.teller.in_order(offered.cards)
            if offered.cards[card].is_live
        }
        is_call_offered = bool(choices and offered.call.intent) and self._has_tip_offs
        if offered.draw.is_live:
            choices[offered.draw.label] = partial(self.act, offered.draw)
        if is_call_offered:
            choices[_("Call ¡Pumba!")] = self.call
        if offered.catch.is_lit and view.catchable is not None:
            choices[_("Catch {name}", name=who(view, view.catchable))] = self.catch
        lines = [plain.top_card(view), offered.prompt.text]
        return Question(lines, choices, understand=self.understand_card)

    @property
    def _has_tip_offs(self) -> bool:
        return self.session.profile.settings.tip_offs

    def may_want_to_catch(self, catchers: Iterable[int]) -> bool:
        """Return whether to stop for a catch. With no reminders, a stop must give nothing away."""
        if self.down_to_one is None or set(catchers) <= {self.down_to_one}:
            return False
        return self.offered.catch.is_lit or not self._has_tip_offs

    def chance_to_catch(self) -> Question[Action]:
        name = who(self.view, self.down_to_one or 0)
        catch = {_("Catch {name}", name=name): self.catch}
        if self._has_tip_offs:
            return Question(
                [prompts.missed_call(name, None)], catch | {_("Let it go"): self.let_go}
            )
        lines = [_("Press Enter to go on.")]
        return Question(lines, {_("Go on"): self.let_go, **catch}, self.let_go, is_listed=False)

    def next_round(self) -> Question[Action]:
        lines, go_on = [_("Press Enter for the next round.")], self.go_on
        return Question(lines, {_("Next round"): go_on}, go_on, is_listed=False)

    def _suit_question(self, play: Play) -> Question[Action]:
        def understand(typed: list[str]) -> Action | None:
            suit = vocabulary.suit_in(typed)
            return partial(self._play, play, suit) if suit else None

        rest = without(self.view.hand, play.card)
        choices: dict[str, Action] = {
            plain.suit_choice(suit, rest): partial(self._play, play, suit) for suit in SUITS
        }
        line = _("Name the suit for {card}", card=card_name(play.card))
        return Question([line], choices, understand=understand)

    def understand_card(self, typed: list[str]) -> Action | None:
        """Return the play of the card that was typed. A bare number is a choice, never a card."""
        if "".join(typed).isdecimal() or not (described := vocabulary.card_in(typed)):
            return None
        cards = self.offered.cards
        held = [card for card in self.teller.in_order(cards) if described.fits(card)]
        playable = [card for card in held if cards[card].is_live]
        if len(playable) > 1:
            return lambda: self.say(_("Which one: {cards}?", cards=plain.either(playable)))
        if not held:
            return partial(self.refuse, _("You have no such card"))
        return partial(self.act, cards[(playable or held)[0]], described.named)

    # Acting.

    def act(self, control: Control, named: Suit | None = None) -> None:
        """Carry out a control's intent, or say why it has none."""
        match control.intent:
            case None:
                self.refuse(control.refusal)
            case NameSuit(play) if named:
                self._play(play, named)
            case NameSuit(play):
                self._naming = play
            case Play() | Draw() | Pass() | Catch() as command:
                self.send(command)
            case request:
                self._feed.submit(request)

    def _play(self, play: Play, suit: Suit) -> None:
        self._naming = None
        self.send(replace(play, suit=suit, call=self.offered.call.is_lit))

    def _change_card(self) -> None:
        self._naming = None

    def send(self, command: SeatCommand) -> None:
        self.sent = command
        self._feed.submit(command)

    def refuse(self, reason: str) -> None:
        self.say(reason)
        self.ask_again()

    def _draw_or_pass(self, wanted: type[Draw | Pass]) -> None:
        control = self.offered.draw
        if isinstance(control.intent, Draw | Pass) and not isinstance(control.intent, wanted):
            refusal = refusals.CannotDraw if wanted is Draw else refusals.MustDraw
            control = Control(refusal=prompts.refusal_reason(refusal))
        self.act(control)
        raise Outdated  # or, after a refusal, the question would not be asked again

    def call(self) -> None:
        """Make the call with the next card. Unlike the button, saying it twice is no denial."""
        control = self.offered.call
        if not control.intent:
            self.say(control.refusal)
            return
        self.wants_to_call = True
        self._feed.submit(Call(True))
        self.say(_("You will call ¡Pumba! with your next card"))

    def catch(self) -> None:
        if (control := self.offered.catch).intent:
            self.act(control)
        else:
            self.say(control.refusal)

    def let_go(self) -> None:
        self.down_to_one = None
        self._feed.want_time_to_catch(False)

    def go_on(self) -> None:
        self.rounds_read = self.view.round
        self._feed.next_round(self.view.round)
