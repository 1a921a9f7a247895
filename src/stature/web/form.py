"""A page's state: the fields of its address, and what the browser holds beside them."""

import re
from collections.abc import Mapping
from typing import Any, get_args, get_origin
from urllib.parse import parse_qs, urlencode

import msgspec
from msgspec import Struct

from stature import questions
from stature.core.book import titled
from stature.core.errors import StatureError, quote, too_large
from stature.questions.request import Request, declared

LONGEST_ADDRESS = 20_000


class HouseFile(Struct):
    name: str
    text: str


class Visit(Struct, forbid_unknown_fields=True):
    """What a page sends when it wants its answer."""

    query: str = ""
    rules: list[HouseFile] = []
    bestiary: list[Any] = []
    width: int = 960  # that of the page, in pixels
    working: str | None = None  # "game key", to get only that answer's working
    keep: bool = False  # On the Convert page, get the file's creatures, for the browser to keep.
    upload: dict[str, Any] = {}  # the request fields that a file in the browser fills

    @classmethod
    def decode(cls, body: bytes) -> "Visit":
        try:
            return msgspec.json.decode(body, type=cls)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise StatureError(
                f"The page sent something unreadable ({error}): reload it.", code="bad_request"
            ) from None


class Form:
    def __init__(self, visit: Visit, defaults: Mapping[str, str]) -> None:
        if len(visit.query) > LONGEST_ADDRESS:
            raise too_large(f"The question is too long: keep it to {LONGEST_ADDRESS:,} characters.")
        self.visit = visit
        self.width = min(max(visit.width, 300), 1400)
        self._given = parse_qs(visit.query, keep_blank_values=True)
        self._values = {**{name: [value] for name, value in defaults.items()}, **self._given}

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, [""])[-1]

    def all(self, name: str) -> list[str]:
        return [value for value in self._values.get(name, ()) if value.strip()]

    def lines(self, name: str) -> list[str]:
        return [line for line in re.split(r"[\r\n;]", self[name]) if line.strip()]

    def prefixed(self, prefix: str) -> dict[str, str]:
        """The fields named `prefix.KEY` that are filled in, by key."""
        return {
            name.removeprefix(f"{prefix}."): self[name]
            for name in self._values
            if name.startswith(f"{prefix}.") and self[name]
        }

    def numbers(self, name: str, text: str | None = None) -> list[int] | None:
        """A field of whole numbers, such as a square's `3,4`."""
        text = self[name] if text is None else text
        if not re.fullmatch(r"[ ,]*(?:-?[0-9]{1,9}(?:[ ,/]+|$))*", text):
            raise StatureError(f"{quote(text)} is not understood: use whole numbers, with commas between.", field=name)
        return [int(number) for number in re.findall(r"-?[0-9]+", text)] or None

    def circumstances(self, rule: str) -> dict[str, Any]:
        """The fields that games declare. A ticked box stands for the opposite of its default."""
        found: dict[str, Any] = {}
        for name, field in declared(rule).items():
            if field.is_flag:
                found[name] = field.default != bool(self[name])
            elif any(get_origin(kind) is tuple for kind in (field.kind, *get_args(field.kind))):
                found[name] = self.numbers(name)
            elif self[name]:
                found[name] = int(self[name]) if self[name].isdecimal() else self[name]
        return found

    @property
    def shared_fields(self) -> dict[str, Any]:
        return {
            "systems": self.all("s"),
            "units": self["units"] or "game",
            "options": self.prefixed("option"),
            "rules": [titled(file.text, file.name) for file in self.visit.rules],
            "bestiary": self.visit.bestiary,
        }

    @property
    def carried_over(self) -> str:
        """The part of the address that follows the user from page to page."""
        kept = {
            name: values
            for name, values in self._given.items()
            if name in ("creature", "s", "units") or name.startswith("option.")
        }
        return urlencode({name: list(filter(None, values)) for name, values in kept.items()}, doseq=True)

    def request(self, name: str, /, **fields: Any) -> Request:
        return questions.decode(fields, name, self.shared_fields)

    def ask(self, name: str, /, **fields: Any) -> Any:
        return questions.answer(self.request(name, **fields))
