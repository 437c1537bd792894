"""Bring the Spanish catalogue up to date with the source, and compile it.

Run `python -m scripts.translate`, fill in the empty messages that it lists, and run it again.
"""

import ast
from io import BytesIO

from babel.messages import Catalog, mofile, pofile

from pumba_tui.wording.language import FOLDER

SOURCE = FOLDER / "es" / "LC_MESSAGES" / "pumba.po"
COMPILED = SOURCE.with_suffix(".mo")


def messages_in_source() -> Catalog:
    """Return the messages in the source's syntax trees. Babel misses calls inside f-strings."""
    template = Catalog()
    for path in FOLDER.parent.parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("_" | "template"), [ast.Constant(str(text))]):
                    template.add(text)
                case ast.Call(ast.Name("ngettext"), [one, many, *_]):
                    template.add((ast.literal_eval(one), ast.literal_eval(many)))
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


def save(catalogue: Catalog) -> None:
    with SOURCE.open("wb") as file:
        pofile.write_po(file, catalogue, width=100, sort_output=True, ignore_obsolete=True)
    COMPILED.write_bytes(compiled(spanish()))


if __name__ == "__main__":
    current = spanish()
    current.update(messages_in_source(), no_fuzzy_matching=True, update_creation_date=False)
    save(current)
    for missing in untranslated(spanish()):
        print(missing)
