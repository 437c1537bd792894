"""Adds `told` to each message for a page: what it means, in that guest's language."""

from itertools import accumulate, repeat

import msgspec
from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.rules import Rules
from pumba_core.seen import UnseenCardDrawn
from pumba_core.view import Frame, TableView
from pumba_tui.art.faces import face_of
from pumba_tui.match import messages
from pumba_tui.match.notices import TurnedAway
from pumba_tui.match.speed import Speed, SpeedSetting
from pumba_tui.web.scene import Scene
from pumba_tui.web.told import VERSION, Told, ToldLobby, ToldRoom, ToldSeat, ToldTable
from pumba_tui.wording import company, prompts
from pumba_tui.wording.chatter import Chatter
from pumba_tui.wording.language import LANGUAGES, Reader, _
from pumba_tui.wording.moments import moment_in
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.rules import card_words, how_to_play
from pumba_tui.wording.story import Story


class Narrator:
    """Words the messages of one guest. It has no other source, so it can tell no secret."""

    def __init__(self, language: str) -> None:
        self._reader = Reader(language if language in LANGUAGES else "en")
        self._wins: dict[str, int] = {}
        self._story, self._chatter = Story([]), Chatter([])
        self._view: TableView | None = None

    def encode(self, message: messages.FromHost) -> str:
        with self._reader.reading():
            told = self._tell(message)
        return msgspec.json.encode(msgspec.to_builtins(message) | {"told": told}).decode()

    def _tell(self, message: messages.FromHost) -> Told:
        match message:
            case messages.RoomInfo(wins=wins):
                self._wins = wins
                return ToldRoom(VERSION)
            case messages.Seating():
                return self._tell_lobby(message)
            case messages.Snapshot(view=view, story=story):
                players = [place.player for place in view.places]
                self._story = Story([player.name for player in players], story)
                self._chatter = Chatter(players, story)
                return replace(self._tell_view(view, 0), rules=_rules(view.rules))
            case messages.Frames(frames, speed):
                draws = (isinstance(f.event, ev.CardDrawn | UnseenCardDrawn) for f in frames)
                return list(map(self._tell_frame, frames, accumulate(draws), repeat(speed)))
            case messages.Refused() if self._view:
                return prompts.refused(message.kind, self._view)
            case messages.Countdown(seat=seat, seconds=0) if self._view:
                return company.out_of_time(self._view, seat)
            case messages.Rejected(reason):
                return sentence(TurnedAway(reason))
        return None

    def _tell_lobby(self, seating: messages.Seating) -> ToldLobby:
        rules, players = seating.rules, enumerate(seating.players)
        seats = [ToldSeat(face_of(one), company.seat_note(seating, seat)) for seat, one in players]
        status, score = company.waiting(seating), company.matches_won(self._wins)
        return ToldLobby(company.terms(rules), status, score, _rules(rules), seats)

    def _tell_frame(self, frame: Frame, drawn: int, speed: Speed) -> ToldTable:
        before = self._story.lines[-1:]
        kept = len(self._story.lines)
        self._story.add(frame.position, frame.event)
        kept -= self._story.lines[kept - 1 : kept] != before  # a run of draws rewrites its line
        had_remark = frame.position in self._chatter.by_position
        self._chatter.add(frame.position, frame.event)
        told = self._tell_view(frame.view, kept)
        told.remark = None if had_remark else self._chatter.by_position.get(frame.position)
        told.moment = moment_in(frame, drawn)
        told.seconds = SpeedSetting(speed).durations.to_show(frame.event)
        return told

    def _tell_view(self, view: TableView, kept: int) -> ToldTable:
        self._view = view
        score = company.matches_won(self._wins, view) if view.is_over else ""
        return ToldTable(Scene.of(view), kept, self._story.lines[kept:], score)


def _rules(rules: Rules) -> list[tuple[str, str]]:
    words = "; ".join(f"{word}: {meaning}" for word, meaning in card_words().items())
    return [*how_to_play(rules), (_("Cards"), f"{words.capitalize()}.")]
