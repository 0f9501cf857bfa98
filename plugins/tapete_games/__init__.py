"""Whole games, defined in a variant.yaml that extends no other."""

import lazy_loader

# The public names are listed in __init__.pyi, and load on first use to keep start-up short.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
