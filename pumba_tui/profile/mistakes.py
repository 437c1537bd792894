"""The exceptions for errors in a settings file."""

from pumba_tui.wording.language import _
from pumba_tui.wording.rule_settings import forbidden
from pumba_tui.wording.typed import NotAChoice


class Mistake(Exception):
    """An error in the settings file: a sentence's template, and the key or line that it names.

    It is translated only when it is shown, since the language is one of the settings.
    """

    def __init__(self, message: str, key: object, choices: NotAChoice | None = None) -> None:
        self.message, self.key, self.choices = message, key, choices

    def __str__(self) -> str:
        advice = f" ({self.choices.advice().removesuffix('.')})" if self.choices else ""
        return _(self.message, key=self.key) + advice


class Forbidden(Mistake):
    """Saved rules that cannot be played. Its `message` is the setting at fault."""

    def __str__(self) -> str:
        return f"'{self.key}', {forbidden(self.message)}"
