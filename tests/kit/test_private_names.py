"""Textual's private names that the app uses. Read each use again when Textual's bound moves."""

import ast
import inspect
import re
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

import pumba_tui

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the driver is for POSIX")

PACKAGE = Path(pumba_tui.__file__).parent
# By the file that uses it: where each name is in Textual.
PRIVATE = {
    "kit/input.py": ["textual.widget:Widget._forward_event"],
    "kit/patch.py": [
        "textual._compositor:CompositorUpdate.render_segments",
        "textual._compositor:Compositor.visible_widgets",
        "textual.app:App._batch_count",
        "textual.app:App._display",
        "textual.screen:Screen._compositor",
    ],
    "kit/shell.py": [
        "textual._styles_cache:StylesCache.get_inner_outer.cache_clear",
        "textual.app:App._handle_exception",
    ],
    "kit/terminal.py": [
        "textual._xterm_parser:XTermParser._sequence_to_key_events",
        "textual._xterm_parser:XTermParser.feed",
        "textual._xterm_parser:XTermParser.tick",
        "textual.drivers.linux_driver:LinuxDriver._file",
    ],
}
WITHOUT_TEXTUAL = {"match", "system", "net", "feeds", "profile"}  # by an import contract
NOT_TEXTUALS = {"_replace", "_asdict", "_fields"}  # a named tuple's


def private_parts(dotted):
    return set(re.findall(r"\b_[a-zA-Z]\w*", dotted))


@cache
def defined_by(cls):
    """Return the names of a class's own members, and of those that it gives its instances."""
    assigned = re.findall(r"self\.(\w+)(?::[^=\n]+)? = ", inspect.getsource(cls))
    return {*vars(cls), *assigned}


def from_textual(cls):
    bases = (base for base in cls.__mro__ if base.__module__.startswith("textual."))
    return {name for base in bases for name in defined_by(base)}


def used_in(path):
    """Yield the names that a file imports from Textual, inherits from it or takes from others."""
    module = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Import() | ast.ImportFrom() if "textual" in ast.unparse(node):
                yield ast.unparse(node)
            case ast.Attribute(owner, name) if not re.fullmatch(
                r"self|cls|super\(\)", ast.unparse(owner)
            ):
                yield name
            case ast.ClassDef(name, col_offset=0):
                members = re.findall(r"(?:self\.|super\(\)\.|def )(\w+)", ast.unparse(node))
                yield from from_textual(getattr(import_module(module), name)).intersection(members)


@pytest.mark.parametrize("name", [name for names in PRIVATE.values() for name in names])
def test_textual_still_has(name):
    path, _, member = name.rpartition(".")
    owner = resolve_name(path)
    assert hasattr(owner, member) or member in from_textual(owner)


def test_no_other_private_name_is_used_and_none_in_another_file():
    used = {
        path.relative_to(PACKAGE).as_posix(): names
        for path in PACKAGE.rglob("*.py")
        if path.parent.name not in WITHOUT_TEXTUAL
        if (names := private_parts(" ".join(used_in(path))) - NOT_TEXTUALS)
    }
    assert used == {file: private_parts(" ".join(names)) for file, names in PRIVATE.items()}
