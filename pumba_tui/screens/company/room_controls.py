"""What a lobby, a table and a result all offer of their room: its news, its menu, and leaving."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pumba_tui.feeds.room import RoomClient, keep_copy
from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.pick import Pick
from pumba_tui.kit.shell import Shell
from pumba_tui.match import messages
from pumba_tui.net.address import private_link
from pumba_tui.screens import destinations as to
from pumba_tui.screens.company.profile_form import ProfileForm
from pumba_tui.screens.play.results import MatchEnd
from pumba_tui.wording import company
from pumba_tui.wording import people as words
from pumba_tui.wording.language import _
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.text import short_name

Choices = dict[str, Callable[[], None]]


class RoomControls:
    def __init__(self, app: Shell, client: RoomClient) -> None:
        self._app, self._client, self.say = app, client, client.say
        self.people = client.inbox.latest(messages.People)  # None at the table of a 1.0 host

    @property
    def is_owner(self) -> bool:
        return bool(self._client.inbox.room and self._client.inbox.room.is_owner)

    @property
    def request(self) -> messages.Request | None:
        """The oldest request that the owner has yet to answer."""
        return next(iter(self.people.requests), None) if self.people else None

    def hear(self, post: object) -> None:
        match post:
            case messages.People():
                self._take_people(post)
            case messages.LastResult(view) if view.seat is not None:
                self._last_log(post)
            case messages.Declined(reason):
                self._app.announce(words.declined(reason))
            case messages.Outdated(name):
                self._app.announce(words.outdated(name))
            case messages.Link(key):
                from pumba_tui.screens.company.invitation import PrivateLink

                self._app.push_screen(PrivateLink(private_link(self._client.address, key)))

    def allow(self) -> None:
        if self.request:
            self.say(messages.Answer(self.request.id, is_allowed=True))

    def open_menu(self, more: Choices | None = None) -> None:
        """Offer all that this client can do in the room now."""
        choices = {**self._answers(), **(more or {}), **self._own_choices()}
        if last := self._client.inbox.latest(messages.LastResult):
            choices[_("The last result")] = partial(self._show_result, last)
        if not choices:
            self._app.mention(_("There is nothing to change at this table."))
            return
        menu = Pick(_("This table"), {label: label for label in choices}, "wide", self._summary())
        self._app.push_screen(menu, lambda label: choices[label]() if label else None)

    def leave(self, then: Callable[[], object]) -> None:
        """Ask before leaving or, for the owner, whether to close for now or for good."""

        def answered(answer: int | None) -> None:
            if answer is not None and (way := ways[answer]) is not None:
                for message in way:
                    self.say(message)
                then()

        ways: list[list[messages.FromGuest] | None]
        if self.is_owner and self.people and self.people.is_served:
            text = _("It stays open without you, unless you close it for good, with its score.")
            question = Question(
                _("Leave the table?"), text, _("Stay"), _("Leave"), _("Close for good")
            )
            ways = [None, [], [messages.Close()]]
        elif self.is_owner:
            text = _(
                "For now, your guests wait, and Continue brings everything back. "
                "For good, they are sent away and the evening's score is lost."
            )
            question = Question(_("Close the table?"), text, _("Stay"), _("For now"), _("For good"))
            ways = [None, [], [messages.Close()]]
        else:
            text = _("The others are told, and play on. Join again to come back.")
            question = Question(_("Leave the table?"), text, _("Leave"), _("Stay"))
            ways = [[messages.Goodbye()], None]
        self._app.push_screen(question, answered)

    def _take_people(self, people: messages.People) -> None:
        before, self.people = self.people, people
        told = words.news(before, people) * (people.stage != "lobby")  # a lobby lists them
        if before and people.is_declined and not before.is_declined:
            told.append(words.own_request(people))
        how = _("Allow it with {key}.", key=self._app.keys.sign("allow"))
        new = (each for each in people.requests if not (before and each in before.requests))
        told += [f"{words.request(each)}. {how}" for each in new if people.stage != "lobby"]
        for line in told:
            self._app.mention(line)

    def _summary(self) -> str:
        if not (people := self.people):
            return ""
        lines = [words.who_is_here(people), company.matches_won(people.score)]
        return "\n".join(filter(None, [*lines, words.own_request(people)]))

    def _answers(self) -> Choices:
        choices: Choices = {}
        for request in self.people.requests if self.people else ():
            for label, is_allowed in ((_("Allow"), True), (_("Refuse"), False)):
                answer = partial(self.say, messages.Answer(request.id, is_allowed))
                choices.setdefault(f"{label}: {words.request(request)}", answer)
        return choices

    def _own_choices(self) -> Choices:
        if not (people := self.people):
            return {}
        said: dict[str, messages.FromGuest] = {
            words.claim(people, name): messages.AskSeat(name) for name in people.claimable
        }
        if people.asked:
            said = {
                _("Stop asking for {name}", name=short_name(people.asked, 20)): messages.AskSeat(
                    None
                )
            }
        if (me := people.me) and not me.sits_out:
            said[_("Sit out the next match")] = messages.SitOut(True)
        elif not people.is_full and (me or not self.is_owner):
            said[_("Play the next match")] = messages.SitOut(False)
        for heir in people.members if self.is_owner and people.is_served else ():
            if heir.presence == "here" and heir.name != people.own:
                said[_("Make {name} the host", name=short_name(heir.name, 20))] = messages.HandOn(
                    heir.name
                )
        if me and (people.is_served or not self.is_owner):
            said[_("Move my seat to another phone…")] = messages.AskLink()
        choices: Choices = {label: partial(self.say, message) for label, message in said.items()}
        if me:
            may_rename = people.stage != "match" or me.seat is None
            label = _("My name, face and colour…") if may_rename else _("My face and colour…")
            choices[label] = partial(self._edit_profile, me, may_rename)
        return choices

    def _edit_profile(self, me: messages.Member, may_rename: bool) -> None:
        form = ProfileForm(me, may_rename=may_rename)
        self._app.push_screen(form, lambda new: self.say(new) if new else None)

    def _last_log(self, last: messages.LastResult) -> Path | None:
        if own := self._client.saved_at(is_last=True):
            return own
        kept = keep_copy(self._app.profile.games, last.log, is_watched=last.view.seat is None)
        if isinstance(kept, Path):
            return kept
        self._app.announce(sentence(kept))
        return None

    def _show_result(self, last: messages.LastResult) -> None:
        ours = [] if last.view.seat is None else [last.view.seat]
        result = to.Result(last.view, self._last_log(last), ours, False, is_earlier=True)
        self._app.push_screen(MatchEnd(result))
