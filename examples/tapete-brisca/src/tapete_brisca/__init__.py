"""Registers Brisca."""

import tapete


@tapete.hookimpl
def tapete_variants() -> list[tapete.Variant]:
    from tapete_brisca.variant import BRISCA

    return [BRISCA]
