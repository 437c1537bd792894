"""Writes the page's `types.js` from the Python types of what it hears and says.

Run `python -m scripts.page_types` after changing a message or `web/display.py`.
"""

import json
from typing import get_args

from msgspec import inspect as mi

from pumba_tui.match import messages
from pumba_tui.web.display import DISPLAYS, Page, PagePreferences
from pumba_tui.web.files import STATIC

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
                values = [each.value for each in kind.cls]
                return "string" if len(values) > 3 else " | ".join(map(json.dumps, values))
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
        fields = [
            f"{field.encode_name}{'?' if may_lack and not field.required else ''}: "
            + self.of(field.type)
            for field in struct.fields
        ]
        if struct.tag:
            fields.insert(0, f'type: "{struct.tag}"')
        if struct.cls in DISPLAYS and not is_said:
            fields.append(f"display: {self.of(mi.type_info(DISPLAYS[struct.cls]))}")
        return f"{{{', '.join(fields)}}}"

    def _union(self, kinds: tuple[mi.Type, ...]) -> str:
        """Return a union. Events are merged into one type, whose fields the page reads freely."""
        structs = [kind for kind in kinds if isinstance(kind, mi.StructType)]
        if not any(struct.tag == "card_played" for struct in structs):
            return " | ".join(dict.fromkeys(map(self.of, kinds)))
        merged: dict[str, dict[str, None]] = {}
        for field in (field for struct in structs for field in struct.fields):
            merged.setdefault(field.name, {})[self.of(field.type)] = None
        fields = (f"{name}?: {' | '.join(options)}" for name, options in merged.items())
        tags = " | ".join(dict.fromkeys(f'"{struct.tag}"' for struct in structs))
        self.named["GameEvent"] = f"{{type: {tags}, {', '.join(fields)}}}"
        return "GameEvent"


def source() -> str:
    types = Typedefs()
    heard = [types.of(mi.type_info(kind)) for kind in get_args(messages.FromHost | PagePreferences)]
    said = mi.multi_type_info(get_args(messages.Hello | messages.FromGuest | PagePreferences))
    types.of(mi.type_info(Page))
    types.named["Said"] = " | ".join(
        types.fields(kind, is_said=True) for kind in said if isinstance(kind, mi.StructType)
    )
    types.named["Message"] = " | ".join(heard)
    typedefs = "".join(f" * @typedef {{{body}}} {name}\n" for name, body in types.named.items())
    return (
        "// Written by `python -m scripts.page_types`. Do not edit.\n\n"
        f"/**\n{typedefs} */\n\nexport const PROTOCOL = {messages.PROTOCOL};\n"
    )


if __name__ == "__main__":
    PATH.write_text(source(), encoding="utf-8")
