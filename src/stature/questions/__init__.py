"""The operations that every front end calls: a typed request in, a response out."""

import re
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

import msgspec

from stature.core.errors import StatureError, quote, too_large, unknown
from stature.questions.request import Question, Request
from stature.questions.wire import Failure

# Each question's module, which is imported only when it is asked.
MODULES = {
    "sheet": "creature",
    "versus": "creature",
    "carry": "creature",
    "fall": "creature",
    "fit": "creature",
    "map": "map",
    "lineup": "lineup",
    "convert": "convert",
    "systems": "reference",
    "bestiary": "reference",
}
LARGEST_REQUEST = 80 * 2**20

encode = msgspec.json.Encoder().encode


class _Head(msgspec.Struct):
    ask: str


@cache
def question(name: str) -> Question[Any]:
    if name not in MODULES:
        raise unknown(name, "a question", MODULES, field="ask")
    found: Question[Any] = getattr(import_module(f"{__name__}.{MODULES[name]}"), name.upper())
    return found


def decode(request: bytes | Mapping[str, Any], name: str | None = None, defaults: Mapping[str, Any] = {}) -> Request:
    """The typed request that JSON, or its Python equivalent, stands for.

    `name` says what it asks if it does not, and `defaults` fill in the fields that it leaves out.
    """
    if isinstance(request, bytes) and len(request) > LARGEST_REQUEST:
        raise too_large(f"The request is too large: keep it under {LARGEST_REQUEST >> 20} MB.")
    read: Any = msgspec.json.decode if isinstance(request, bytes) else msgspec.convert
    kind: type[msgspec.Struct] = _Head
    try:
        kind = question(name or read(request, type=_Head).ask).request
        if defaults:
            request, read = {**defaults, **read(request, type=dict[str, Any])}, msgspec.convert
        decoded: Request = read(request, type=kind)
    except msgspec.ValidationError as error:
        raise _misfit(str(error), kind) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise StatureError(f"The request is not JSON ({error}): send one object.", code="bad_request") from None
    except RecursionError:
        raise too_large("The request is nested too deeply: send a flatter one.") from None
    return decoded


def answer(request: Request) -> Any:
    """The response to a typed request."""
    return question(str(request.__struct_config__.tag)).answer(request)


def ask(request: Mapping[str, Any]) -> dict[str, Any]:
    """The response to a request, as JSON would give it. A failure is a response too: `{"error": {...}}`."""
    try:
        reply = answer(decode(request)).wire()
    except StatureError as error:
        reply = Failure.of(error)
    response: dict[str, Any] = msgspec.json.decode(encode(reply))
    return response


def _misfit(message: str, kind: type[msgspec.Struct]) -> StatureError:
    """msgspec's complaint, in our words and with its field."""
    problem, _, path = message.rpartition(" - at `$") if " - at `$" in message else (message, "", "")
    field = path.rstrip("`").lstrip(".") or None
    if stray := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        if field:
            return StatureError(
                f"{quote(stray[1])} is not a field of {field}: leave it out.", field=field, code="bad_request"
            )
        message = unknown(stray[1], "a field of this request", kind.__struct_fields__).message
        return StatureError(message, field=stray[1][:100], code="bad_request")
    if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return StatureError(
            f"{quote(missing[1])} is missing: add it to {field or 'the request'}.",
            field=field or missing[1],
            code="bad_request",
        )
    choices = {"units": ": use game, metric or game-metric"}.get(field or "", "")
    return StatureError(
        f"{quote(field) if field else 'The request'} is wrong ({problem[:150]}){choices}.",
        field=field,
        code="bad_request",
    )
