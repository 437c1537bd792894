"""Tells a match as it goes, and answers questions about the table."""

from collections.abc import Callable, Iterable, Sequence

from pumba_core.cards import Card, Cards
from pumba_core.seen import CardsDealt, SeenEvent
from pumba_core.view import Frame, TableView
from pumba_tui.plain.questions import Words
from pumba_tui.plain.session import Session
from pumba_tui.presenter.hand import in_order
from pumba_tui.wording import narration, plain
from pumba_tui.wording.chatter import Chatter
from pumba_tui.wording.language import _
from pumba_tui.wording.names import round_name, who

Told = Sequence[tuple[int, SeenEvent]]

_LAST_MOVES = 8  # sentences, or two for each player if that is more


class Teller:
    """Says each move once. A player is told each hand, and is "you" unless there are several."""

    def __init__(
        self,
        session: Session,
        view: Callable[[], TableView],
        story: Callable[[], Told],
        *,
        is_player: bool,
        is_shared: bool = False,
    ) -> None:
        self._session, self._say, self._view, self._story = session, session.say, view, story
        self._is_player, self._is_shared = is_player, is_shared
        self._draws: list[SeenEvent] = []  # held back, so that a run is one sentence
        self._chatter: Chatter | None = None

    @property
    def you(self) -> int | None:
        return self._view().seat if self._is_player and not self._is_shared else None

    def words(self) -> Words:
        return {
            "hand": self._tell_hand_and_worth,
            "players": self.tell_players,
            "scores": self.tell_scores,
            "moves": self.tell_last_moves,
            "rules": self.tell_rules,
        }

    def tell_move(self, move: Sequence[Frame]) -> None:
        view, events = move[-1].view, [frame.event for frame in move]
        self._draws += events
        if all(map(narration.is_turn_draw, events)):
            self._remark(move)
            return
        self.flush()
        self._say(narration.one_card_left(move, self.you))
        if isinstance(events[0], CardsDealt) and self._is_player and view.am_i_in:
            self.tell_hand()
        self._remark(move)

    def flush(self) -> None:
        """Say any draws that were being held back."""
        events, self._draws = self._draws, []
        self._say(*narration.narrate(events, self._view(), self.you))

    def tell_events(self, told: Iterable[tuple[int, SeenEvent]]) -> None:
        self._draws += (event for _position, event in told)
        self.flush()
        self.start_again()

    def start_again(self) -> None:
        """Forget what was being followed, as the table has been cut to another position."""
        self._draws, self._chatter = [], None

    def _remark(self, move: Sequence[Frame]) -> None:
        position, view = move[-1].position, move[-1].view
        if not self._chatter:
            earlier = (told for told in self._story() if told[0] < position)
            self._chatter = Chatter([place.player for place in view.places], view.rules, earlier)
            self._chatter.by_position.clear()  # those belong to moves that are not being told
        for frame in move:
            self._chatter.add(position, frame.event)
        # A remark on a long draw comes in the middle of it, and waits for its end.
        remarks = self._chatter.by_position
        if not self._draws:
            if remarks and self._session.profile.settings.remarks:
                self.tell_words(*((each.seat, each.text) for each in remarks.values()))
            remarks.clear()

    def tell_words(self, *spoken: tuple[int, str]) -> None:
        for seat, text in spoken:
            self._say(_("{name} says: {text}", name=who(self._view(), seat), text=text))

    def tell_position(self) -> None:
        """Say how things stand, to somebody who has come in the middle."""
        view = self._view()
        if view.round:
            self._say(round_name(view.round, view.rules))
            if view.sheet:
                self.tell_scores()
            if not view.is_round_over:
                self._say(*plain.card_counts(view, self.you, has_own=False))
                if self._is_player and view.am_i_in:
                    self.tell_hand()

    def in_order(self, cards: Iterable[Card]) -> Cards:
        return in_order(cards, self._session.profile.settings.sorting, self._view().rules)

    def tell_hand(self) -> None:
        self._say(plain.your_hand(self.in_order(self._view().hand)))

    def _tell_hand_and_worth(self) -> None:
        if self._is_shared and self._view().seat is None:
            self._say(_("The hands are hidden until the next turn begins."))
        else:
            self.tell_hand()
            self._say(plain.worth(self._view()))

    def tell_hands(self) -> None:
        view = self._view()
        for seat in view.seats_in:
            if (cards := view.places[seat].cards) is not None:
                self._say(plain.hand_of(who(view, seat), self.in_order(cards)))
        if any(view.places[seat].cards is None for seat in view.seats_in):
            self._say(_("The other hands stay hidden until the match is over."))

    def tell_players(self) -> None:
        view = self._view()
        stock = _("Cards in the stock: {n}", n=view.stock_size)
        self._say(*plain.card_counts(view, self.you), plain.top_card(view), stock)

    def tell_scores(self) -> None:
        self._say(*plain.scores(self._view(), self.you))

    def tell_rules(self) -> None:
        self._say(*plain.rules_in_full(self._view().rules, self._view().rules_name))

    def tell_last_moves(self) -> None:
        view, events = self._view(), [event for _position, event in self._story()]
        deals = [index for index, event in enumerate(events) if isinstance(event, CardsDealt)]
        lines = narration.narrate(events[max(deals, default=0) :], view, self.you)
        most = max(_LAST_MOVES, 2 * len(view.seats_in))
        self._say(*lines[-most:] or [_("No move has been made yet.")])
