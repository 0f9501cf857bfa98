"""Campeón's deck rules, and deck files."""

import pytest
import yaml

import tapete

RARITIES = {"común": 3, "infrecuente": 3, "épica": 2, "legendaria": 1, "legado": 3}
FILLER = {f"Relleno {letter}": 3 for letter in "ABCDEFGHIJ"}


def unit(name, **fields):
    return {"name": name, "type": "unidad", "attack": 1, "defense": 1, **fields}


def champion(name, category, resource):
    fields = {"life": 20, "class": "Druida", "category": category, "resource": resource}
    return {"name": name, "type": "campeon", **fields}


def artifact(name, needs, category="neutral"):
    return {"name": name, "type": "artefacto", "uses": 1, "class": needs, "category": category}


@pytest.fixture(scope="module")
def rules():
    cards = [
        *map(unit, FILLER),
        *(unit(f"Pieza {rarity}", rarity=rarity) for rarity in RARITIES),
        unit("Espectro", category="mística"),
        unit("Lancero", category="guerra"),
        *({"name": f"Un {t}", "type": t} for t in ("utilidad", "secreto", "equipo", "terreno")),
        champion("Bruja", "mística", "sangre"),
        champion("Capitana", "guerra", "estamina"),
        artifact("Hoz", "Druida"),
        artifact("Yelmo", "Caballero"),
        artifact("Tambor", "Druida", "guerra"),
    ]
    return tapete.load("campeon", new_cards=cards)


@pytest.fixture
def deck_file(write):
    def written(**changes):
        deck = {"name": "Prueba", "champion": "Bruja", "artifact": "Hoz", "cards": FILLER}
        deck |= {"resources": {"sangre": 6, "mana": 4}, **changes}
        listed = {key: value for key, value in deck.items() if value}
        return write("prueba.yaml", yaml.safe_dump(listed, allow_unicode=True))

    return written


@pytest.fixture
def problems(rules, deck_file):
    def found(lang="en", **changes):
        try:
            rules.deck(deck_file(**changes))
        except tapete.TapeteError as error:
            return [tapete.say(problem.message, lang) for problem in error.problems]
        return []

    return found


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"cards": FILLER | {"Espectro": 3}},
        {"resources": {"sangre": 10}},
        {"resources": {"mana": 10}},
        {"champion": "Capitana", "resources": {"estamina": 1, "entrenamiento": 9}},
        {
            "cards": FILLER
            | {"Relleno A": 0, "Relleno B": 2}
            | {"Un utilidad": 1, "Un secreto": 1, "Un equipo": 1, "Un terreno": 1}
        },
    ],
)
def test_legal_decks(problems, changes):
    assert problems(**changes) == []


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"champion": None}, ["exactly 1 Campeón", "has 0"]),
        ({"champion": {"Bruja": 2}}, ["exactly 1 Campeón", "has 2"]),
        ({"artifact": None}, ["exactly 1 Artefacto", "has 0"]),
        ({"artifact": {"Hoz": 2}}, ["exactly 1 Artefacto", "has 2"]),
        ({"resources": {"sangre": 9}}, ["exactly 10 Recursos", "has 9"]),
        ({"resources": {"sangre": 6, "mana": 5}}, ["exactly 10 Recursos", "has 11"]),
        ({"cards": FILLER | {"Relleno A": 2}}, ["30 or more", "has 29"]),
        ({"cards": FILLER | {"Lancero": 1}}, ["Lancero", "category", "mística", "neutral"]),
        ({"artifact": "Tambor"}, ["Tambor", "category"]),
        ({"artifact": "Yelmo"}, ["Yelmo", "class Caballero", "Bruja"]),
        ({"resources": {"sangre": 9, "estamina": 1}}, ["Sangre and Maná", "Estamina"]),
        (
            {"champion": "Capitana", "resources": {"estamina": 9, "mana": 1}},
            ["Estamina and Entrenamiento", "Maná"],
        ),
    ],
)
def test_each_fault_states_its_rule(problems, changes, words):
    (problem,) = problems(**changes)
    assert [word for word in words if word not in problem] == []


@pytest.mark.parametrize(("rarity", "limit"), RARITIES.items())
def test_rarity_limits_copies(problems, rarity, limit):
    name = f"Pieza {rarity}"
    assert problems(cards=FILLER | {name: limit}) == []
    (problem,) = problems(cards=FILLER | {name: limit + 1})
    assert name in problem
    assert f"limit of copies is {limit}" in problem


def test_copies_listed_apart_add_up(problems):
    (problem,) = problems(cards=[FILLER, "Pieza legendaria", "pieza legendaria"])
    assert "not 2" in problem


def test_every_problem_comes_at_once_in_each_language(problems):
    changes = {
        "artifact": "Yelmo",
        "resources": {"sangre": 3, "estamina": 1},
        "cards": {"Lancero": 1, "Pieza épica": 3, "Espetro": 1},
    }
    english, spanish = problems(**changes), problems("es", **changes)
    faults = ["Espetro", "10 Recursos", "30 or more", "Yelmo", "Estamina", "Lancero", "épica"]
    assert len(english) == len(spanish) == len(faults)
    assert [sum(fault in problem for problem in english) for fault in faults] == [1] * len(faults)
    assert not set(english) & set(spanish)


def test_a_card_under_the_wrong_key_is_refused(problems):
    assert any("'Espectro' is not of type" in problem for problem in problems(champion="Espectro"))


def test_a_deck_file_is_played(rules, deck_file):
    state = rules.new_game(0, decks=[deck_file(), "Huesos"]).state
    assert [card.name for card in state.cards("champion", 0)] == ["Bruja"]
    assert [state.counters[f"reserve.{kind}"][0] for kind in ("sangre", "mana")] == [6, 4]
    assert {card.name for card in state.cards("hand", 0)} <= set(FILLER)


def test_an_illegal_deck_file_is_not_played(rules, deck_file):
    with pytest.raises(tapete.TapeteError, match=r"prueba\.yaml.*exactly 10 Recursos"):
        rules.new_game(0, decks=[deck_file(resources={"sangre": 1}), "Huesos"])


def test_a_deck_file_in_spanish(rules, deck_file, write):
    cards = ", ".join(f"{name}: 3" for name in FILLER)
    text = "nombre: Prueba\ncampeón: bruja\nartefacto: hoz\nrecursos: {Sangre: 6, Maná: 4}\n"
    spanish = write("mazo.yaml", f"{text}cartas: {{{cards}}}")
    assert rules.deck(spanish).cards == rules.deck(deck_file()).cards


def test_a_sheet_holds_a_deck_in_each_column(rules, write):
    rows = ["nombre,Roja,Azul", "Bruja,1,1", "Hoz,1,1", "Sangre,10,", "Maná,,10"]
    sheet = write("mazos.csv", "\n".join([*rows, *(f"{name},3,3" for name in FILLER)]))
    for name, resource in (("Roja", "Sangre"), ("Azul", "Maná")):
        deck = rules.deck(f"{sheet}:{name}")
        assert [card.name for card in deck.of_type("recurso")] == [resource] * 10
