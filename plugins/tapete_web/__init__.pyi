from .forms import describe_field
from .guard import Refusal, local_only, read_bytes, read_json
from .server import serve
from .site import Site
from .trial import try_card

__all__ = [
    "Refusal",
    "Site",
    "describe_field",
    "local_only",
    "read_bytes",
    "read_json",
    "serve",
    "try_card",
]
