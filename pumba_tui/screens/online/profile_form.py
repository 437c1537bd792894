"""Choosing a name, a face and a colour at somebody's table."""

from textual.app import ComposeResult

from pumba_tui.art import portraits
from pumba_tui.art.canvas import Canvas
from pumba_tui.kit.dialogs import Form
from pumba_tui.kit.forms import ChoiceField, Field, PushButton
from pumba_tui.kit.painted import Painted
from pumba_tui.match.messages import COLOURS, FACES, Member, SetProfile
from pumba_tui.wording.faults import fault_in_names
from pumba_tui.wording.language import _, template
from pumba_tui.wording.online import colour_name, face_name


class Mirror(Painted):
    def __init__(self, face: ChoiceField[str], colour: ChoiceField[str]) -> None:
        super().__init__()
        self._face, self._colour = face, colour

    def paint(self, canvas: Canvas) -> None:
        is_roomy = canvas.height >= portraits.LARGE_PORTRAIT.height
        size = portraits.LARGE_PORTRAIT if is_roomy else portraits.SMALL_PORTRAIT
        picture = portraits.portrait(self._face.value, size, self.look, self._colour.value)
        canvas.paste((canvas.width - size.width) // 2, 0, picture)


class ProfileForm(Form[SetProfile]):
    HEADING = template("You at this table")

    def __init__(self, me: Member) -> None:
        super().__init__()
        self._guest = Field(_("Your name"), me.name, _("Your matches won go with you."))
        face = me.face if me.face in FACES else FACES[0]
        self._face = ChoiceField(_("Face"), FACES, face, face_name)
        colour = me.colour if me.colour in COLOURS else COLOURS[0]
        self._colour = ChoiceField(_("Colour"), COLOURS, colour, colour_name)
        self._mirror = Mirror(self._face, self._colour)

    def body(self) -> ComposeResult:
        yield from (self._mirror, self._guest, self._face, self._colour, self.note)

    def buttons(self) -> list[PushButton]:
        return [PushButton(_("Accept"), self._accept), PushButton(_("Back"), self.action_back)]

    def on_resize(self) -> None:
        size = portraits.SMALL_PORTRAIT if self.is_tight else portraits.LARGE_PORTRAIT
        self._mirror.styles.height = size.height + 1

    def on_choice_field_changed(self, message: ChoiceField.Changed) -> None:
        self._mirror.repaint()

    def _accept(self) -> None:
        if fault := fault_in_names([self._guest.value]):
            self.complain(fault)
        else:
            self.close(SetProfile(self._guest.value, self._face.value, self._colour.value))
