"""A match on somebody else's machine."""

from pathlib import Path

from pumba_core import refusals
from pumba_core.commands import SeatCommand
from pumba_core.log.errors import LogError
from pumba_core.log.reader import read_bytes
from pumba_core.log.writer import LogWriter
from pumba_core.view import TableView
from pumba_tui.feeds.protocol import Audience, PlayFeed
from pumba_tui.match import messages
from pumba_tui.match.pace import Pace
from pumba_tui.net.client import Client
from pumba_tui.profile.folders import WATCHED, new_log_path
from pumba_tui.wording import logs
from pumba_tui.wording.language import _

_REFUSALS = {refusal.__name__: refusal for refusal in refusals.Refusal.__subclasses__()}


class RemoteFeed(PlayFeed):
    is_networked = True

    def __init__(self, client: Client, first: messages.Snapshot, pace: Pace) -> None:
        self._client, self._pace = client, pace
        self._position, self._view = first.position, first.view
        self._saved_at: Path | None = None
        self._audience: Audience
        # What comes before the screen is up, or (the match's end) before the log is saved.
        self._backlog: list[messages.FromHost] = [first]
        client.on_message = self._backlog.append

    @property
    def log_path(self) -> Path | None:
        return self._saved_at

    def view(self) -> TableView:
        return self._view

    def open(self, audience: Audience) -> None:
        self._audience = audience
        self._client.on_message, self._client.on_dropped = self._take, self._dropped
        early, self._backlog = self._backlog, []
        for message in early:
            self._take(message)

    def close(self) -> None:
        self._client.close()

    def is_cut_off(self) -> bool:
        return not self._client.is_connected and not self._view.is_over

    def submit(self, command: SeatCommand) -> None:
        self._client.send(messages.Move(self._position, command))

    def next_round(self, after: int) -> None:
        self._client.send(messages.Ready(after))

    def _dropped(self) -> None:
        self._flush()
        self._audience.show_away(frozenset())

    def _take(self, message: messages.FromHost) -> None:
        if isinstance(message, messages.Log):
            self._save(message.text)
            self._flush()
        elif isinstance(message, messages.Frames) and message.frames[-1].view.is_over:
            self._backlog.append(message)
        else:
            self._show(message)

    def _flush(self) -> None:
        while self._backlog:
            self._show(self._backlog.pop(0))

    def _show(self, message: messages.FromHost) -> None:
        if isinstance(message, messages.Snapshot | messages.Frames):
            # Cards fly at the host's speed, or this table would fall behind.
            self._pace.speed = message.speed
        match message:
            case messages.Snapshot(position, view, story):
                self._position, self._view = position, view
                self._audience.jump(view, story)
            case messages.Frames(frames):
                self._position, self._view = frames[-1].position, frames[-1].view
                self._audience.present(frames)
            case messages.Away(seats):
                self._audience.show_away(seats)
            case messages.Held():
                self._audience.show_held()
            case messages.Refused(refusal):
                self._audience.refuse(_REFUSALS.get(refusal, refusals.Refusal))

    def _save(self, text: str) -> None:
        if self._saved_at:
            return
        try:
            read_bytes(text.encode())
        except LogError as error:
            self._audience.announce(
                _("The host's log is not saved: {fault}.", fault=logs.fault(error))
            )
            return
        log = LogWriter(new_log_path(WATCHED * self._client.is_spectator))
        log.write(text)
        log.close()
        if log.error:
            reason = log.error.strerror
            self._audience.announce(
                _("{path} cannot be saved: {reason}.", path=log.path, reason=reason)
            )
        else:
            self._saved_at = log.path
