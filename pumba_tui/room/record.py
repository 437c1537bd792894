"""All that a room has to remember besides its logs, and every change that can be made to it."""

import os
import secrets
from collections.abc import Collection, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple, Self

from msgspec import Struct, field

from pumba_core.bots import DEFAULT_BOT, known_bot
from pumba_core.log.format import Header, header_line
from pumba_core.players import Player
from pumba_core.rules import MIN_PLAYERS, Rules
from pumba_tui.match.lineup import distinct_name, seat_players
from pumba_tui.match.messages import COLOURS, FACES
from pumba_tui.match.speed import Speed

MAX_PEOPLE = 20  # with those who sit out
MAX_REMEMBERED = 50  # of the members who have gone, and of the tokens that have moved


class Plan(NamedTuple):
    """The first match of a new room."""

    host: str | None  # None is a board
    guests: int | None  # None waits for the owner to start
    bots: Sequence[str]
    rules: Rules
    seed: int | None = None
    log: Path | None = None
    turn_time: int | None = None
    public_url: str = ""
    has_tunnel: bool = False
    rules_name: str = ""
    speed: Speed | None = None  # None takes the speed of whoever hosts it


def new_token() -> str:
    return secrets.token_hex(16)


def new_key() -> str:
    """Return 64 random bits, which leave a link short enough for a QR code at 80×24."""
    return secrets.token_hex(8)


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]


def match_id(header: Header) -> str:
    return digest(header_line(header))


class MemberRecord(Struct):
    """A person, a board or a bot. One who has gone is remembered, with their wins."""

    id: int
    name: str
    bot: str | None = None
    token: str = field(default_factory=new_token)
    key: str = field(default_factory=new_key)  # of their private link
    former_token: str | None = None  # which can still undo a move that only a deputy allowed
    face: str = ""
    colour: str = ""
    wins: int = 0  # in the earlier matches
    is_board: bool = False
    has_come: bool = False
    has_sat: bool = False  # in a match, or in a lobby under the owner's eyes
    has_left: bool = False
    is_removed: bool = False
    sits_out: bool = False
    moves: int = 0

    @property
    def is_gone(self) -> bool:
        return self.has_left or self.is_removed

    @property
    def wants_to_play(self) -> bool:
        return not (self.bot or self.is_board or self.is_gone or self.sits_out)


class LastMatch(Struct):
    log: bytes
    seats: list[int | None]  # the members who had them


class RoomRecord(Struct, kw_only=True):
    """A room as it is stored. Only its own methods change it.

    Paths are bytes, since a file's name need not be text. `here` is always the ids of the members
    who are connected.
    """

    version: Literal[3] = 3
    code: str
    endpoints: list[tuple[str, int]] = []  # where it is served
    address: str = ""  # the one that is passed on
    public_url: str = ""  # of a proxy in front of it
    has_tunnel: bool = False
    opened_from: str | None = None  # on a server, the digest of the address that opened it
    opened_at: float = 0

    rules: Rules
    rules_name: str = ""
    turn_time: int | None = None
    speed: Speed | None = None

    members: list[MemberRecord] = []  # in the order in which they came
    last_id: int = 0
    owner: int = 1
    seats: list[int] = []  # ids. They stay as they are while a match is on
    awaited: int | None = None  # guests, after whom the match starts. None waits for the owner
    moved: list[str] = []  # the old tokens of people who have changed phones

    seed: int | None = None  # of the next match
    log: bytes | None = None  # of the match that has begun, or else of the next
    match: str | None = None  # the `match_id` of the one that has begun; None in the lobby
    is_paused: bool = False
    winner: int | None = None  # its seat, so that the win outlasts the log
    matches_begun: int = 0
    matches_won: int = 0  # before the current one
    last: LastMatch | None = None
    first_log: int = 1  # the number of the oldest match whose log a server has kept

    @classmethod
    def of(cls, plan: Plan, code: str) -> Self:
        record = cls(code=code, rules=plan.rules, rules_name=plan.rules_name, seed=plan.seed)
        record.turn_time, record.speed = plan.turn_time, plan.speed
        record.log = os.fsencode(plan.log.absolute()) if plan.log else None
        record.public_url, record.has_tunnel = plan.public_url, plan.has_tunnel
        owner = record.add_person(new_token(), plan.host or "")
        owner.is_board = not plan.host
        record.seat_arrivals([owner.id])
        for bot in plan.bots:
            record.add_bot(bot)
        record.awaited = plan.guests
        return record

    # Questions.

    @property
    def is_served(self) -> bool:
        return self.opened_from is not None

    @property
    def seated(self) -> list[MemberRecord]:
        return list(map(self.member, self.seats))

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(Player(each.name, each.bot) for each in self.seated)

    def member(self, id_: int) -> MemberRecord:
        return next(each for each in self.members if each.id == id_)

    def seat_of(self, member: MemberRecord | None) -> int | None:
        return self.seats.index(member.id) if member and member.id in self.seats else None

    def with_token(self, token: str) -> MemberRecord | None:
        return next((each for each in self.members if _is_same(token, each.token)), None)

    def with_key(self, key: str) -> MemberRecord | None:
        people = (each for each in self.members if not each.is_removed)
        return next((each for each in people if _is_same(key, each.key)), None)

    def with_former_token(self, token: str) -> MemberRecord | None:
        people = (each for each in self.members if not each.is_removed)
        return next((each for each in people if _is_same(token, each.former_token or "")), None)

    def has_moved(self, token: str) -> bool:
        return any(_is_same(token, each) for each in self.moved)

    def queue(self, here: Collection[int]) -> list[MemberRecord]:
        """Return who wants to play the next match, those with a seat first. Not all may fit."""
        arrivals = (each for each in self.members if each.id in here and each.id not in self.seats)
        return [each for each in (*self.seated, *arrivals) if each.wants_to_play]

    # Where it is served, and its settings.

    def open_on_server(self, opened_from: str, opened_at: float) -> None:
        self.opened_from, self.opened_at = opened_from, opened_at

    def publish(self, address: str, endpoints: list[tuple[str, int]]) -> None:
        self.address, self.endpoints = address, endpoints

    def set_rules(self, rules: Rules, name: str) -> None:
        if rules != self.rules:
            self.awaited = None
        self.rules, self.rules_name = rules, name

    def set_clock(self, turn_time: int | None) -> None:
        self.turn_time, self.awaited = turn_time, None

    def set_speed(self, speed: Speed) -> None:
        self.speed = speed

    def set_paused(self, is_paused: bool) -> None:
        self.is_paused = is_paused

    # People.

    def make_room(self, here: Collection[int]) -> bool:
        """Return whether one more person fits, after letting go of one who is absent if need be."""
        people = [each for each in self.members if not (each.bot or each.is_gone)]
        if len(people) < MAX_PEOPLE:
            return True
        kept = {self.owner, *self.seats, *here}
        if spare := next((each for each in people if each.id not in kept), None):
            spare.has_left = True
        return spare is not None

    def add_person(self, token: str, name: str, face: str = "", colour: str = "") -> MemberRecord:
        """Add somebody with no seat yet. Unless they choose, their look is the least used."""
        worn = [(each.face, each.colour) for each in self.members if not each.is_gone]
        faces, colours = [each[0] for each in worn], [each[1] for each in worn]
        person = self._add(token=token)
        person.face = min(FACES, key=faces.count)
        person.colour = min(COLOURS, key=lambda c: (worn.count((person.face, c)), colours.count(c)))
        self.set_profile(person, name, face, colour)
        return person

    def set_profile(self, person: MemberRecord, name: str, face: str, colour: str) -> None:
        """Change what is given of a person's name and look. A namesake gets a number."""
        person.face = face if face in FACES else person.face
        person.colour = colour if colour in COLOURS else person.colour
        if not name or person.is_board:
            return
        # A bot that has yet to play gives up its name to a person.
        new_bots = [each for each in self.seated if each.bot and not each.has_sat]
        others = [each for each in self._shown() if each is not person and each not in new_bots]
        person.name = distinct_name(name, [each.name for each in others])
        for bot in new_bots:
            if bot.name.casefold() == person.name.casefold():
                bot.name = self._name_for(bot.bot or DEFAULT_BOT)

    def arrive(self, person: MemberRecord, name: str) -> None:
        """Note that somebody has connected. One who had left has their own name back."""
        if not person.has_come and person.id == self.owner:
            person.key = new_key()  # the first one has been in an address bar
        if person.has_left:
            self.set_profile(person, person.name or name, "", "")
        person.has_come, person.has_left = True, False

    def leave(self, person: MemberRecord) -> None:
        """Note that somebody has gone on purpose. Only a first match awaits another guest."""
        person.has_left = True
        if not self.match and person.id in self.seats:
            self.seats.remove(person.id)
            is_planned = self.awaited is not None and not self.matches_begun
            self.awaited = (self.awaited or 0) + 1 if is_planned else None

    def remove(self, person: MemberRecord) -> None:
        person.is_removed = True
        self.free_seat(person)

    def sit_out(self, person: MemberRecord, sits_out: bool) -> None:
        person.sits_out = sits_out
        if sits_out and not self.match:
            self.free_seat(person)

    def move_to_token(self, person: MemberRecord, token: str, *, may_be_undone: bool) -> None:
        """Make a person answer to another token. Whoever had that token has left."""
        if former := self.with_token(token):
            self.leave(former)
            former.token = new_token()
        self.moved = [*(old for old in self.moved if old != token), person.token][-MAX_REMEMBERED:]
        if person.former_token == token:
            person.former_token = None
        elif may_be_undone:
            person.former_token = person.former_token or person.token
        person.token, person.key = token, new_key()
        person.moves += 1

    def hand_on(self, person: MemberRecord) -> None:
        self.owner, person.former_token = person.id, None

    # Seats.

    def seat_arrivals(self, here: Collection[int]) -> None:
        """Give a lobby's seats to those who want one: after the last person, or else a bot's."""
        for person in self.queue(here)[: self.rules.max_players]:
            if person.id not in self.seats:
                self._seat(person)
                # One more than was awaited is left to the owner.
                self.awaited = self.awaited - 1 if self.awaited else None
            person.has_sat |= self.owner in here

    def add_bot(self, bot: str) -> None:
        """Seat a bot. One that has played here before comes back with its wins."""
        taken = {each.name.casefold() for each in self._shown() if not each.bot}
        known = (m for m in self.members if m.bot == bot and m.name.casefold() not in taken)
        member = next((each for each in known if each.id not in self.seats and each.wins), None)
        self.seats.append((member or self._add(self._name_for(bot), bot)).id)
        self.awaited = None

    def move_seat(self, member: MemberRecord, to: int) -> None:
        self.seats.remove(member.id)
        self.seats.insert(to, member.id)
        self.awaited = None

    def free_seat(self, member: MemberRecord) -> None:
        if member.id in self.seats:
            self.seats.remove(member.id)
            self.awaited = None

    def take_over(self, bot: MemberRecord, person: MemberRecord) -> None:
        """Put a person in a bot's seat, in the middle of a match."""
        self.seats[self.seats.index(bot.id)] = person.id
        person.has_sat = True

    # Matches.

    def fill_with_bots(self) -> None:
        """Seat a bot for each guest who is awaited, and enough to make a match."""
        wanted = min(
            self.rules.max_players, max(MIN_PLAYERS, len(self.seats) + (self.awaited or 0))
        )
        while len(self.seats) < wanted:
            self.add_bot(DEFAULT_BOT)

    def replace_unknown_bots(self) -> None:
        for member in self.seated:
            member.bot = member.bot and known_bot(member.bot)

    def begin_match(self, header: Header, log: Path | None) -> None:
        """Note the match that is on, which may be one that has been taken up again."""
        self.matches_begun += self.match is None
        self.match, self.seed = match_id(header), None
        self.log = os.fsencode(log.absolute()) if log else None
        for member in self.seated:
            member.has_sat = True

    def set_winner(self, seat: int | None) -> None:
        self.winner = seat

    def end_match(self, here: Collection[int], *, starts_next: bool) -> None:
        """Count the match if a seat has won it, and set the seats for the next."""
        if self.winner is not None:
            self.seated[self.winner].wins += 1
            self.matches_won += 1
            self.last = LastMatch(self.log or b"", list(self.seats))
        self.match = self.log = self.winner = None
        self.is_paused = False
        has_lost_one = any(each.is_gone for each in self.seated)
        self.seats = [each.id for each in self.seated if each.bot or each.wants_to_play]
        self.seat_arrivals(here)
        is_ready = starts_next and not has_lost_one and len(self.seats) >= MIN_PLAYERS
        self.awaited = 0 if is_ready else None

    def find_last_log_at(self, path: Path) -> None:
        """Note where the last match's log now is, in a folder that may have been moved."""
        if self.last:
            self.last.log = os.fsencode(path)

    def forget_logs_before(self, number: int) -> None:
        self.first_log = max(self.first_log, number)

    # The rest.

    def _add(self, name: str = "", bot: str | None = None, token: str = "") -> MemberRecord:
        """Add a member, and forget those who have gone and matter least."""
        kept = {self.owner, *self.seats}
        self.members = [m for m in self.members if m.id in kept or m.wins or not m.bot]
        gone = [m for m in self.members if m.id not in kept and (m.is_gone or m.bot)]
        for member in sorted(gone, key=lambda m: (m.wins, m.is_removed))[:-MAX_REMEMBERED]:
            self.members.remove(member)
        self.last_id += 1
        self.members.append(member := MemberRecord(self.last_id, name, bot, token or new_token()))
        return member

    def _shown(self) -> list[MemberRecord]:
        """Return the members whose names are on show: at the table, or in the score."""
        return [m for m in self.members if m.id in self.seats or m.wins or not (m.is_gone or m.bot)]

    def _name_for(self, bot: str) -> str:
        return seat_players([each.name for each in self._shown()], [bot])[-1].name

    def _seat(self, person: MemberRecord) -> None:
        people = [seat for seat, each in enumerate(self.seated) if not each.bot]
        if len(self.seats) < self.rules.max_players:
            self.seats.insert(max(people, default=-1) + 1, person.id)
        else:
            self.seats[max(set(range(self.rules.max_players)) - set(people))] = person.id


def _is_same(secret: str, known: str) -> bool:
    return secrets.compare_digest(secret.encode(), known.encode())
