"""Bring the Spanish catalogue up to date with the source, and compile it.

Run `python -m docs.translate`, fill in the empty messages that it lists, and run it again.
"""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

from pumba_tui.locales import FOLDER

SOURCE = FOLDER / "es" / "LC_MESSAGES" / "pumba.po"
COMPILED = SOURCE.with_suffix(".mo")


def messages_in_source() -> Catalog:
    template = Catalog()
    for _file, _line, message, *_rest in extract.extract_from_dir(FOLDER.parent):
        template.add(message)
    return template


def spanish() -> Catalog:
    with SOURCE.open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    buffer = BytesIO()
    mofile.write_mo(buffer, catalogue)
    return buffer.getvalue()


def untranslated(catalogue: Catalog) -> list[object]:
    return [
        message.id
        for message in catalogue
        if message.id and not (message.string and all(message.string))
    ]


def save(catalogue: Catalog, source: Path = SOURCE) -> None:
    with source.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, sort_output=True, ignore_obsolete=True)
    COMPILED.write_bytes(compiled(spanish()))


if __name__ == "__main__":
    current = spanish()
    current.update(messages_in_source(), no_fuzzy_matching=True, update_creation_date=False)
    save(current)
    for missing in untranslated(spanish()):
        print(missing)
