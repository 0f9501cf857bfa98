import pytest
from PIL import Image

RED, GREEN, BLUE = (220, 20, 20), (20, 220, 20), (20, 20, 220)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "juego/art").mkdir(parents=True)
    return tmp_path / "juego"


@pytest.mark.parametrize(
    ("art", "mode", "paint", "seen"),
    [
        ("art/a.png", "RGB", RED, RED),
        ("art\\a.jpg", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
        ("art/a.webp", "RGBA", (0, 0, 0, 0), (0x6F, 0x72, 0x76)),
        ("art/a.png", "I;16", 0x8000, (128, 128, 128)),
    ],
)
def test_art_fills_the_window(folder, print_one, art, mode, paint, seen):
    Image.new(mode, (90, 20), paint).save(folder / art.replace("\\", "/"))
    card, warnings = print_one(art=art)
    for place in ((5, 22), (31, 40), (58, 68)):
        assert card.colour(*place) == pytest.approx(seen, abs=6)
    assert warnings == ""


def test_a_photo_is_turned_upright(folder, print_one):
    photo, exif = Image.new("RGB", (64, 64), RED), Image.Exif()
    photo.paste(BLUE, (32, 0, 64, 64))
    exif[0x0112] = 6
    photo.save(folder / "photo.jpg", exif=exif)
    card, _ = print_one(art="photo.jpg")
    assert card.colour(50, 25) == pytest.approx(RED, abs=8)
    assert card.colour(10, 60) == pytest.approx(BLUE, abs=8)


@pytest.mark.parametrize(
    ("art", "cause"),
    [
        ("absent.png", "no such picture"),
        ("art", "no such picture"),
        ("n" * 300, "no such picture"),
        ("cards.yaml", "not a PNG"),
        ("half.png", "damaged"),
        ("huge.png", "50 megapixels"),
        ("../outside.png", "outside the variant's folder"),
        ("{tmp}/outside.png", "outside the variant's folder"),
        ("link.png", "outside the variant's folder"),
    ],
    ids=lambda value: value[:20],
)
def test_unusable_art_gets_a_warning_and_an_emblem(folder, print_one, tmp_path, art, cause):
    outside = tmp_path / "outside.png"
    Image.new("RGB", (300, 300), RED).save(outside)
    (folder / "half.png").write_bytes(outside.read_bytes()[:200])
    if art == "link.png":
        (folder / art).symlink_to(outside)
    if art == "huge.png":
        Image.new("1", (8000, 8000)).save(folder / art)
    art = art.format(tmp=tmp_path)
    card, warnings = print_one(art=art)
    assert ": warning: Prueba: " in warnings
    assert art[:200] in warnings
    assert cause in warnings
    assert card.text(20, 30, 43, 55) == "P"


@pytest.mark.parametrize(
    ("fields", "seen"),
    [
        ({}, [GREEN, GREEN, GREEN]),
        ({"focus": "top"}, [RED, RED, RED]),
        ({"enfoque": "50% 33%"}, [RED, GREEN, GREEN]),
        ({"ajuste": "estirar"}, [RED, BLUE, GREEN]),
        ({"fit": "whole"}, [RED, BLUE, (0, 0, 0)]),
    ],
)
def test_art_keeps_its_focus_or_is_shown_whole(folder, draw, fields, seen):
    tall = Image.new("RGB", (30, 90), RED)
    tall.paste(GREEN, (0, 30, 30, 60))
    tall.paste(BLUE, (0, 60, 30, 90))
    tall.save(folder / "a.png")
    at = draw("front: [{at: [0, 0, 60, 60], fill: black, picture: art}]", art="a.png", **fields)
    assert [at(30, 5), at(30, 55), at(5, 35)] == seen
