import pytest

import tapete
from tapete.files import Node, Place


@pytest.fixture
def card_with():
    """Load a variant with one card, "Prueba", that has this script."""

    def load(script, type="utilidad", variant="campeon", others=()):
        stats = {"attack": 1, "defense": 1} if type in ("unidad", "esbirro") else {}
        cards = [{"name": "Prueba", "type": type, "script": script, **stats}, *others]
        return tapete.load(variant, new_cards=Node.of(cards, Place("test")))

    return load
