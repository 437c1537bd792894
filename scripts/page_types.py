"""Writes the page's `types.js` from the Python types of what it hears and says.

Run `python -m scripts.page_types` after changing a message or `web/told.py`.
"""

import json
from typing import get_args

from msgspec import inspect as mi

from pumba_tui.match import messages
from pumba_tui.web.files import STATIC
from pumba_tui.web.told import TOLD_WITH, VERSION

PATH = STATIC / "types.js"
_PLAIN = {
    mi.StrType: "string",
    mi.IntType: "number",
    mi.FloatType: "number",
    mi.BoolType: "boolean",
    mi.NoneType: "null",
    mi.RawType: "unknown",
}


class Typedefs:
    """Turns types into TypeScript's, and collects a named one for each struct on the way."""

    def __init__(self) -> None:
        self.named: dict[str, str] = {}

    def of(self, kind: mi.Type) -> str:
        match kind:
            case mi.Metadata():
                return self.of(kind.type)
            case mi.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case mi.EnumType():
                return "string"
            case mi.UnionType():
                return self._union(kind.types)
            case mi.CollectionType():
                return f"Array<{self.of(kind.item_type)}>"
            case mi.TupleType():
                return f"[{', '.join(map(self.of, kind.item_types))}]"
            case mi.NamedTupleType():
                return f"[{', '.join(self.of(field.type) for field in kind.fields)}]"
            case mi.DictType():
                return f"Record<string, {self.of(kind.value_type)}>"
            case mi.StructType():
                self.named[kind.cls.__name__] = self.fields(kind)
                return kind.cls.__name__
        return _PLAIN[type(kind)]

    def fields(self, struct: mi.StructType, *, is_said: bool = False) -> str:
        may_lack = is_said or struct.cls.__struct_config__.omit_defaults
        fields = [f'type: "{struct.tag}"'] * bool(struct.tag) + [
            f"{field.encode_name}{'?' * (may_lack and not field.required)}: {self.of(field.type)}"
            for field in struct.fields
        ]
        if struct.cls in TOLD_WITH and not is_said:
            fields.append(f"told: {self.of(mi.type_info(TOLD_WITH[struct.cls]))}")
        return f"{{{', '.join(fields)}}}"

    def _union(self, kinds: tuple[mi.Type, ...]) -> str:
        """Merge a union of events or of commands: the page reads their fields without asking."""
        structs = [kind for kind in kinds if isinstance(kind, mi.StructType)]
        if len(structs) < 2:
            return " | ".join(dict.fromkeys(map(self.of, kinds)))
        merged: dict[str, dict[str, None]] = {}
        for field in (field for struct in structs for field in struct.fields):
            merged.setdefault(field.name, {})[self.of(field.type)] = None
        fields = (f"{name}?: {' | '.join(options)}" for name, options in merged.items())
        tags = " | ".join(dict.fromkeys(f'"{struct.tag}"' for struct in structs))
        name = "Command" if any(struct.tag == "play" for struct in structs) else "GameEvent"
        self.named[name] = f"{{type: {tags}, {', '.join(fields)}}}"
        return name


def source() -> str:
    types = Typedefs()
    heard = [types.of(mi.type_info(kind)) for kind in get_args(messages.FromHost)]
    said = mi.multi_type_info(get_args(messages.Hello | messages.FromGuest))
    types.named["Said"] = " | ".join(
        types.fields(kind, is_said=True) for kind in said if isinstance(kind, mi.StructType)
    )
    types.named["Message"] = " | ".join(heard)
    typedefs = "".join(f" * @typedef {{{body}}} {name}\n" for name, body in types.named.items())
    return (
        "// Written by `python -m scripts.page_types`. Do not edit.\n\n"
        f"/**\n{typedefs} */\n\nexport const TOLD_VERSION = {VERSION};\n"
    )


if __name__ == "__main__":
    PATH.write_text(source(), encoding="utf-8")
