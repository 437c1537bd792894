"""Puts a page's modules and data inside its HTML, for a file that can load nothing else."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import msgspec

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(.+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)


def one_script(entry: Path) -> str:
    """Return a module and all that it imports as one script, each as written in a scope of its own.

    An import map would do this, but Safari has none before 16.4.
    """
    sources: dict[Path, str] = {}
    imports: dict[Path, list[Path]] = {}
    waiting = [entry.resolve()]
    while waiting:
        if (path := waiting.pop()) not in sources:
            sources[path] = path.read_text(encoding="utf-8")
            found = _IMPORT.findall(sources[path])
            imports[path] = [(path.parent / name).resolve() for _names, name in found]
            waiting += imports[path]
    in_order = TopologicalSorter(imports).static_order()
    return "const modules = {};\n" + "".join(_scoped(path, sources[path]) for path in in_order)


def _scoped(path: Path, source: str) -> str:
    exported = ", ".join(name for _declaration, name in _EXPORT.findall(source))
    source = _IMPORT.sub(lambda m: f'const {m[1]} = modules["{Path(m[2]).name}"];', source)
    source = _EXPORT.sub(r"\1", source)
    return f'{{\n{source}modules["{path.name}"] = {{ {exported} }};\n}}\n'


def packed_json(value: object) -> str:
    """Return a value as JSON that is safe in a script element, with each distinct part said once.

    It is a list of parts, of which the last is the value. A part is a scalar, or a list of the
    indexes of earlier parts: an object's keys and then its values, or null and then a list's items.
    An index counts back from its own part if that is shorter, and is then negative.
    One table differs little from the next, and Safari cannot read gzip before 16.4.
    """
    parts: list[object] = []
    indexes: dict[bytes, int] = {}

    def add(part: object) -> int:
        key = msgspec.json.encode(part)
        if key not in indexes:
            if isinstance(part, dict):
                part = refer_to([list(part), *part.values()])
            elif isinstance(part, list | tuple):
                part = refer_to([None, *part])
            indexes[key] = len(parts)
            parts.append(part)
        return indexes[key]

    def refer_to(items: list[object]) -> list[int]:
        found = list(map(add, items))
        return [min(index, index - len(parts), key=lambda n: len(str(n))) for index in found]

    add(None)
    add(msgspec.to_builtins(value))
    return msgspec.json.encode(parts).decode().replace("<", r"\u003c")
