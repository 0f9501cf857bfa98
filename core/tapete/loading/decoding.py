"""From a text file's bytes to its text, whichever program saved it."""

from __future__ import annotations

import codecs
import re

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)

# Excel's CSV for Windows, Mac and DOS does not say which it is, and general detectors get a few
# short lines wrong too often. The right one has the fewest of these oddities.
_ODD = re.compile(
    r"""
    # A rare character.
    [^\x00-\x7f áéíóúñüÁÉÍÓÚÑÜ àèçãœ ¡¿«»“”‘’–—…•·€£°ºª×½™©®\xa0 ]
    # A capital or a sign in a word.
    | (?<=[a-z]) [ÁÉÍÓÚÑÜ] | (?<=[A-Za-z]) [¡¿«“‘£] | [¡¿£] (?![\w¡¿])
    | (?<=[A-Za-z]) [•·€°ºª×½™©®”»] (?=[a-z]) | (?<![^\s,;]) »
    # A letter where Spanish never has it. A Mac's í, ó and ñ are Windows' apostrophe and dashes.
    | [íó] (?=[A-Z]) | (?<=[A-Z]{2}) [áéíóúñ] | \b [œçã] | ç \b | \b [íó] \b
    | (?<=[^\WaeiouáéíóúAEIOUÁÉÍÓÚ]) [ñÑ] | [ñÑ] (?![aeiouáéíóúAEIOUÁÉÍÓÚ])
    | (?<!pa) í (?=(?:s|t|ll|re|ve)\b)
    # An apostrophe or a dash where Spanish has those letters.
    | (?<=[aeiou]) – (?=[aeiou]) | (?<=[A-Za-z]) (?: — [ns] | ’ [ao]s? ) \b
    """,
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    """Raises `UnicodeError` for a file that mixes encodings."""
    encoding = encoding_of(data)
    errors = "strict" if encoding.startswith("utf") else "replace"
    return data.decode(encoding, errors).removeprefix("\ufeff")


def encoding_of(data: bytes) -> str:
    """The codec that a text file was saved with. It leaves any byte order mark in the text."""
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return encoding
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[start::2].count(0) > len(data) // 4:
            return encoding
    try:
        data.decode("utf-8")
        return "utf-8"
    except UnicodeDecodeError:
        if re.search(rb"\xc3[\xa1\xa9\xad\xb1\xb3\xba]|\xe2\x80[\x93-\xa6]", data):
            raise
    encodings = ["cp1252", "mac_roman", "cp850"]
    if b"\r" in data and b"\n" not in data:  # The first wins a tie, and only a Mac ends lines so.
        encodings.insert(0, encodings.pop(1))
    return min(encodings, key=lambda one: len(_ODD.findall(data.decode(one, "replace"))))
