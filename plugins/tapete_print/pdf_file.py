"""Putting the PDF on disk, over nothing but an earlier one of ours."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from tapete import Text
from tapete.cli import echo
from tapete.files import check_output, keep_backup, write_file


def check_pdf_path(path: Path) -> None:
    check_output(path, Text("a PDF made by Tapete", "un PDF hecho con Tapete"), _is_ours)


def write_pdf(path: Path, data: bytes) -> None:
    if path.is_file() and _was_edited(path.read_bytes()):
        with keep_backup(path, partial(echo, err=True)):
            write_file(path, data)
    else:
        write_file(path, data)


def _is_ours(path: Path) -> bool:
    data = path.read_bytes()
    return data.startswith(b"%PDF") and b"(Tapete)" in data


def _was_edited(data: bytes) -> bool:
    """A viewer that saves notes either adds to the end of the file or writes it all anew."""
    return data.count(b"%%EOF") > 1 or b"ReportLab" not in data[:100]
