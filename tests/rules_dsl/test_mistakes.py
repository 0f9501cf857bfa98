import pytest

import tapete


@pytest.mark.parametrize(
    ("kind", "script", "at", "says"),
    [
        ("utilidad", "destory target unit", "destory", "Did you mean 'destroy'?"),
        ("utilidad", "roba 1, luego inflije 2 al oponente", "inflije", "'inflige'"),
        ("utilidad", "destroy enemy unit", "enemy", "'target' (you choose), 'random' or 'each'"),
        ("utilidad", "draw target unit", "target", "does not fit"),
        ("utilidad", "deal to opponent", "opponent", "Expected a number"),
        ("utilidad", "destroy opponent", "opponent", "applies only to"),
        ("utilidad", "deal 1 to target unit in graveyard", "target", "in the graveyard"),
        ("utilidad", "give +1/+1 to self", "self", "only to units"),
        ("utilidad", 'summon "Esqueletto"', '"Esq', "Did you mean 'Esqueleto'?"),
        ("utilidad", 'summon "Sangre"', '"Sangre"', "must be of type: unidad"),
        ("utilidad", "summon Esqueleto", "Esqueleto", "in quotes"),
        ("utilidad", 'summon "Esqueleto', '"', "never closed"),
        ("utilidad", "may (draw 1", "(", "never closed"),
        ("utilidad", "draw 1)", ")", "closes nothing"),
        ("utilidad", "choose (draw 1)", ")", "choose (one thing) or (another)"),
        ("utilidad", "draw 1, else heal 1", "else", "must follow"),
        ("utilidad", "heal its attack", "its", "there is none yet"),
        ("utilidad", "draw that many", "that", "amount of the event"),
        ("utilidad", "draw 1.5", "1.5", "whole number"),
        ("utilidad", "draw 99999999999", "999", "up to 9999"),
        ("utilidad", "draw 1 if your life", "life", "a comparison"),
        ("utilidad", "destroy target unit until end of turn", "until", "no duration"),
        (
            "utilidad",
            "on death, draw 1",
            "on death",
            "can never apply to a card of type 'utilidad'",
        ),
        ("utilidad", "pierce", "pierce", "It is for: unidad"),
        ("utilidad", "roba 1 de mano", "mano", "does not fit"),
        ("unidad", "on second, draw 1", "on second", "It is for: campeon"),
        ("unidad", "draw 1", "draw", "say when"),
        ("unidad", "on play draw 1", "draw", "Put a comma"),
        ("unidad", "always, give +1/+1 to target unit", "target", "under 'always'"),
        ("unidad", "always, draw 1", "draw", "cannot follow 'always'"),
        ("unidad", "always, give rango to bearer", "bearer", "It is for: equipo"),
        ("unidad", "reanimate 1 (2 sangre)", "1", "add up to more"),
        ("unidad", "pierce, perforar", "perforar", "twice"),
        ("unidad", "prisa", "prisa", "a word of 'esbirros'"),
    ],
)
def test_a_mistake_is_located_and_explained(card_with, kind, script, at, says):
    with pytest.raises(tapete.TapeteError) as caught:
        card_with(script, kind)
    problem = next(p for p in caught.value.problems if p.severity == "error")
    assert says in problem.message
    assert problem.card == "Prueba"
    assert problem.place.excerpt[problem.place.caret :].startswith(at)
    assert problem.render("es") != problem.render("en")


def test_a_word_of_the_other_variant_is_named(card_with):
    with pytest.raises(tapete.TapeteError, match="'perforar' is a word of 'campeon'"):
        card_with("perforar", "esbirro", "esbirros")


def test_every_ability_is_checked_in_one_run(card_with):
    with pytest.raises(tapete.TapeteError) as caught:
        card_with("on play, drw 1. on death, destroy unit. always, draw 1", "unidad")
    assert len(caught.value.problems) == 3


def test_a_race_that_no_card_has_is_a_warning(card_with):
    (warning,) = card_with('destroy each "Elfoo" unit').warnings
    assert warning.severity == "warning"
    assert "Did you mean 'Elfo'?" in warning.message


@pytest.mark.parametrize(
    ("yaml", "line", "column"),
    [
        ("script: roba 1, luego xyz", 3, 25),
        ('script: "invoca \\"Esqueleto\\", xyz"', 3, 34),
        ("script: >\n    roba 1,\n    luego xyz", 5, 11),
        ("script: roba 1,\n    luego   xyz", 4, 13),
    ],
)
def test_the_column_is_the_files_whatever_the_yaml_style(write, yaml, line, column):
    file = write("cards.yaml", f"- name: Ñandú\n  type: utilidad\n  {yaml}\n")
    with pytest.raises(tapete.TapeteError) as caught:
        tapete.load("campeon", cards=[file])
    place = caught.value.problems[0].place
    assert (place.line, place.column) == (line, column)
