"""Reading a card's `art` from the variant's folders."""

from __future__ import annotations

import os
import warnings
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from tapete import Problem, TapeteError, Text
from tapete.files import Place, read_bytes
from tapete_print.pen import Box

MAX_BYTES = 50_000_000
MAX_PIXELS = 50_000_000
_DOTS_PER_MM = 16  # About 400 an inch.

_OUTSIDE = Text(
    "The picture is outside the variant's folder.",
    "La imagen está fuera de la carpeta de la variante.",
)
_MISSING = Text(
    "There is no such picture in the variant's folder.",
    "La imagen no está en la carpeta de la variante.",
)
_HUGE = Text(
    "The picture is over the limit of {limit} megapixels.",
    "La imagen supera el límite de {limit} megapíxeles.",
).format(limit=MAX_PIXELS // 1_000_000)
_DAMAGED = Text(
    "The picture is damaged, or is not a PNG, JPEG or WebP.",
    "La imagen está dañada, o no es PNG, JPEG ni WebP.",
)


def read_art(name: str, folders: Sequence[Path], window: Box) -> BytesIO:
    """The picture as a JPEG cropped to fill `window`, or a `TapeteError` that says why not."""
    data = read_bytes(_find(name, folders), MAX_BYTES)
    size = round(window.width * _DOTS_PER_MM), round(window.height * _DOTS_PER_MM)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # Converting 16-bit greys would clip them to white.
                image = image.point(lambda grey: grey / 256)
            image = ImageOps.fit(image.convert("RGBA"), size)
    except Image.DecompressionBombError:
        raise TapeteError(Problem(_HUGE, Place(name))) from None
    except Exception:  # Pillow's decoders raise many kinds of error for a damaged file.
        raise TapeteError(Problem(_DAMAGED, Place(name))) from None
    flat, jpeg = Image.new("RGB", size, "white"), BytesIO()
    flat.paste(image, mask=image)
    flat.save(jpeg, "JPEG", quality=92, subsampling=0)
    jpeg.seek(0)
    return jpeg


def _find(name: str, folders: Sequence[Path]) -> Path:
    """Look in the last folder first, so that a variant can replace the art of one it extends."""
    roots = [folder.resolve() for folder in reversed(folders)]
    relative = name.replace("\\", "/").replace("\0", "?")
    paths = [Path(os.path.realpath(root / relative)) for root in roots]
    inside = [path for path in paths if any(map(path.is_relative_to, roots))]
    for path in inside:
        if os.path.isfile(path):
            return path
    leaves = paths and paths[0] not in inside
    raise TapeteError(Problem(_OUTSIDE if leaves else _MISSING, Place(name)))
