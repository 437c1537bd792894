"""The form that chooses a tournament's entrants."""

from collections.abc import Collection

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.widget import Widget

from pumba_core.bots import BUILT_IN, CAST, LEVELS
from pumba_core.bots.names import split_bots
from pumba_tui.art.canvas import Canvas, Ink
from pumba_tui.kit.forms import ChoiceField, Field, PushButton, TextLabel
from pumba_tui.kit.painted import Painted
from pumba_tui.match.custom_bots import UnfitBot, admit_behind_screen
from pumba_tui.match.league import MAX_ENTRANTS
from pumba_tui.screens import destinations as to
from pumba_tui.screens.setup.face_row import FaceRow
from pumba_tui.screens.setup.rules_form import RulesForm
from pumba_tui.system.pool import BOT_TIMEOUT
from pumba_tui.wording.bots import bot_blurb, bot_name
from pumba_tui.wording.faults import why_unfit
from pumba_tui.wording.language import _, ngettext

_LEVELS = sorted(LEVELS, key=lambda level: LEVELS[level].strength)
_LONGEST_LIST = 2000


class LevelRow(Painted, can_focus=True):
    """Shows the plain levels, with those entered marked. A click posts a level's id."""

    BINDINGS = [Binding("left", "step(-1)"), Binding("right", "step(1)"), Binding("space", "pick")]

    def __init__(self, entered: Collection[str], form: RulesForm) -> None:
        super().__init__()
        self._cursor, self._entered, self._form = _LEVELS[0], entered, form

    @property
    def explanation(self) -> str:
        return f"{bot_blurb(self._cursor)} {_('Space or a click seats or unseats.')}"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 1 if sum(cell_len(bot_name(level)) + 3 for level in _LEVELS) <= width else 2

    def paint(self, canvas: Canvas) -> None:
        across = len(_LEVELS) // canvas.height
        for y in range(canvas.height):
            levels = _LEVELS[y * across :][:across]
            x = (canvas.width + 1 - sum(cell_len(bot_name(level)) + 3 for level in levels)) // 2
            for level in levels:
                is_at = level == self.hovered or (level == self._cursor and self.has_focus)
                ink = Ink(self.palette.accent if is_at else self.palette.text, self.paper)
                if level in self._entered:
                    ink = Ink(self.palette.accent, self.paper, "bold reverse")
                end = canvas.text(x, y, f"{'▸' if is_at else ' '}{bot_name(level)} ", ink)
                canvas.mark(Region(x, y, end - x, 1), level)
                x = end + 1

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.repaint()

    def action_step(self, steps: int) -> None:
        self._cursor = _LEVELS[(_LEVELS.index(self._cursor) + steps) % len(_LEVELS)]
        self.repaint()
        self._form.explain(self)

    def action_pick(self) -> None:
        self.post_message(self.Picked(self._cursor))


class TournamentForm(RulesForm):
    """Sets up a tournament between characters, plain levels and the user's own bots."""

    AUTO_FOCUS = "FaceRow"

    def __init__(self) -> None:
        super().__init__()
        self._entered = [bot for bot in CAST if CAST[bot].is_quick]
        self._faces = FaceRow(lambda: self._entered, lambda: self.explain(self._faces))
        self._levels = LevelRow(self._entered, self)
        how = _("module:Class or exec:COMMAND, with commas between them. They run as you.")
        self._own = Field(_("Your own bots"), "", how, max_length=_LONGEST_LIST)
        each = _("Every pair plays this many deals from both seats. The best two play a final.")
        self._deals = ChoiceField(_("Deals"), (1, 2, 3, 5, 10), 3, explain=each)

    def heading(self) -> str:
        entrants = len(self._entered) + len(self._own_bots())
        return f"{_('Tournament')} · " + ngettext("{n} entrant", "{n} entrants", entrants)

    def seating(self) -> ComposeResult:
        yield from (self._faces, self._levels, self._own, self._deals)

    def seats(self) -> int:
        return 2

    def explain(self, widget: Widget | None) -> None:
        # A quick click on Start can be heard of before the focus that it takes.
        if not isinstance(widget, PushButton):
            super().explain(widget)

    def on_input_changed(self) -> None:
        self._show_entrants()

    async def pick(self, target: object) -> None:
        """Enter the bot that was clicked, or withdraw it."""
        if target in self._entered:
            self._entered.remove(str(target))
        else:
            self._entered.append(str(target))
        self._show_entrants()

    def _show_entrants(self) -> None:
        self._faces.repaint()
        self._levels.repaint()
        for heading in self.query(".heading").results(TextLabel):
            heading.say(self.heading())

    def _own_bots(self) -> list[str]:
        return list(filter(None, split_bots(self._own.value)))

    def start(self) -> None:
        if 2 <= len(self._entered) + len(self._own_bots()) <= MAX_ENTRANTS:
            self.think(self._admit_and_start)
        else:
            self.complain(_("A tournament needs 2 to {n} entrants.", n=MAX_ENTRANTS))

    async def _admit_and_start(self) -> None:
        bots, rules, deals = list(self._entered), self.rules(), self._deals.value
        for typed in self._own_bots():
            if typed in BUILT_IN:
                bots.append(typed)
                continue
            if ":" not in typed:
                self.complain(_("'{name}' is not module:Class or exec:COMMAND.", name=typed))
                return
            self.note.say(_("Loading {bot}…", bot=bot_name(typed)))
            try:
                bots.append(await admit_behind_screen(typed, self.app.clock))
            except UnfitBot as unfit:
                self.complain(why_unfit(bot_name(typed), unfit, BOT_TIMEOUT))
                return
        self.go(to.Tournament(tuple(bots), rules, deals))
