"""Adds `told` to each message for a page: what it means, in that guest's language."""

from functools import lru_cache
from itertools import accumulate, repeat

import msgspec
import segno
from msgspec.structs import replace

from pumba_core import events as ev
from pumba_core.analysis.debrief import Debrief
from pumba_core.presets import preset_of
from pumba_core.rule_line import line_of
from pumba_core.rule_settings import settings_of
from pumba_core.rules import CLASSIC, Rules
from pumba_core.seen import UnseenCardDrawn
from pumba_core.view import Frame, TableView
from pumba_tui.art.faces import face_of
from pumba_tui.match import messages
from pumba_tui.match.notices import TurnedAway
from pumba_tui.match.speed import Speed, SpeedSetting
from pumba_tui.net.address import private_link
from pumba_tui.web import told
from pumba_tui.web.review import told_review
from pumba_tui.web.scene import Scene, prompts_for
from pumba_tui.wording import company, people, prompts, rule_settings
from pumba_tui.wording.chatter import Chatter
from pumba_tui.wording.language import LANGUAGES, Reader, _, per_language
from pumba_tui.wording.moments import moment_in
from pumba_tui.wording.names import rule_tag
from pumba_tui.wording.notices import sentence
from pumba_tui.wording.prompts import Facts, Prompt
from pumba_tui.wording.rules import card_words, how_to_play
from pumba_tui.wording.story import Story

_encode = msgspec.json.Encoder().encode


class Narrator:
    """Words the messages of one guest. It has no other source, so it can tell no secret."""

    def __init__(self, language: str) -> None:
        self._reader = Reader(language if language in LANGUAGES else "en")
        self._wins: dict[str, int] = {}
        self._story, self._chatter = Story([], CLASSIC), Chatter([], CLASSIC)
        self._view: TableView | None = None
        self._people: messages.People | None = None
        self._waiting: list[int] = []

    def encode(self, message: messages.FromHost) -> bytes:
        with self._reader.reading():
            worded = self._tell(message)
        # Every message is an object with a type, so one more field can go before its last brace.
        return b'%b,"told":%b}' % (_encode(message)[:-1], _encode(worded))

    def _tell(self, message: messages.FromHost) -> told.Told:
        match message:
            case messages.Frames(frames, speed):
                draws = (isinstance(f.event, ev.CardDrawn | UnseenCardDrawn) for f in frames)
                return list(map(self._tell_frame, frames, accumulate(draws), repeat(speed)))
            case messages.RoomInfo(wins=wins):
                self._wins, self._view = wins, None
                return told.ToldRoom(told.VERSION)
            case messages.People():
                return self._tell_people(message)
            case messages.Waiting(seats=seats):
                self._waiting = seats
                return told.ToldPrompts(self._prompts())
            case messages.LastResult(view):
                return told.ToldTable(
                    Scene.of(view, Facts()), 0, [], company.matches_won(self._wins)
                )
            case messages.Link(key, address):
                url = private_link(address, key) if key else address
                return told.ToldLink(url, _qr_code(url))
            case messages.Declined(reason):
                return people.declined(reason)
            case messages.Outdated(name):
                return people.outdated(name)
            case messages.RulesRefused(part, setting):
                return rule_settings.forbidden(setting) if setting else rule_settings.bad_line(part)
            case messages.RulesTried(trial):
                return told.ToldTrial(
                    rule_settings.match_length(trial), rule_settings.warning(trial)
                )
            case messages.Reviewed(encoded):
                debrief = msgspec.json.decode(encoded, type=Debrief | None)
                return told_review(debrief) if debrief else None
            case messages.Adjourned():
                return people.adjourned()
            case messages.Seating():
                return self._tell_lobby(message)
            case messages.Snapshot(view=view, story=story):
                players = [place.player for place in view.places]
                self._story = Story([player.name for player in players], view.rules, story)
                self._chatter = Chatter(players, view.rules, story)
                return replace(self._tell_view(view, 0), rules=_rules(view.rules))
            case messages.Refused() if self._view:
                return prompts.refused(message.kind, self._view)
            case messages.Countdown(seat=seat, seconds=0) if self._view:
                return company.out_of_time(self._view, seat)
            case messages.Rejected(reason):
                return sentence(TurnedAway(reason))
        return None

    def _tell_people(self, now: messages.People) -> told.ToldPeople:
        before, self._people = self._people, now
        return told.ToldPeople(
            prompts=self._prompts(),
            welcome=people.welcome(now),
            standing=people.standing(now),
            request=people.own_request(now),
            requests=list(map(people.request, now.requests)),
            claims=[people.claim(now, name) for name in now.claimable],
            notes=list(map(people.note, now.members)),
            news=people.news(before, now),
            evening=company.matches_won(now.score),
        )

    def _facts(self, view: TableView) -> Facts:
        pause = people.pause(self._people)
        aside = people.aside(self._people, view) if self._people else ""
        return Facts(pause=pause, aside=aside, waiting=people.waiting_for(view, self._waiting))

    def _prompts(self) -> dict[str, Prompt] | None:
        return prompts_for(self._view, self._facts(self._view)) if self._view else None

    def _tell_lobby(self, seating: messages.Seating) -> told.ToldLobby:
        rules, players = seating.rules, enumerate(seating.players)
        seats = [
            told.ToldSeat(face_of(one), company.seat_note(seating, seat)) for seat, one in players
        ]
        known, status = self._people, company.waiting(seating)
        is_owner = known and known.own and known.own == known.owner
        if is_owner and not (seating.awaited or seating.reading):
            status = _("Start when everyone is here.")
        score = company.matches_won(known.score if known else self._wins)
        return told.ToldLobby(
            company.terms(rules), status, score, _rules(rules), seats, _table(rules)
        )

    def _tell_frame(self, frame: Frame, drawn: int, speed: Speed) -> told.ToldTable:
        before = self._story.lines[-1:]
        kept = len(self._story.lines)
        self._story.add(frame.position, frame.event)
        kept -= self._story.lines[kept - 1 : kept] != before  # a run of draws rewrites its line
        had_remark = frame.position in self._chatter.by_position
        self._chatter.add(frame.position, frame.event)
        worded = self._tell_view(frame.view, kept)
        worded.remark = None if had_remark else self._chatter.by_position.get(frame.position)
        worded.moment = moment_in(frame, drawn)
        worded.seconds = SpeedSetting(speed).durations.to_show(frame.event)
        return worded

    def _tell_view(self, view: TableView, kept: int) -> told.ToldTable:
        self._view, self._waiting = view, self._waiting if view.is_round_over else []
        score = company.matches_won(self._wins, view) if view.is_over else ""
        return told.ToldTable(
            Scene.of(view, self._facts(view)), kept, self._story.lines[kept:], score
        )


@lru_cache(maxsize=256)
def _qr_code(url: str) -> list[str]:
    return ["".join(".#"[module] for module in row) for row in segno.make_qr(url, error="L").matrix]


@per_language
def _table(rules: Rules) -> told.ToldRules:
    tags = [rule_tag(rule, rules.numbers.values()) for rule in rules.numbers.values()]
    name, changes = preset_of(rules) or "", company.house_rules(rules)
    return told.ToldRules(line_of(rules), name, settings_of(rules), tags, changes)


@per_language
def _rules(rules: Rules) -> list[tuple[str, str]]:
    words = "; ".join(f"{word}: {meaning}" for word, meaning in card_words().items())
    changes = "\n".join(map(": ".join, rule_settings.changes_from(CLASSIC, rules)))
    unusual = [(_("Not classic"), changes)] * bool(changes)
    return [*unusual, *how_to_play(rules), (_("Cards"), f"{words.capitalize()}.")]
