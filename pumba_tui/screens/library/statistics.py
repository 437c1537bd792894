"""A person's record."""

from textual.app import ComposeResult
from textual.containers import Center, VerticalScroll

from pumba_tui.kit.dialogs import Dialog
from pumba_tui.kit.figures import Figures
from pumba_tui.kit.forms import Choice, Words
from pumba_tui.profile import stats
from pumba_tui.system.worker import Worker
from pumba_tui.wording.coaching import statistics_table
from pumba_tui.wording.language import _


class StatisticsScreen(Dialog[None]):
    def heading(self) -> str:
        return _("Statistics")

    def body(self) -> ComposeResult:
        yield Words(_("Reading the saved games…"), "paragraph")
        yield VerticalScroll(Center(Figures()), can_focus=False)

    def on_mount(self) -> None:
        self.think(self._load)

    async def _load(self) -> None:
        status = self.query_one(".paragraph", Words)
        with Worker() as worker, stats.Ledger(self.app.profile.folders) as ledger:
            for done, batch in enumerate(ledger.batches):
                status.say(f"{_('Reading the saved games…')} {done / len(ledger.batches):.0%}")
                ledger.record(await worker.call(stats.read_batch, batch))
        if not (people := ledger.people()):
            status.say(_("Nobody has finished a match yet."))
            return
        choice = Choice(_("Player"), people, people[0], lambda person: person.name)
        await self.query_one(".box").mount(choice, after=status)
        status.display = False
        choice.focus().post_message(Choice.Changed(choice))

    def on_choice_changed(self, message: Choice.Changed) -> None:
        person = message.choice.value
        self.query_one(Figures).show(statistics_table(person.unassisted, person.assisted))
