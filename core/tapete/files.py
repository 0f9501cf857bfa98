"""For plugins that read or write users' files: values that know their place, and clear errors."""

from tapete.loading.cells import Cell
from tapete.loading.decoding import encoding_of
from tapete.loading.documents import read_bytes, read_text, read_yaml
from tapete.loading.fields import SECTIONS, card_fields
from tapete.loading.folders import VARIANT_KEYS
from tapete.loading.mechanics import Mechanics
from tapete.loading.nodes import Node
from tapete.loading.outputs import keep_backup, write_file
from tapete.loading.overwriting import check_output
from tapete.loading.positions import key_of, seat_parts, stat_named
from tapete.loading.sources import Sources
from tapete.problems import Place, Report, cause_of
from tapete.text import capital, fold, printable, suggest

__all__ = [
    "SECTIONS",
    "VARIANT_KEYS",
    "Cell",
    "Mechanics",
    "Node",
    "Place",
    "Report",
    "Sources",
    "capital",
    "card_fields",
    "cause_of",
    "check_output",
    "encoding_of",
    "fold",
    "keep_backup",
    "key_of",
    "printable",
    "read_bytes",
    "read_text",
    "read_yaml",
    "seat_parts",
    "stat_named",
    "suggest",
    "write_file",
]
