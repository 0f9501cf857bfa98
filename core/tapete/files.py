"""For plugins that read or write users' files: values that know their place, and clear errors."""

from tapete.card_files import card_fields
from tapete.documents import read_bytes, read_text, read_yaml
from tapete.nodes import Node
from tapete.outputs import write_file
from tapete.position import key_of, seat_parts, stat_named
from tapete.problems import Place, Report
from tapete.text import fold, printable, suggest

__all__ = [
    "Node",
    "Place",
    "Report",
    "card_fields",
    "fold",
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
