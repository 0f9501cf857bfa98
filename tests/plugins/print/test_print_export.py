"""`tapete export`: pictures for print shops, and sheets for Tabletop Simulator."""

import csv
import json
import re
from collections import Counter
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

RED, BLUE = (255, 0, 0), (0, 0, 255)
PLAIN = "shows text: no\nfront: [{fill: red}]\nback: [{fill: blue}]\n"


@pytest.mark.parametrize(
    ("size", "bleed", "dpi", "pixels"),
    [
        ("poker", 0, 300, (744, 1039)),
        ("póker", "3mm", 300, (815, 1110)),
        ("2,5 x 3,5 in", "3,175", 300, (825, 1125)),
        ("bridge", 0, 254, (570, 890)),
        ("mini", 2, 254, (480, 670)),
        ("tarot landscape", 0, 127, (600, 350)),
        ("landscape", 0, 127, (440, 315)),
        ("50x50", 0, 600, (1181, 1181)),
    ],
)
def test_a_picture_has_the_size_of_its_card(variant, write, run_export, size, bleed, dpi, pixels):
    write("juego/template.yaml", f"{PLAIN}size: {size}")
    exported = run_export(variant(), "--only", "Sangre", "--bleed", bleed, "--dpi", dpi)
    for side in ("front", "back"):
        picture = exported.picture("Sangre", side)
        assert (picture.size, picture.mode, len(picture.getcolors())) == (pixels, "RGB", 1)
        assert picture.info["dpi"] == pytest.approx((dpi, dpi), abs=0.1)


def test_bleed_draws_a_frame_out_and_moves_nothing(draw, tmp_path):
    (tmp_path / "juego").mkdir()
    frame = Image.new("RGB", (630, 880), RED)
    frame.paste(BLUE, (100, 100, 530, 780))
    frame.save(tmp_path / "juego/frame.png")
    at = draw("front: [{picture: frame.png}, {at: [20, 80, 9, 8], fill: '#00f'}]", "--bleed", 3)
    assert [at(0, 0), at(68.8, 93.8), at(12.4, 40), at(13.6, 40)] == [RED, RED, RED, BLUE]
    assert [at(27, 93.8), at(22.4, 93.8)] == [BLUE, RED]


def test_names_are_safe_and_distinct(variant, write, run_export):
    names = ["../a", "A?", "a!", "CON", "Back", "Ñu: <1>", "???", "龍", "x" * 99, "=1+1"]
    write("juego/template.yaml", PLAIN)
    exported = run_export(variant(*({"name": name} for name in names)))
    files = [card["front"] for card in exported.result["cards"] if card["name"] in names]
    stems = ["a", "a-2", "a-3", "con-card", "back-2", "nu-1", "card", "龍", "x" * 50, "1-1"]
    assert files == [f"{stem}.png" for stem in stems]
    assert {path.name for path in exported.folder.iterdir()} == set(exported.result["files"])


def test_the_list_gives_each_cards_copies_and_back(run_export, write):
    write("v/variant.yaml", "extends: esbirros")
    write("v/template.yaml", "front: [{text: '{text}'}]\nback: [{fill: baize}]")
    write("v/cards/a.yaml", "[{name: Soborno, copies: 3}, {name: Barrizal, copies: 0}]")
    exported = run_export(write("v/x", "").parent, "--dpi", 30)
    rows = list(csv.reader((exported.folder / "copies.csv").read_text("utf-8").splitlines()))
    assert ["soborno.png", "back-market.png", "3"] in rows
    assert ["barrizal.png", "back-market.png", "0"] in rows
    assert ["guerrero.png", "back-tokens.png", "12"] in rows
    assert {row[1] for row in rows[1:]} == {
        f"back-{n}.png" for n in ("market", "globals", "tokens")
    }


def test_only_our_own_pictures_are_replaced(variant, write, run_export):
    write("juego/template.yaml", PLAIN)
    game, only = variant(), ("--only", "Sangre")
    folder = run_export(game, *only, "--only", "Maná").folder
    again = run_export(game, *only)
    assert (again.exit_code, "1, such as 'mana.png'" in again.stderr) == (0, True)
    assert not list(folder.glob("*backup*"))

    retouched, notes = Image.open(folder / "sangre.png"), PngInfo()
    notes.add_text("Tapete", retouched.info["Tapete"])
    retouched.putpixel((0, 0), BLUE)
    retouched.save(folder / "sangre.png", pnginfo=notes)
    assert "sangre.backup-1.png" in run_export(game, *only).stderr
    assert Image.open(folder / "sangre.backup-1.png").getpixel((0, 0)) == BLUE

    Image.new("RGB", (9, 9)).save(folder / "sangre.png")
    (folder / "back.png").unlink()
    refused = run_export(game, *only)
    assert (refused.exit_code, "is not an export made by Tapete" in refused.stderr) == (2, True)
    assert Image.open(folder / "sangre.png").size == (9, 9)
    assert not (folder / "back.png").exists()


def test_art_is_never_written_over(variant, run_export):
    game = variant({"name": "Lobo"})
    run_export(game, "--only", "Lobo", "--dpi", 30, out=game)
    refused = run_export(game, "--only", "Lobo", "--set", "Lobo.art=lobo.png", out=game)
    assert (refused.exit_code, "This command reads" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("kind", "args"),
    [
        ("png", ["--bleed", "nan"]),
        ("png", ["--url", "https://example.org"]),
        ("png", ["--dpi", 1200]),
        ("tts", ["--bleed", 3]),
        ("tts", ["--url", "example.org"]),
    ],
)
def test_a_wrong_call_writes_nothing(variant, write, run_export, kind, args):
    write("juego/template.yaml", "size: 200 x 200")
    exported = run_export(variant(base="esbirros"), *args, kind=kind)
    assert (exported.exit_code, exported.folder.exists()) == (2, False)


def objects(exported):
    assert exported.exit_code == 0, exported.stderr
    saved = exported.folder / exported.result["object"]
    return json.loads(saved.read_text("ascii"))["ObjectStates"]


def test_each_card_id_leads_to_its_own_picture(variant, write, run_export):
    colours = {f"Carta {n}": (n * 3, 255 - n * 3, 90) for n in range(71)}
    cases = "".join(f", {name}: '#{bytes(rgb).hex()}'" for name, rgb in colours.items())
    template = f"front: [{{fill: {{by: name, otherwise: white{cases}}}}}]\nback: [{{fill: '#00f'}}]"
    write("juego/template.yaml", f"shows text: no\n{template}")
    cards = [
        {"name": name, "type": "accion", "copies": n % 3 + 1} for n, name in enumerate(colours)
    ]
    only = [word for name in colours for word in ("--only", name)]
    (deck,) = objects(run_export(variant(*cards, base="esbirros"), *only, "--dpi", 30, kind="tts"))
    held = deck["ContainedObjects"]
    assert Counter(c["Nickname"] for c in held) == {c["name"]: c["copies"] for c in cards}
    assert deck["DeckIDs"] == [card["CardID"] for card in held]
    assert sorted({*deck["DeckIDs"]}) == [*range(100, 169), 200, 201]
    assert [(s["NumWidth"], s["NumHeight"]) for s in deck["CustomDeck"].values()] == [
        (10, 7),
        (2, 2),
    ]
    for number, sheet in deck["CustomDeck"].items():
        image = Image.open(url2pathname(urlparse(sheet["FaceURL"]).path))
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        slots = list(image.resize((columns, rows), Image.Resampling.NEAREST).tobytes())
        slots = [tuple(slots[n : n + 3]) for n in range(0, len(slots), 3)]
        assert slots[-1] == BLUE
        for card in (card for card in held if card["CardID"] // 100 == int(number)):
            assert card["CustomDeck"] == {number: sheet}
            assert slots[card["CardID"] % 100] == colours[card["Nickname"]]


def test_a_sheet_stays_within_4096_pixels(variant, write, run_export):
    write("juego/template.yaml", PLAIN + "size: 20 x 100")
    exported = run_export(variant(), "--dpi", 1200, kind="tts")
    sizes = [Image.open(path).size for path in exported.folder.glob("*.png")]
    assert [height for _, height in sizes] == [4096, 4096]
    assert max(width for width, _ in sizes) <= 4096


def test_each_pile_lies_apart_with_its_back_and_address(run_export, repository):
    url = "https://example.org/mis%20cartas/"
    exported = run_export(repository / "examples/huerta", "--url", url, "--dpi", 30, kind="tts")
    piles = {pile["Nickname"]: pile for pile in objects(exported)}
    sizes = {name: len(pile["DeckIDs"]) for name, pile in piles.items()}
    assert sizes == {"Guerrero": 12, "Arquera": 12, "Market": 14, "Globals": 12, "Tokens": 15}
    assert len({pile["Transform"]["posX"] for pile in piles.values()}) == 5
    assert {n for n, pile in piles.items() if pile["Transform"]["rotZ"]} == {"Market", "Globals"}
    for name in ("Market", "Globals", "Tokens"):
        (sheet,) = piles[name]["CustomDeck"].values()
        assert sheet["BackURL"].startswith(f"{url}back-{name.lower()}-")
        assert (exported.folder / sheet["FaceURL"].removeprefix(url)).is_file()
    text = piles["Guerrero"]["ContainedObjects"][0]["Description"]
    assert text.startswith("Esbirro 1/3\nOther attackers cannot be blocked")


def test_a_deck_is_parted_and_a_lone_card_is_no_deck(run_export, write):
    write("v/template.yaml", "front: [{text: '{text}'}]\nback: [{fill: baize}]")
    folder = write("v/variant.yaml", "extends: campeon").parent
    found = objects(run_export(folder, "--deck", "Huesos", "--dpi", 30, kind="tts"))
    assert [(o["Name"], o["Nickname"], len(o.get("DeckIDs", [0]))) for o in found] == [
        ("Card", "Nigromante", 1),
        ("Card", "Filacteria", 1),
        ("Deck", "Huesos: Resource", 10),
        ("Deck", "Huesos: Deck", 30),
        ("Deck", "Huesos: Tokens", 5),
    ]


def test_markup_stays_text_and_a_changed_sheet_is_renamed(variant, run_export):
    game = variant({"name": "[b]Lobo", "text": '[FF0000]"a"[-] [x] {en}'})
    only = "--only", "[b]Lobo", "--dpi", 30
    (card,) = objects(run_export(game, *only, kind="tts"))
    assert card["Nickname"] == "[ b]Lobo"
    assert card["Description"].endswith('[ FF0000]"a"[ -] [x] { en}')
    (other,) = objects(run_export(game, *only, "--set", "[b]Lobo.attack=2", kind="tts"))
    first, second = (c["CustomDeck"]["1"] for c in (card, other))
    assert (first["FaceURL"] == second["FaceURL"], first["BackURL"]) == (False, second["BackURL"])


def test_a_terminal_shows_progress_and_is_told_that_the_game_was_not_run(variant, tapete_cli):
    args = "export", variant(), "--format", "tts", "--out", "o", "--dpi", 30, "--lang", "en"
    result = tapete_cli(*args, env={"FORCE_COLOR": "1", "TERM": "xterm"})
    assert re.search("Drawing.*100%", result.stderr)
    assert "has not been run in it" in result.stdout
