import pytest
from lark import Token, Tree

import tapete
from tapete_dsl import complete, parse_table, parser
from tapete_dsl.lexer import Lexer
from tapete_dsl.parser import Branch, Parse
from tapete_dsl.pieces import pieces


@pytest.fixture(scope="module")
def lark_parser():
    return parse_table.lark_parser()


@pytest.mark.parametrize(
    ("roles", "root"),
    [
        ("TRIGGER _PAUSE VERB NUMBER WORD AND VERB A SIDE NOUN", "sentence"),
        ("IF PLAYER HAS A NAME _PAUSE MAY VERB NUMBER", "sentence"),
        ("KEYWORD PRICE _OPEN_PRICE PRICE TERM _CLOSE _AND_KEYWORD KEYWORD", "sentence"),
        ("ONLY_ONCE", "restrictions"),
    ],
)
def test_walking_the_table_gives_the_tree_that_lark_gives(lark_parser, roles, root):
    def shape(part):
        if isinstance(part, Tree | Branch):
            return str(getattr(part, "data", None) or part.name), [*map(shape, part.children)]
        return getattr(part, "type", None) or part.name

    theirs = lark_parser.copy()
    for role in roles.split():
        theirs.feed_token(Token(role, ""))
    token = parser.Token("", "", frozenset(), 0, 0, "")
    (ours,) = Parse([[(token._replace(name=r), n + 1)] for n, r in enumerate(roles.split())]).trees
    assert shape(ours) == shape(theirs.feed_eof())
    assert ours.name == root


def test_every_role_of_a_word_is_in_the_grammar(setting_for):
    known = {symbol for row in parse_table.table().rows for symbol in row}
    setting, text = setting_for("unidad"), "1, +1/+1 (a): b; c - d"
    lattice = Lexer(text, list(pieces(text)), setting.vocabulary, setting.names).lattice
    roles = {role for _, sense in setting.vocabulary.entries for role in sense.roles}
    assert (roles | {token.name for tokens in lattice for token, _ in tokens}) - known == set()


@pytest.mark.parametrize("damage", [lambda data: b"\xff" + data[:-9], None])
@pytest.mark.long
def test_a_damaged_or_unwritable_cache_only_costs_time(tapete_cli, tmp_path, damage):
    cache = tmp_path / "cache"
    if damage is None:
        cache.write_text("a file, where a folder should be")
    else:
        tapete_cli("check", "esbirros", env={"XDG_CACHE_HOME": str(cache)})
        (file,) = cache.glob("tapete/*.json")
        file.write_bytes(damage(whole := file.read_bytes()))
        readings = cache / "tapete/readings.txt"
        readings.write_bytes(damage(readings.read_bytes()))
    assert tapete_cli("check", "esbirros", env={"XDG_CACHE_HOME": str(cache)}).returncode == 0
    assert damage is None or len(file.read_bytes()) > len(whole) * 0.9


@pytest.mark.parametrize(
    ("card", "script", "offered", "not_offered"),
    [
        ("Esqueleto", "al mo", {"al morir"}, {"moler"}),
        ("Esqueleto", "Al jugar: destruye una ", {"Unidad", "Bestia"}, {"roba", "unit", "Rango"}),
        ("Esqueleto", "When an enemy unit d", {"dies", "deals damage"}, {"destroy"}),
        ("Esqueleto", "Al morir, ", {"roba"}, {"Amparo", "al jugar"}),
        ("Carta astral", "", {"destroy"}, {"Pierce", "on death"}),
        ("Esqueleto", "on ", {"on play", "on block"}, {"on second"}),
        ("Carta astral", "Invoca un Esq", {"Esqueleto"}, {"Bestia"}),
        ("Carta astral", "Draw a card. Give a unit Pi", {"Pierce"}, {"pick"}),
    ],
)
def test_completions_fit_the_place_the_card_and_the_language(
    shipped, card, script, offered, not_offered
):
    rules = shipped("campeon")
    found = complete(rules, rules.card(card), script)
    assert offered <= {text for _, text in found}
    assert not_offered.isdisjoint(text for _, text in found)
    assert all(tapete.files.fold(text).startswith(script[at:].lower()) for at, text in found)
