"""The host's lobby: the invitation, and the seats to arrange."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup

from pumba_core.bots import CAST, LEVELS
from pumba_core.players import Player
from pumba_core.rules import MAX_PLAYERS
from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.forms import Push, Words
from pumba_tui.kit.pick import Pick
from pumba_tui.kit.row_list import RowList
from pumba_tui.match import messages
from pumba_tui.match.connection import Post
from pumba_tui.match.notices import AddressChanged
from pumba_tui.net.address import CannotListen, Endpoint, listen_on
from pumba_tui.net.networks import networks
from pumba_tui.screens import destinations as to
from pumba_tui.screens.company.invitation import QrCode, how_to_join, no_phone_can_join
from pumba_tui.screens.company.lobby import Lobby
from pumba_tui.screens.company.table_form import TableForm
from pumba_tui.wording import company
from pumba_tui.wording import people as words
from pumba_tui.wording.bots import bot_blurb, bot_name
from pumba_tui.wording.language import _, template
from pumba_tui.wording.text import pad, short_name, shorten


class HostLobby(Lobby):
    HEADING = template("Your table is open")
    AUTO_FOCUS = ".buttons Push"

    def __init__(self, lobby: to.Lobby) -> None:
        super().__init__(lobby, "invitation")
        self._hosting, self._has_failed = lobby.hosting, False
        self._seating: messages.Seating | None = None
        self._code, self._address = QrCode(lobby.client.address), Words(classes="address")
        self._open = Push(_("Open it to my Wi-Fi"), self._open_to_network)
        self._allow = Push(_("Allow"), self.action_allow)
        self._advice = Words(classes="advice")
        self._status.add_class("status")
        self._seats = RowList[int]([], self._describe, _("Nobody yet."))

    @property
    def _players(self) -> tuple[Player, ...]:
        return self._seating.players if self._seating else ()

    def body(self) -> ComposeResult:
        changes = HorizontalGroup(
            Push("↑", partial(self._move, -1)),
            Push("↓", partial(self._move, 1)),
            Push(_("Remove"), self._remove),
            Push(_("Add a bot"), self._offer_bots),
            classes="changes",
        )
        yield self._address
        yield HorizontalGroup(
            self._code,
            VerticalGroup(
                self._advice, self._allow, self._open, self._seats, changes, self._status
            ),
        )

    def buttons(self) -> list[Push]:
        has_others = self._hosting is not None and len(self._hosting.addresses) > 1
        others = [Push(_("Other network"), self._next_network)] * has_others
        return [
            Push(_("Start now"), partial(self.room.say, messages.Start())),
            Push(_("Copy") if self.is_tight else _("Copy address"), self._copy),
            *others,
            Push(_("Table") + "…", self.action_table),
            Push(_("Close"), self.action_back),
        ]

    def action_table(self) -> None:
        self.room.open_menu({_("Rules, clock and speed…"): self._edit_settings})

    def _edit_settings(self) -> None:
        if self._seating and self.room.people:
            self.app.push_screen(TableForm(self._seating, self.room.people, self.room.say))

    def on_resize(self) -> None:
        self._advise()

    def action_back(self) -> None:
        people = self.room.people
        if people and (
            people.is_served or people.score or any(m.name != people.own for m in people.members)
        ):
            self.room.leave(partial(self.go, to.Menu()))
        else:
            self.close()

    def take(self, post: Post) -> None:
        had_request = self.room.request
        super().take(post)
        if isinstance(post, messages.Seating):
            self._seating = post
            self._seats.replace(range(len(post.players)))
        if isinstance(post, AddressChanged):
            self._has_failed = not post.address
        if self.room.request != had_request or isinstance(post, AddressChanged):
            self._advise()
        is_news = isinstance(post, messages.Seating | messages.People)
        if is_news and (seating := self._seating) and (people := self.room.people):
            waiting = _("Start when everyone is here.")
            if seating.awaited:
                waiting = company.waiting(seating) + " " + _("If you start now, bots fill in.")
            elif seating.reading:
                waiting = company.waiting(seating)
            lines = [company.terms(seating.rules), company.matches_won(people.score)]
            resting = [short_name(each.name, 14) for each in people.members if each.sits_out]
            lines.append(_("Sitting out: {names}", names=", ".join(resting)) * bool(resting))
            self._status.say("\n".join(filter(None, [*lines, waiting])))

    def _advise(self) -> None:
        address, is_open = (
            self._client.address,
            not self._hosting or self._hosting.is_open_to_phones,
        )
        self._address.say(address)
        self._code.encode(address)
        self._code.display, self._open.display = is_open and bool(address), not is_open
        self.set_class(not self._code.display, "closed")
        self._advice.say(self._how_to_reach() if is_open else no_phone_can_join())
        self._allow.display = self.room.request is not None
        if self.room.request:
            self._advice.say(words.request(self.room.request))
            self._allow.relabel(f"{self.app.keys.sign('allow')} {_('Allow')}")

    def _how_to_reach(self) -> str:
        record = self._hosting.room.record if self._hosting else None
        if not self._client.address:
            state = (
                _("The tunnel did not open; trying again…")
                if self._has_failed
                else _("Opening a tunnel…")
            )
            return f"{state} {company.through_cloudflare()}"
        if not record or record.has_tunnel or record.public_url:
            return _("Send this address to your guests, wherever they are.")
        return how_to_join(self._code) + " " + _("They must be on the same Wi-Fi.")

    def _open_to_network(self) -> None:
        def answered(answer: int | None) -> None:
            if answer is None or answer >= len(found) or not self._hosting:
                return
            try:
                self._hosting.serve(listen_on(Endpoint(found[answer].ip)))
            except CannotListen as error:
                self._advice.say(str(error))
            else:
                self._advise()
                self.set_focus(self.query(".buttons Push").first())

        if found := networks()[:3]:
            cost = _("Anyone on the network who has the code can join. It is not encrypted.")
            places = (network.ip for network in found)
            self.app.push_screen(
                Question(_("Open on this network?"), cost, *places, _("Back")), answered
            )
        else:
            self._advice.say(_("This computer is on no network."))

    def _describe(self, seat: int, width: int) -> str:
        assert self._seating
        note = company.seat_note(self._seating, seat)
        room = width - len(note) - 3
        return f"{seat + 1} {pad(short_name(self._seating.players[seat].name, room), room)} {note}"

    def _is_own(self, seat: int) -> bool:
        return self._seating is not None and seat == self._seating.own

    def _move(self, steps: int) -> None:
        if (seat := self._seats.selected) is not None:
            place = (seat + steps) % len(self._players)
            self.room.say(messages.MoveSeat(self._players[seat].name, place))
            self._seats.highlighted = place

    def _remove(self) -> None:
        if (seat := self._seats.selected) is None:
            return
        player = self._players[seat]

        def remove(answer: int | None) -> None:
            if answer == 0:
                self.room.say(messages.RemoveSeat(player.name))

        if player.bot:
            remove(0)
        elif not self._is_own(seat):
            who = _("Remove {name}?", name=shorten(player.name, 20))
            cost = _("They will only be able to watch.")
            self.app.push_screen(Question(who, cost, _("Remove"), _("Back")), remove)
        else:
            self._advice.say(_("That seat is yours. Choose another in the list first."))

    def _offer_bots(self) -> None:
        def add(bot: str | None) -> None:
            if bot:
                self.room.say(messages.AddBot(bot))

        if len(self._players) < MAX_PLAYERS:
            seated = [player.bot for player in self._players]
            free = [*(bot for bot in CAST if bot not in seated), *LEVELS]
            rows = {bot: f"{pad(bot_name(bot), 10)} {bot_blurb(bot)}" for bot in free}
            self.app.push_screen(Pick(_("Add a bot"), rows, classes="wide"), add)
        else:
            self._advice.say(_("The table is full."))

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._client.address)
        self._advice.say(
            _(
                "Sent to the clipboard. If nothing pastes, hold Shift (on a Mac, Fn or Option) "
                "and drag over the address."
            )
        )

    def _next_network(self) -> None:
        assert self._hosting
        addresses = self._hosting.addresses
        self._hosting.pass_on(
            addresses[(addresses.index(self._hosting.address) + 1) % len(addresses)]
        )
        self._advise()
