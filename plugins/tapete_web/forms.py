"""House rules and card fields, as the browser needs them in order to draw an input."""

from __future__ import annotations

from typing import Any

from tapete import Field


def describe_field(field: Field, value: object = None) -> dict[str, Any]:
    return {
        "name": field.name,
        "label": field.label or field.name,
        "help": field.help,
        "required": field.required,
        "limits": field.limits,
        "choices": [(str(choice), choice) for choice in field.choices],
        "value": _text(value),
        "default": _text(field.default),
        "tag": field.tag,
    }


def _text(value: object) -> str:
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
