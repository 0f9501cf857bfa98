from itertools import islice

import pytest
import yaml

import tapete


def test_two_people_never_see_each_others_cards(server, check_secrets, any_variant):
    scenes = list(islice(server.scenes(server.deal(any_variant, ["human", "human"])), 80))
    assert {scene["viewer"] for scene in scenes} == {None, 0, 1}
    combat = [s for s in scenes if any(e["fresh"] and e["kind"] == "damaged" for e in s["log"])]
    blows = [s for s in combat if s["phase"] not in ("preparation", "defense", "decisions")]
    assert all(s["viewer"] in (None, s["active"]) for s in blows)
    last = scenes[-1]
    scenes += [server.ask(f"games/{last['id']}?moment={n}") for n in range(0, last["moments"], 5)]
    check_secrets(server.game(last["id"]), scenes)


def test_a_stale_or_impossible_click_changes_nothing(server):
    scene = server.until(server.deal(), "move")
    for option in (-1, 99):
        server.change(scene, "move", 400, option=option)
    server.change(scene, "step", 409)
    after = server.change(scene, "move", option=0)
    for verb in ("move", "step", "undo", "seat"):
        server.change(scene, verb, 409, option=0)
    assert server.ask(f"games/{scene['id']}") == after


def test_undo_takes_back_the_bots_answer_too(server):
    scenes = list(islice(server.scenes(server.deal()), 40))
    scene = scenes[-1]
    for earlier in reversed([s for s in scenes[:-1] if s["waiting"] == "move"]):
        scene = server.change(scene, "undo")
        assert (scene["seats"], scene["decision"]) == (earlier["seats"], earlier["decision"])
    assert not scene["can_undo"]
    server.change(scene, "undo", 400)


def test_a_save_from_the_terminal_goes_on(server, shipped, tmp_path):
    game = shipped("campeon").new_game(4)
    for _ in range(12):
        game.apply(game.decision.options[0])
    tapete.save(game, tmp_path / "game.json", ["greedy", "human"])
    scene = server.ask("load", (tmp_path / "game.json").read_bytes())
    assert (scene["viewer"], scene["moves"], scene["can_undo"]) == (1, 12, True)
    assert server.game(scene["id"]).digest() == game.digest()


def test_numbers_in_moves_point_at_the_right_row(server):
    rows = {}
    for scene in islice(server.scenes(server.deal()), 150):
        for option in scene["decision"]["options"] if scene["decision"] else ():
            slots = [key for key in option["paths"][0] if key.startswith("slot:")]
            rows.setdefault(option["verb"], set()).update(key.rpartition(":")[0] for key in slots)
    assert {verb: row for verb, row in rows.items() if row} == {
        "lane": {"slot:0:lane"},
        "move": {"slot:0:lane"},
        "attack": {"slot:0:combat"},
    }


def test_the_lab_deals_a_card_of_every_type(server, any_variant):
    lab = server.ask(f"lab?name={any_variant}")
    for card in {card["type"]: card for card in lab["cards"]}.values():
        card = {**card, "name": "Prueba"}
        if card["type"] == "recurso":
            card["resource"] = "sangre"
        scene = server.deal(any_variant, card=card)
        assert scene["active"] == 0
        assert "Prueba" in scene["faces"] or card["type"] == "global"
        assert len(list(islice(server.scenes(scene), 6))) == 6


@pytest.mark.parametrize("name", ["Sí: #1", "007", "Esqueleto"])
def test_the_labs_yaml_reads_back_as_the_same_card(server, write, name):
    card = {"name": name, "type": "unidad", "cost": "4 (2 sangre)", "attack": "3", "defense": "0"}
    card["script"] = 'pierce\non death: summon "Fuego fatuo"'
    answer = server.ask("lab", {"variant": "campeon", "card": card})
    assert yaml.safe_load(answer["yaml"])[0]["attack"] == 3
    loaded = tapete.load("campeon", cards=[write("card.yaml", answer["yaml"])]).cards[name]
    assert card.items() <= loaded.written.items()
    assert loaded.text().splitlines() == answer["face"]["lines"]


def test_the_labs_yaml_empties_an_ability_that_the_form_cleared(server, write):
    card = {"name": "Esqueleto", "type": "unidad", "attack": "1", "defense": "1", "artist": "Eva"}
    text = server.ask("lab", {"variant": "campeon", "card": card})["yaml"]
    assert tapete.load("campeon", cards=[write("c.yaml", text)]).cards["Esqueleto"].written == card


def test_an_illegal_deck_is_shown_and_refused_with_its_reason(serve, write):
    folder = write("mine/variant.yaml", "extends: campeon\nname: mine").parent
    write("mine/cards/c.yaml", "- {name: Astilla de estrella, rarity: épica}")
    write("mine/cards/stray.txt", "")
    server = serve(folder)
    about, reason = server.ask("variant?name=mine"), "its limit of copies is 2, not 3"
    assert about["illegal_decks"] == ["Astros"]
    assert "is not read" in about["problems"][0] and reason in about["problems"][1]
    body = {"variant": "mine", "players": ["human", "random"], "decks": ["Astros", ""]}
    assert reason in server.ask("games", body, 400)["error"]
