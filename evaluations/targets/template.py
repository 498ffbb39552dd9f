"""A request's body as JSON with {{placeholders}}. It is parsed before it is filled, so a case's text stays text."""

import json
import re
from collections.abc import Mapping

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import JsonValue

from governance.errors import suggest

KNOWN = ("prompt", "messages", "system", "model", "temperature", "top_p", "max_tokens", "seed")
_PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
# A string is passed over, so that only a placeholder outside one is found.
_BARE = re.compile(rf'"(?:[^"\\]|\\.)*"|(?P<bare>{_PLACEHOLDER.pattern})')


def parse(text: str) -> JsonValue:
    """A placeholder may stand without quotes, as people write one for a number."""
    found: JsonValue = json.loads(_BARE.sub(lambda match: f'"{match[0]}"' if match["bare"] else match[0], text))
    return found


def placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text))


def filled(template: JsonValue, values: Mapping[str, JsonValue]) -> JsonValue:
    """A string that is only a placeholder takes its value's type."""
    if isinstance(template, dict):
        return {name: filled(each, values) for name, each in template.items()}
    if isinstance(template, list):
        return [filled(each, values) for each in template]
    if not isinstance(template, str):
        return template
    if whole := _PLACEHOLDER.fullmatch(template):
        return values[whole[1]]
    return _PLACEHOLDER.sub(lambda match: _as_text(values[match[1]]), template)


def checked(text: str) -> str:
    try:
        parsed = parse(text)
        if unknown := sorted(placeholders(json.dumps(parsed)) - set(KNOWN)):
            raise ValueError(
                f"has {{{{{unknown[0]}}}}}, which is not one of {', '.join(KNOWN)}.{suggest(unknown[0], KNOWN)}"
            )
        marked = json.dumps(filled(parsed, dict.fromkeys(KNOWN, "") | dict.fromkeys(("prompt", "messages"), "\0")))
    except json.JSONDecodeError as error:
        raise ValueError(f"is not JSON: at line {error.lineno}, {error.msg[0].lower()}{error.msg[1:]}") from None
    except RecursionError:
        raise ValueError("is nested too deeply") from None
    if r"\u0000" not in marked:
        raise ValueError("has no {{prompt}} or {{messages}} among its values, so the case would not be sent")
    return text


def checked_path(path: str) -> str:
    try:
        jmespath.compile(path)
    except (JMESPathError, RecursionError):
        raise ValueError("should be a JMESPath, such as result.answer or choices[0].text") from None
    return path


def at(path: str | None, payload: object) -> object:
    try:
        return jmespath.search(path, payload) if path else None
    except JMESPathError:
        return None


def _as_text(value: JsonValue) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
