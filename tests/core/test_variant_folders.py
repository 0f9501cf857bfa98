import pickle

import pytest

import tapete


@pytest.fixture
def folder(write):
    write(
        "base/cards/new.yaml",
        "- {name: Lince, type: unidad, cost: 2, attack: 3, defense: 1, script: rango}",
    )
    return write("base/variant.yaml", "name: rapido\nextends: campeon\nrules: {lanes: 3}\n").parent


def test_layers_add_patch_and_override(folder, write):
    write("top/patch.csv", "nombre;ataque;habilidad\nLINCE;4;\n")
    top = write(
        "top/variant.yaml", "extiende: ../base\nreglas: {mano_inicial: 2}\ncartas: [patch.csv]\n"
    )
    rules = tapete.load(top.parent, house_rules={"heal_cap": False}, changes={"lince.defensa": 2})
    assert rules.name == "top"
    assert [rules.house[name] for name in ("lanes", "opening_hand", "heal_cap")] == [3, 2, False]
    assert rules.cards["Lince"].stats == {"cost": 2, "attack": 4, "defense": 2, "range": 1}


def test_excluding_a_card_drops_only_the_decks_that_need_it(write):
    rules = tapete.load(write("v/variant.yaml", "extends: campeon\nexclude: [Menguante]\n"))
    assert "Menguante" not in rules.cards
    assert set(rules.decks) == {"Huesos", "Espesura", "Legión"}
    assert "'Astros' is left out" in rules.warnings[0].message


@pytest.mark.parametrize("name", ["variant.yaml.txt", "variant.yml", "Variante.YAML"])
def test_a_misnamed_file_is_pointed_out(write, name):
    with pytest.raises(tapete.TapeteError, match=f"has no variant.yaml. Rename '{name}'"):
        tapete.load(write(f"v/{name}", "extends: campeon").parent)


def test_without_inherited_cards_the_rules_still_have_theirs(write):
    rules = tapete.load(write("v/variant.yaml", "extends: esbirros\ninherit_cards: false\n"))
    assert list(rules.cards) == ["Guerrero", "Arquera"]
    assert "summon Guerrero" in map(str, rules.new_game(1).decision.options)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("extends: campeón2", "variant.yaml:1:.*Did you mean 'campeon'"),
        ("extends: .", "extends itself"),
        ("name: x", "needs 'extends:'"),
        ("extends: campeon\nrulez: {}", ":2:.*Did you mean 'rules'"),
        ("extends: campeon\nrules: {lanes: 0}", ":2:.*between 1 and 12"),
        ("extends: campeon\nrules: {lane: 3}", "Did you mean 'lanes'"),
        ("extends: campeon\ncards: [gone.xlsx]", "No file matches 'gone.xlsx'"),
        ("extends: campeon\nexclude: [Menguant]", "Did you mean 'Menguante'"),
        (
            "extends: campeon\nexclude: [Esqueleto]",
            "'Esqueleto' is excluded, but these cards name it",
        ),
        ("extends: esbirros\nexclude: [Guerrero]", "The rules need"),
    ],
)
def test_faults_in_a_variant_file_are_not_the_callers(write, text, says):
    with pytest.raises(tapete.TapeteError, match=says) as caught:
        tapete.load(write("v/variant.yaml", text).parent)
    assert not isinstance(caught.value, tapete.CallError)


def test_excels_lock_file_is_not_read(folder, write):
    write("base/cards/~$new.yaml", "\0")
    assert "Lince" in tapete.load(folder).cards


def test_a_sheet_has_a_deck_in_each_column(shipped, write):
    rules = shipped("campeon")
    decks = [rules.decks["Huesos"], rules.decks["Astros"]]
    rows = [
        f"{card.name};{decks[0].cards.get(card, '')};{decks[1].cards.get(card, 0)}.0"
        for card in {**decks[0].cards, **decks[1].cards}
    ]
    file = write("mazos.csv", "\n".join(["Mis mazos", "Carta;Uno;Dos", *rows]), "cp1252")
    assert [rules.deck(f"{file}:{name}").cards for name in ("uno", "Dos")] == [
        deck.cards for deck in decks
    ]
    with pytest.raises(tapete.CallError, match="Say which deck"):
        rules.deck(file)


def test_a_ruleset_travels_without_its_files(folder):
    packed = pickle.dumps(tapete.load(folder))
    (folder / "cards" / "new.yaml").unlink()
    rules = pickle.loads(packed)
    assert (rules.house["lanes"], rules.cards["Lince"].text("es")) == (3, "Rango.")
