"""The host's lobby: the invitation, and the seats to arrange."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup

from pumba_core.bots import CAST, LEVELS
from pumba_tui.kit.dialogs import Question
from pumba_tui.kit.forms import PushButton, TextLabel
from pumba_tui.kit.pick import Pick
from pumba_tui.kit.row_list import RowList
from pumba_tui.match import messages
from pumba_tui.match.connection import Post
from pumba_tui.match.notices import AddressChanged
from pumba_tui.net.address import CannotListen, Endpoint, listen_on
from pumba_tui.net.networks import networks
from pumba_tui.presenter.room import Row
from pumba_tui.screens import destinations as to
from pumba_tui.screens.online.invitation import Address, QrCode, how_to_join, no_phone_can_join
from pumba_tui.screens.online.lobby import Lobby
from pumba_tui.screens.online.table_form import TableForm
from pumba_tui.wording import online
from pumba_tui.wording.bots import bot_blurb, bot_name
from pumba_tui.wording.language import _, template
from pumba_tui.wording.text import pad, short_name, wrap


class HostLobby(Lobby):
    HEADING = template("Your table is open")
    AUTO_FOCUS = ".buttons PushButton"
    IS_IN_CHARGE = True

    def __init__(self, lobby: to.Lobby) -> None:
        super().__init__(lobby, "invitation")
        self._hosting, self._has_failed = lobby.hosting, False
        self._rows: dict[int, Row] = {}  # by the member's id
        self._request_shown = self.room.request
        self._code, self._address = QrCode(lobby.client.address), Address()
        self._open = PushButton(_("Open it to my Wi-Fi"), self._open_to_network)
        self._allow = PushButton(_("Allow"), self.action_allow)
        self._advice = TextLabel(classes="advice")
        self._status.add_class("status")
        self._add = PushButton(_("Add a bot"), self._offer_bots)
        self._seats = RowList[int]([], self._describe, _("Nobody yet."))

    def body(self) -> ComposeResult:
        changes = HorizontalGroup(
            PushButton("↑", partial(self._move, -1)),
            PushButton("↓", partial(self._move, 1)),
            PushButton(_("Remove"), self._remove),
            self._add,
            classes="changes",
        )
        yield self._address
        yield HorizontalGroup(
            self._code,
            VerticalGroup(
                self._advice, self._allow, self._open, self._seats, changes, self._status
            ),
        )

    def buttons(self) -> list[PushButton]:
        has_others = self._hosting is not None and len(self._hosting.addresses) > 1
        others = [PushButton(_("Other network"), self._next_network)] if has_others else []
        return [
            PushButton(_("Start now"), partial(self.room.say, messages.Start())),
            PushButton(_("Copy") if self.is_tight else _("Copy address"), self._copy),
            *others,
            PushButton(_("Table") + "…", self.action_table),
            PushButton(_("Close") if self._hosting else _("Leave"), self.action_back),
        ]

    def action_table(self) -> None:
        self.room.open_menu({_("Rules, clock and speed…"): self._edit_settings})

    def _edit_settings(self) -> None:
        self.app.push_screen(TableForm(self.room.state, self.room.say))

    def on_resize(self) -> None:
        if self.room.is_known:
            self.show_room()
        self._advise()

    def action_back(self) -> None:
        room = self.room.state
        has_guests = any(not row.member.bot and id_ != room.you for id_, row in self._rows.items())
        if room.is_served or room.match or has_guests:
            self.room.leave(partial(self.go, to.Menu()))
        else:
            self.close()

    def take(self, post: Post) -> None:
        super().take(post)
        if isinstance(post, AddressChanged):
            self._has_failed = not post.address
            self._advice.styles.height = "auto" if self._has_failed else None  # for a long error
            self._advise()

    def show_room(self) -> None:
        shown, selected = self.room.shown, self._seats.selected
        self._rows = {row.member.id: row for row in shown.rows}
        self._seats.replace(list(self._rows))
        if selected in self._rows:
            self._seats.highlighted = list(self._rows).index(selected)
        self._add.relabel(_("Second deck") if shown.second_deck else _("Add a bot"))
        host = shown.host if self.room.state.deputy is not None else ""
        lines = list(filter(None, [shown.terms, host, shown.score, shown.status]))
        self._status.say("\n".join(lines))
        # The list scrolls, so it is what gives way to a long status.
        width, others = (45, 9) if self.is_tight else (38, 14)  # as the stylesheet has them
        self.set_class(is_long := len(self._rows) > 6 and not self.is_tight, "long-list")
        if is_long:  # the buttons under it give up their margins
            others -= 2
        rows = sum(len(wrap(line, width)) for line in lines)
        self._seats.styles.max_height = max(1, self.app.size.height - others - rows)
        if self.room.request != self._request_shown:
            self._request_shown = self.room.request
            self._advise()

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
            self._advice.say(self.room.request.text)
            self._allow.relabel(f"{self.app.keys.sign('allow')} {_('Allow')}")

    def _how_to_reach(self) -> str:
        record = self._hosting.room.record if self._hosting else None
        if not self._client.address:
            if self._has_failed and self._hosting:
                return f"{_('The tunnel did not open; trying again…')} {self._hosting.tunnel_error}"
            return f"{_('Opening a tunnel…')} {online.through_cloudflare()}"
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
                self.set_focus(self.query(".buttons PushButton").first())

        if found := networks()[:3]:
            cost = _("Anyone on the network who has the code can join. It is not encrypted.")
            places = (network.ip for network in found)
            self.app.push_screen(
                Question(_("Open on this network?"), cost, *places, _("Back")), answered
            )
        else:
            self._advice.say(_("This computer is on no network."))

    def _describe(self, id_: int, width: int) -> str:
        member, note = self._rows[id_].member, self._rows[id_].note
        place, space = " " if member.seat is None else member.seat + 1, width - len(note) - 3
        return f"{place} {pad(short_name(member.name, space), space)} {note}"

    def _move(self, steps: int) -> None:
        if (row := self._rows.get(self._seats.selected or 0)) and row.member.seat is not None:
            place = (row.member.seat + steps) % len(self.room.state.seated)
            self.room.say(messages.MoveSeat(row.member.id, place))

    def _remove(self) -> None:
        if not (row := self._rows.get(self._seats.selected or 0)):
            return
        if row.removal:
            self.room.choose(short_name(row.member.name, 20), row.removal)
        else:
            self._advice.say(_("That seat is the host's. Choose another in the list first."))

    def _offer_bots(self) -> None:
        def add(bot: str | None) -> None:
            if bot:
                self.room.say(messages.AddBot(bot))

        seated = [member.bot for member in self.room.state.seated]
        if self.room.shown.has_free_seat:
            free = [*(bot for bot in CAST if bot not in seated), *LEVELS]
            rows = {bot: f"{pad(bot_name(bot), 10)} {bot_blurb(bot)}" for bot in free}
            self.app.push_screen(Pick(_("Add a bot"), rows, classes="wide"), add)
        elif offer := self.room.shown.second_deck:
            self.room.take_up(offer)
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
