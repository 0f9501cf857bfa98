"""Learning who is ahead from played games. The bots and the lab both stand on it."""

import lazy_loader

# The public names are listed in __init__.pyi, and load on first use to keep start-up short.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
