"""A match on this machine. Nothing moves until the person has answered, so nothing is a race."""

from pumba_core.analysis.explanation import Contrast
from pumba_core.commands import Play, SeatCommand
from pumba_core.view import Viewer
from pumba_tui.feeds.local import LocalFeed, hiding_hands
from pumba_tui.plain.questions import Action, Question, Words
from pumba_tui.plain.session import Session
from pumba_tui.plain.table import Build, LineTable
from pumba_tui.wording import coaching, plain, prompts
from pumba_tui.wording.language import _
from pumba_tui.wording.names import who
from pumba_tui.wording.text import capital

_NO_LIMIT = 10_000  # cells, for a hint


class LocalTable(LineTable):
    """Plays for one person, or for several who take turns at the keyboard."""

    def __init__(self, session: Session, feed: LocalFeed, *, gives_help: bool) -> None:
        self._is_shared = len(feed.timeline.people) > 1
        super().__init__(session, feed, is_shared=self._is_shared)
        self.feed, self._gives_help = feed, gives_help
        self._can_undo = gives_help and not self._is_shared
        self._is_watching = self._is_skipping = False

    async def play(self) -> None:
        """Play to the end of the match. Raises `Cancelled` or `EndOfInput`."""
        self.say(*plain.introduction(self.view), _("For the words that you can use, type help."))
        self.teller.tell_position()
        self.feed.open(self)
        while not self.view.is_over:
            self._hide_hand()
            if build := self._question():
                await self.ask(build)
            else:
                await self._let_it_move()
        if self._is_skipping:
            self.say(prompts.situation(self.view))

    async def _let_it_move(self) -> None:
        subject = self.subject()
        self.feed.shown()
        await self.console.until(lambda: self.subject() != subject)

    def _question(self) -> Build | None:
        view = self.view
        if self.sent or self._is_skipping:
            return None
        if view.is_round_over and self.rounds_read < view.round:
            return self.next_round if view.people_in else self._when_out
        if view.is_my_turn and not self.feed.has_forced_move():
            # Somebody else at the keyboard may want to catch one who plays again.
            is_own = self.down_to_one == view.seat
            is_stopped = is_own and self.may_want_to_catch(view.people_in)
            return self.chance_to_catch if is_stopped else self.turn
        if self.may_want_to_catch(view.people_in):
            return self.chance_to_catch
        is_next = view.turn in view.people_in and not view.is_my_turn
        return self._curtain if is_next else None

    def catcher(self) -> int | None:
        return next((seat for seat in self.view.catchers if seat in self.view.people_in), None)

    def words(self) -> Words:
        words = dict(super().words())
        words["table"] = self.teller.tell_players
        if self._gives_help:
            words |= {"hint": self._hint, "undo": self._undo}
        return words

    def explained(self) -> list[str]:
        words = super().explained()
        if self._gives_help:
            words.append("hint")
        return [*words, "undo"] if self._can_undo else words

    def send(self, command: SeatCommand) -> None:
        super().send(command)
        if self.sent:  # it is held while others may catch, and they have all had their chance
            self.let_go()

    # Several people.

    def _hide_hand(self) -> None:
        """Stop naming a person's cards once their turn is over, as the keyboard may pass on."""
        view = self.view
        if self._is_shared and not view.is_my_turn:
            viewer = hiding_hands(view.people_in)
            if viewer.seat != view.seat:
                self.feed.look_as(viewer)
                self.wants_to_call = False

    def _curtain(self) -> Question[Action]:
        def lift() -> None:
            self.feed.look_as(Viewer(self.view.turn))
            self.teller.tell_hand()

        name = who(self.view, self.view.turn or 0)
        line = _("{name}, press Enter when only you can hear.", name=name)
        return Question([line], {_("Show my cards"): lift}, lift, is_listed=False)

    # Being out.

    def _when_out(self) -> Question[Action]:
        def skip() -> None:
            self._is_skipping = True
            self.feed.rush()

        def watch() -> None:
            self._is_watching = True
            self.go_on()

        label = _("Next round") if self._is_watching else _("Watch the rest")
        choices: dict[str, Action] = {_("Skip to the result"): skip, label: watch}
        if self._can_undo:
            choices[_("Undo")] = self._undo
        return Question([], choices, watch if self._is_watching else None)

    # Help.

    async def _hint(self) -> None:
        with self.session.thinking():
            await self._give_hint()

    async def _give_hint(self) -> None:
        view, coach, was_assisted = self.view, self.session.coach, self.feed.timeline.is_assisted
        if view.seat is None or not view.is_my_turn:
            self.say(_("A hint is for your own turn"))
        elif found := await self.feed.hint(view.seat, coach):
            move = found[1].move
            if view.can_catch:
                self.say(_("Catch first!"))
            if contrast := Contrast.of(*found):
                names, reason = [p.player.name for p in view.places], await coach.reason(contrast)
                self.say(coaching.hint(contrast, reason, names, _NO_LIMIT, ""))
            else:
                self.say(f"{capital(coaching.move_name(move))}. {_('It is your only move.')}")
            if isinstance(move, Play) and move.call and not self.offered.call.is_lit:
                self.call()
            if not was_assisted:
                self.say(_("With a hint, this match is not rated."))

    def _undo(self) -> None:
        seat, was_out = self.view.seat, not self.view.am_i_in
        was_assisted = self.feed.timeline.is_assisted
        if not self._can_undo or seat is None:
            self.say(_("Undo is for one person against bots"))
        elif not self.feed.undo(seat):
            self.say(_("There is nothing to undo"))
        else:
            self.teller.start_again()
            self.wants_to_call = self._is_watching = False
            self.rounds_read = self.view.round - 1
            self.say(_("Your last move is undone"))
            if was_out and not was_assisted:
                self.say(_("Your loss stands. From here on, this is practice."))
            elif not was_assisted:
                self.say(_("With an undo, this match is not rated."))
            self.teller.tell_hand()
