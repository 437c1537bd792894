from string import Formatter

import pytest

from pumba_core.bots import BUILT_IN
from pumba_tui.wording.bots import LEVELS
from pumba_tui.wording.cast import VOICES
from pumba_tui.wording.language import system_language
from scripts import translate


def test_every_message_is_translated_and_compiled():
    spanish = translate.spanish()
    assert {m.id for m in translate.messages_in_source()} == {m.id for m in spanish}
    assert translate.untranslated(spanish) == []
    assert translate.compiled(spanish).split(b"Generated-By")[1].split(b"\0", 1)[1] in (
        translate.COMPILED.read_bytes()
    )


def test_translations_keep_their_placeholders():
    def fields(text):
        return {field for _, field, _, _ in Formatter().parse(text) if field}

    for message in translate.spanish():
        if message.id and not message.pluralizable:
            assert fields(message.string) == fields(message.id), message.id


@pytest.mark.parametrize(
    ("locale", "language"), [("es_AR.UTF-8", "es"), ("en_GB", "en"), ("fr_FR", "en"), ("C", "en")]
)
def test_the_language_comes_from_the_locale(locale, language, monkeypatch):
    monkeypatch.setenv("LC_ALL", locale)
    assert system_language() == language


def test_every_bot_has_its_words():
    assert {*LEVELS, *VOICES} == {None, *BUILT_IN}


def test_an_odd_locale_name_means_english(monkeypatch):
    for variable in ("LC_ALL", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("locale._setlocale", lambda *_: "odd")
    assert system_language() == "en"
