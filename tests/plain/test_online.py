"""Line by line at a table across machines: a guest, an owner, the clock and a lost connection."""

from contextlib import asynccontextmanager
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from pumba_core import Rules
from pumba_core import events as ev
from pumba_core.presets import PRESETS
from pumba_tui.match import messages
from pumba_tui.match.connection import MemoryConnection
from pumba_tui.match.notices import CutOff, TurnedAway
from pumba_tui.match.speed import LONGEST_CHANCE_TO_CATCH
from pumba_tui.net.opening import open_table
from pumba_tui.plain import online
from pumba_tui.plain.session import CannotGoOn
from pumba_tui.room.order import Order
from tests.clock import settle
from tests.given import given, play, table_at
from tests.plain.listener import listening
from tests.rooms import Person, go_to, play_out, room_in
from tests.seating import folders
from tests.serving import serving


class Link(MemoryConnection):
    """A guest's connection, which can be cut and mended."""

    address = "http://127.0.0.1:1/CODE"

    def __init__(self, room, hello=None):
        super().__init__(room.receive)
        usual = messages.Hello(messages.PROTOCOL, "Paco", "P" * 16, will_read_rules=True)
        self._room, self._hello = room, hello or usual
        self.mend()

    def mend(self):
        self._room.connect(self, self._hello)

    def send(self, post):
        super().send(TurnedAway(post.reason) if isinstance(post, messages.Rejected) else post)

    def cut(self):
        self._room.disconnect(self)
        self.inbox.put(CutOff())

    def saved_at(self, *, is_last=False):
        return None

    def close(self):
        self._room.disconnect(self)


@asynccontextmanager
async def guest_at(folder, state=None, settings=None, **plan):
    """Give Paco, who listens, and Ana, who owns the room. With a position, she is to move."""
    with room_in(folder, **plan) as (room, ana, clock):
        link = Link(room)
        visit = partial(online.visit, client=link)
        async with listening(visit, clock=clock, **settings or {}) as you:
            you.link, you.first = link, await you.listen()
            if state:
                you.table = go_to(room, state)
                await you.hear("type help")
            yield you, ana, room


USUAL = given("7o 4o 7e 1c", "3o 4c 6b 1o", pile="5o")


async def test_a_guest_reads_the_house_rules_plays_to_a_result_and_stays_for_a_rematch(tmp_path):
    rules = Rules(target=10, stack_twos=True)
    async with guest_at(tmp_path, guests=1, rules=rules, turn_time=30) as (you, ana, room):
        assert you.first[:2] == [
            "House rules. To 10 points. 30 seconds a move.",
            "Unlike the classic rules: Draws stack (yes).",
        ]
        assert (you.first[-1], room.match) == ("Press Enter when you are ready to play.", None)
        you.send("")
        await you.hear("You have ")
        await play_out(room, you.clock)
        told = await you.hear("1: Review")
        assert "A bot has played for you, so this match is not rated." in told
        assert len(list(folders().games.iterdir())) == 1
        ana.say(messages.Rematch())
        assert "Round 1." in await you.hear("You have ")


async def test_other_peoples_turns_are_quiet_and_words_are_answered_at_any_time(tmp_path):
    async with guest_at(tmp_path, USUAL) as (you, ana, _):
        assert await you.type("") == ["Ana's turn."]
        assert await you.type("3 oros") == ["Wait: it is Ana's turn."]
        assert (await you.type("hand"))[0].startswith("You have 4 cards")
        assert await you.type("hint") == ["There are no hints at this table."]
        ana.say(messages.Talk("luck"))
        ana.say(messages.Move(0, play(0, "7o")))
        assert (await you.listen())[:3] == [
            "Ana says: Good luck!",
            "Ana plays the 7 of oros.",
            "Your turn: play oros or a 7.",
        ]
        assert await you.type("3o") == ["You play the 3 of oros."]
        await you.type("say")
        await you.type("gracias")
        assert ana.last(messages.Talk) == messages.Talk("thanks", 1)


async def test_the_clock_warns_once_and_a_seat_is_taken_back_from_a_bot(tmp_path):
    async with guest_at(tmp_path, USUAL, turn_time=30) as (you, ana, room):
        ana.say(messages.Move(0, play(0, "7o")))
        assert not any("seconds" in line for line in await you.listen())
        await you.clock.advance(20)
        assert you.news() == ["You have 10 seconds left."]
        await you.clock.advance(3)
        assert "You have 7 seconds left." in await you.type("")
        await you.clock.advance(7)
        assert you.news()[:2] == [
            "Your time has run out.",
            "A bot has played for you, so this match is not rated.",
        ]
        room.match.hand_to_bot(1)
        assert await you.listen() == ["A bot is playing for you.", "1: Take my seat back."]
        await you.clock.advance(5)
        await you.type("1")
        assert you.table.timeline.people == [0, 1]


async def test_a_number_meant_for_a_question_that_has_just_gone_plays_no_card(tmp_path):
    async with guest_at(tmp_path, USUAL, turn_time=30) as (you, ana, _):
        ana.say(messages.Move(0, play(0, "7o")))
        await you.clock.advance(30)  # a bot moves for Paco
        ana.say(messages.Move(2, play(0, "4o")))
        await you.listen()
        assert (await you.type("1"))[0] == "The choices have just changed."
        assert you.table.timeline.end == 3
        assert (await you.type("1"))[0].startswith("You play")


@pytest.mark.parametrize(("typed", "catcher"), [("catch", 1), ("2", 2), (None, 2)])
async def test_a_listener_gets_time_to_catch_before_the_bots(typed, catcher, tmp_path, monkeypatch):
    async def always(_self, _seat):
        return True

    monkeypatch.setattr("pumba_tui.match.bot_runner.BotRunner.will_catch", always)
    state = given("7o 7e", "3o 4c 6b", "1o 1c 1e", pile="5o", direction=-1)
    with room_in(tmp_path) as (room, ana, clock):
        async with listening(partial(online.visit, client=Link(room)), clock=clock) as you:
            await you.listen()
            ana.say(messages.AddBot("greedy"))
            room.run(table := table_at(state, "greedy", people=2))
            await you.hear("type help")
            ana.say(messages.Move(0, play(0, "7o")))
            assert (await you.listen())[-2:] == ["1: Catch Ana.", "2: Let it go."]
            await clock.advance(LONGEST_CHANCE_TO_CATCH - 1)
            assert table.timeline.end == 1
            await (you.type(typed) if typed else clock.advance(1))
            await settle()
    assert table.timeline.moves[1][0] == ev.PlayerCaught(0, catcher)


async def test_a_lost_connection_is_said_once_and_what_was_missed_is_told(tmp_path):
    async with guest_at(tmp_path, USUAL) as (you, ana, _):
        you.link.cut()
        you.link.inbox.put(CutOff())
        assert await you.listen() == ["The connection is lost. Trying again."]
        assert await you.type("3o") == ["No connection: that was not sent."]
        ana.say(messages.Move(0, play(0, "7o")))
        you.link.mend()
        assert (await you.listen())[:4] == [
            "The connection is back.",
            "Ana plays the 7 of oros.",
            "On top: the 7 of oros.",
            "Your turn: play oros or a 7.",
        ]
        you.link.cut()
        await you.listen()
        you.link.mend()
        assert (await you.listen())[:2] == ["The connection is back.", "On top: the 7 of oros."]


async def test_a_run_of_draws_a_pause_and_an_abandoned_match(tmp_path):
    state = given("7e 1c 3c", "3b 4c 6b", pile="5o", stock="1b 4b 3o 1o", turn=1)
    async with guest_at(tmp_path, state) as (you, ana, _):
        you.send("draw")
        await you.clock.advance(1)
        assert you.news()[:2] == [
            "You draw the 1 of bastos, the 4 of bastos and the 3 of oros.",
            "Your turn: play oros or a 5.",
        ]
        ana.say(messages.Pause(True))
        await you.clock.advance(1)
        assert you.news() == ["The host has paused the match."]
        ana.say(messages.Abandon())
        assert (await you.hear("Waiting for Ana"))[0] == "The match has been abandoned."


async def test_the_end_of_input_keeps_the_seat_and_a_goodbye_is_asked_about(tmp_path):
    async with guest_at(tmp_path, USUAL) as (you, ana, _):
        assert await you.end_input() == ["You have left the table."]
        assert ana.room.seated[1].presence == "away"
    async with guest_at(tmp_path / "other", USUAL) as (you, ana, _):
        assert (await you.type("quit"))[0] == "Leave the table?"
        await you.type("stay")
        await you.type("salir")
        await you.type("salir")
        assert (you.game.done(), ana.room.seated[1].presence) == (True, "left")


async def test_a_scripts_answers_wait_for_their_turn(tmp_path):
    async with guest_at(tmp_path, USUAL) as (you, ana, _):
        you.is_terminal = False
        you.send("3 oros")
        await settle()
        assert you.news() == []
        ana.say(messages.Move(0, play(0, "7o")))
        await you.hear("You play the 3 of oros.")


async def test_a_closed_table_ends_the_visit_with_the_reason(tmp_path):
    with pytest.raises(CannotGoOn, match="closed the table"):
        async with guest_at(tmp_path, USUAL) as (you, ana, _):
            ana.say(messages.Close())
            await you.listen()


async def test_the_owner_of_a_servers_table_sets_it_up_runs_it_and_closes_it(tmp_path):
    async with serving(tmp_path) as server:
        link = await open_table(server.desk, Order("Ana", rules=Rules(target=10), speed="instant"))
        async with listening(partial(online.join, address=link, name="Ana")) as you:
            await you.hear("1: Start now.")
            for line, answer in [
                ("add a bot", "Lola"),
                ("lola", "Lola (bot, regular)"),
                ("time", "no limit"),
                ("30", "30 seconds a move"),
                ("rules", "Other rules"),
                ("other", "Fournier"),
                ("fournier", "Unlike the classic rules"),
                ("start", "You have "),
                ("mesa", "Pause the match"),
                ("abandon", "Abandon the match?"),
                ("sí", "The match has been abandoned."),
                ("quit", "Close for good"),
            ]:
                you.send(line)
                await you.hear(answer)
            room = server.rooms.find(link.split("/")[3].split("#")[0])
            you.send("close")
            await you.game
            await server.clock.until(lambda: room.is_closed)


async def test_an_owner_answers_a_request_and_hands_an_absent_seat_to_a_bot(tmp_path):
    with room_in(tmp_path) as (room, ana, clock):
        paco, link = Person(room, "Paco"), Link(room, ana.hello)
        async with listening(partial(online.visit, client=link), clock=clock) as you:
            await you.listen()
            table = go_to(room, USUAL)
            await you.hear("Your turn")
            room.disconnect(paco)
            assert (await you.type("7o"))[-2:] == [
                "Paco is away.",
                "For what you can do about it, type table.",
            ]
            other = Person(room, "Pepe", watch=True)
            other.say(messages.AskSeat(paco.id))
            assert (await you.listen())[-1] == "Type allow, or refuse."
            await you.type("rechazar")
            assert other.room.is_declined
            await you.type("table")
            await you.type("a bot for paco")
            assert table.timeline.people == [0]


async def test_a_result_outlasts_its_table(tmp_path):
    async with guest_at(tmp_path, guests=1, rules=Rules(target=10)) as (you, ana, room):
        await play_out(room, you.clock)
        await you.hear("1: Review")
        ana.say(messages.Close())
        assert (await you.hear("2: Leave"))[0] == "The host has closed the table."


@pytest.mark.parametrize("seed", range(8))
async def test_a_monkey_gets_through_a_match_with_a_clock_and_a_bad_connection(seed, tmp_path):
    rng = Random(seed)
    lines = [*["1"] * 12, "", "2", "pumba", "catch", "robar", "moves", "oros", "say", "back"]
    rules = replace(rng.choice(list(PRESETS.values())), target=30, rounds=3)
    plan = {"bots": ["novice", "lola"], "rules": rules, "turn_time": 10, "seed": seed}
    settings = {"tip_offs": bool(seed % 2)}
    async with guest_at(tmp_path, settings=settings, **plan) as (
        you,
        ana,
        room,
    ):
        ana.say(messages.Start())
        while not room.match.ended.is_set():
            if (luck := rng.random()) < 0.03:
                you.link.cut()
                await you.clock.advance(rng.choice([1, 30]))
                you.link.mend()
            elif luck < 0.6 and you.is_waiting:
                you.send(rng.choice(lines))
            await you.clock.advance(rng.choice([0.5, 3]))
            assert not you.game.done(), you.news()
        you.send("back")
        await you.hear("Review.")
    assert room.match.failure is None


async def test_somebody_who_is_out_hears_their_review_while_people_play_on(tmp_path):
    state = given("7o", "12b 12c", "1c", pile="5o", totals=(0, 95, 0))
    with room_in(tmp_path) as (room, ana, clock):
        async with listening(partial(online.visit, client=Link(room)), clock=clock) as you:
            await you.listen()
            Person(room, "Lucía")
            go_to(room, state)
            await you.hear("type help")
            ana.say(messages.Move(0, play(0, "7o")))
            assert (await you.listen())[-3:] == [
                "You are out of the match.",
                "The others play on.",
                "1: Review.",
            ]
            you.send("1")
            await you.hear("The coach is going over")
            await clock.until(lambda: you.is_waiting)
            assert any(line.startswith("You ") for line in you.lines[-3:])


async def test_somebody_who_is_out_skips_to_the_result_when_only_bots_are_left(tmp_path):
    with room_in(tmp_path, bots=["greedy", "greedy"]) as (room, ana, clock):
        ana.say(messages.SetSpeed("slow"))
        visit = partial(online.visit, client=Link(room, ana.hello))
        async with listening(visit, clock=clock) as you:
            await you.listen()
            state = given("12b 12c", "7o", "1c", pile="5o", turn=1, totals=(95, 0, 0))
            room.run(table := table_at(state, "greedy"))
            await clock.until(lambda: "1: Skip to the result." in you.lines)
            await clock.advance(5)
            assert not table.is_over
            you.send("skip")
            await clock.until(lambda: "1: Review." in you.lines)
    winner = table.timeline.players[table.timeline.winner].name
    assert [line for line in you.lines if "wins the match" in line] == [f"{winner} wins the match."]
