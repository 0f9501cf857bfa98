"""Registers the compiler."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

import tapete


@tapete.hookimpl
def tapete_compiler(
    variant: tapete.Variant,
    words: Mapping[str, Sequence[object]],
    elsewhere: Callable[[], Mapping[str, Sequence[object]]],
) -> object:
    from tapete_dsl.compiler import Compiler

    return Compiler(variant, words, elsewhere)
