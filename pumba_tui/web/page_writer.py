"""Adds a `display` to each message for a page, in that guest's language."""

from functools import lru_cache
from itertools import accumulate, repeat

import msgspec
import segno

from pumba_core import events as ev
from pumba_core.analysis.debrief import Debrief
from pumba_core.players import Player
from pumba_core.presets import preset_of
from pumba_core.rule_line import line_of
from pumba_core.rule_settings import settings_of
from pumba_core.rules import CLASSIC, Rules
from pumba_core.seen import UnseenCardDrawn
from pumba_core.view import Frame, TableView
from pumba_tui.art.faces import listed_face_of
from pumba_tui.match import messages
from pumba_tui.match.notices import TurnedAway
from pumba_tui.match.speed import Speed, SpeedSetting
from pumba_tui.net.address import private_link
from pumba_tui.net.score_sheet import without_sheet
from pumba_tui.presenter.news import news
from pumba_tui.presenter.room import present_room
from pumba_tui.presenter.table import Online, Preferences
from pumba_tui.web import display
from pumba_tui.web.display import Page, PagePreferences
from pumba_tui.web.review import review_display
from pumba_tui.web.scene import Scene, call_key
from pumba_tui.wording import online, prompts, rule_settings
from pumba_tui.wording.chatter import Chatter
from pumba_tui.wording.language import LANGUAGES, Reader, _, per_language
from pumba_tui.wording.moments import moment_in
from pumba_tui.wording.names import number_tags
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.rules import card_words, how_to_play
from pumba_tui.wording.story import Story

_encode = msgspec.json.Encoder().encode


class PageWriter:
    """Encodes the messages of one page. It has no other source, so it can tell no secret."""

    def __init__(self, page: Page) -> None:
        self._reader = Reader(page.language if page.language in LANGUAGES else "en")
        self._address, self._preferences = page.address, page.preferences
        self._story, self._chatter = Story([], CLASSIC), Chatter([], CLASSIC)
        self._room: messages.RoomState | None = None
        self._view: TableView | None = None
        self._unready: list[int] | None = None

    def encode(self, message: messages.FromHost | PagePreferences) -> bytes:
        with self._reader.reading():
            shown = self._display(message)
        # Every message is an object with a type, so one more field can go before its last brace.
        return b'%b,"display":%b}' % (_encode(without_sheet(message))[:-1], _encode(shown))

    def _display(self, message: messages.FromHost | PagePreferences) -> object:
        """Return the display of a message, of the type that `DISPLAYS` gives."""
        match message:
            case messages.Frames(frames, speed):
                draws = (isinstance(f.event, ev.CardDrawn | UnseenCardDrawn) for f in frames)
                return list(map(self._frame, frames, accumulate(draws), repeat(speed)))
            case messages.Snapshot(view=view, story=story):
                players = [place.player for place in view.places]
                self._story = Story([player.name for player in players], view.rules, story)
                self._chatter = Chatter(players, view.rules, story)
                return self._table(view, 0)
            case messages.RoomState():
                return self._room_display(message)
            case messages.Waiting(seats=seats):
                self._unready = seats
                return self._scene(self._view) if self._view else None
            case PagePreferences():
                self._preferences = message
                return self._scene(self._view) if self._view else None
            case messages.LastResult(view):
                return Scene.of(view, Preferences(), None)
            case messages.Link(key):
                return _link(private_link(self._address, key))
            case messages.RulesTried(trial):
                length = rule_settings.match_length(trial)
                return display.TrialDisplay(length, rule_settings.warning(trial))
            case messages.Reviewed(encoded):
                debrief = msgspec.json.decode(encoded, type=Debrief | None)
                return review_display(debrief) if debrief else None
            case messages.Refused() if self._view:
                return prompts.refused(message.kind, self._view)
            case messages.Countdown(seat=seat, seconds=0) if self._view:
                return online.out_of_time(self._view, seat)
            case messages.Adjourned():
                return online.adjourned()
            case messages.Error():
                return online.error_sentence(message)
            case messages.Rejected(reason):
                return sentence(TurnedAway(reason))
        return None

    def _room_display(self, room: messages.RoomState) -> display.RoomDisplay:
        before, self._room = self._room, room
        if room.stage is messages.Stage.LOBBY or (before and before.match != room.match):
            self._view = None
        may_invite = room.is_in_charge or not room.me or room.me.is_board or room.me.sits_out
        return display.RoomDisplay(
            room=present_room(room),
            news=news(before, room),
            faces={
                m.id: listed_face_of(Player(m.name, m.bot), m.seat) for m in room.members if m.bot
            },
            rules=_rules(room.rules, room.rules_name),
            invitation=_link(self._address) if may_invite else None,
            scene=self._scene(self._view) if self._view else None,
        )

    def _frame(self, frame: Frame, drawn: int, speed: Speed) -> display.TableDisplay:
        before = self._story.lines[-1:]
        kept = len(self._story.lines)
        self._story.add(frame.position, frame.event)
        kept -= self._story.lines[kept - 1 : kept] != before  # a run of draws rewrites its line
        had_remark = frame.position in self._chatter.by_position
        self._chatter.add(frame.position, frame.event)
        shown = self._table(frame.view, kept)
        shown.remark = None if had_remark else self._chatter.by_position.get(frame.position)
        shown.moment = moment_in(frame, drawn)
        shown.seconds = SpeedSetting(speed).durations.to_show(frame.event)
        return shown

    def _table(self, view: TableView, kept: int) -> display.TableDisplay:
        self._view, self._unready = view, self._unready if view.is_round_over else None
        return display.TableDisplay(self._scene(view), kept, self._story.lines[kept:])

    def _scene(self, view: TableView) -> Scene:
        chosen = self._preferences
        wants_to_call = bool(chosen.calling) and chosen.calling == call_key(view)
        preferences = Preferences(chosen.has_tip_offs, chosen.calls_by_itself, wants_to_call)
        online = Online(self._room, self._unready) if self._room else None
        return Scene.of(view, preferences, online)


@lru_cache(maxsize=256)
def _link(url: str) -> display.LinkDisplay:
    rows = segno.make_qr(url, error="L").matrix
    return display.LinkDisplay(url, ["".join(".#"[module] for module in row) for row in rows])


@per_language
def _rules(rules: Rules, name: str) -> display.RulesDisplay:
    tags = list(number_tags(rules.numbers).values())
    words = "; ".join(f"{word}: {meaning}" for word, meaning in card_words().items())
    explained = [*how_to_play(rules), (_("Cards"), f"{words.capitalize()}.")]
    if changes := "\n".join(map(": ".join, rule_settings.changes_from(CLASSIC, rules))):
        explained.insert(0, (_("Not classic"), changes))
    lines, preset = (line_of(rules, name), line_of(rules)), preset_of(rules) or ""
    return display.RulesDisplay(*lines, preset, settings_of(rules), tags, explained)
