"""Waiting for a match in a room."""

from contextlib import suppress
from functools import partial

from pumba_tui.match import messages
from pumba_tui.match.connection import Post
from pumba_tui.match.notices import Announcement
from pumba_tui.plain.console import EndOfInput, Outdated
from pumba_tui.plain.questions import Action, Question, Words, answer, perform
from pumba_tui.plain.room import RoomLines
from pumba_tui.plain.session import Session
from pumba_tui.presenter.room import who_is_here
from pumba_tui.wording import plain
from pumba_tui.wording.language import _
from pumba_tui.wording.notices import sentence


class Lobby:
    def __init__(self, session: Session, room: RoomLines) -> None:
        self._console, self._say, self._room = session.console, session.say, room
        self._has_table = False
        self._said: list[str] = []

    async def wait(self) -> None:
        """Return when a match's table has come. Raises `CannotGoOn`, `LeftRoom` or `EndOfInput`."""
        room = self._room
        room.client.inbox.listen(self._take)
        await self._console.until(lambda: room.latest or room.turned_away)
        while not self._has_table:
            room.check_is_welcome()
            try:
                await self._ask()
            except EndOfInput:
                if room.state.you is not None or self._console.is_terminal:
                    raise
                # A spectator has nothing to answer, and so waits for the match.
                await self._console.until(lambda: self._has_table or room.turned_away)

    async def _ask(self) -> None:
        subject, question = self._subject(), self._question()
        if question.choices:
            question.say(self._console)
        with suppress(Outdated):
            await perform(
                await answer(
                    self._console, self._question, self._words(), lambda: self._subject() != subject
                )
            )
        await self._room.until_heard()

    def _subject(self) -> object:
        room = self._room
        return self._has_table, room.turned_away, room.is_cut_off, list(self._question().choices)

    def _words(self) -> Words:
        room = self._room
        return {
            **room.words(),
            "players": lambda: self._say(who_is_here(room.shown)),
            "scores": lambda: self._say(room.shown.score or _("No match has been won yet.")),
            "rules": lambda: self._say(
                *plain.rules_in_full(room.state.rules, room.state.rules_name)
            ),
            "help": lambda: self._say(*plain.help_lines(["rules", "table", "repeat", "leave"])),
        }

    def _question(self) -> Question[Action]:
        room = self._room
        state, shown = room.state, room.shown
        if state.stage is not messages.Stage.LOBBY or room.is_cut_off:
            return Question([_("Connecting…")])
        if state.me and state.me.is_reading:
            read = partial(room.send, messages.RulesRead())
            lines = [_("Press Enter when you are ready to play.")]
            return Question(lines, {_("Ready to play"): read}, read, is_listed=False)
        if not state.is_in_charge:
            return Question([shown.status])
        choices = room.choices_of(shown.host_offers)
        for label, action in room.lobby_choices().items():
            choices[label] = partial(room.in_menu, action)
        return Question([], {**choices, _("Table"): room.open_menu})

    def _take(self, post: Post) -> None:
        if isinstance(post, messages.Snapshot):
            self._has_table = True
            self._room.client.inbox.hand_back(post)
        elif not self._room.hear(post) and isinstance(post, Announcement):
            self._say(sentence(post))
        if isinstance(post, messages.RoomState) and post.stage is messages.Stage.LOBBY:
            self._tell_changes()
        self._console.wake()

    def _tell_changes(self) -> None:
        shown, state = self._room.shown, self._room.state
        lines = [shown.terms, shown.changes, shown.host, shown.score, who_is_here(shown)]
        lines += [shown.own_request or shown.standing, shown.status]
        if shown.likely_claim or (state.claimable and state.you is None and state.asked is None):
            lines.append(_("If one of those who are away is you, ask for the seat under Table."))
        self._say(*(line for line in lines if line not in self._said))
        self._said, self._room.terms_said = lines, shown.terms + shown.changes
