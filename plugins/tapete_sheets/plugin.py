"""Registers the readers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

import tapete


@tapete.hookimpl
def tapete_readers() -> Mapping[str, Callable[[Path], Mapping[str, list[list[str]]]]]:
    from tapete_sheets.delimited import read_delimited
    from tapete_sheets.workbooks import read_workbook

    text = dict.fromkeys((".csv", ".tsv", ".tab", ".txt"), read_delimited)
    return {**text, **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), read_workbook)}
