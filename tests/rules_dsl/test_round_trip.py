"""What is printed can be read, and every word counts."""

import os
import random
import re
import runpy
from itertools import product
from pathlib import Path

import pytest

from tapete import say
from tapete.files import fold
from tapete_dsl.compiling.rules import Rule
from tapete_dsl.printing.abilities import lines
from tapete_dsl.reader import read
from tapete_dsl.resolving.here import TANGLED

Trees = runpy.run_path(str(Path(__file__).with_name("trees.py")))["Trees"]
ROUNDS = int(os.environ.get("TAPETE_TREES", 40))
KINDS = ["unidad", "utilidad", "equipo", "esbirro", "accion", "global"]

# The words that a script may leave out, as docs/language.md lists them.
NOISE = fold(
    # Articles, and the little words that join.
    "a an the un una uno one 1 el la lo los las al del to of de from in on en into per por "
    "for para entre como "
    "equal igual "
    "then luego and y o or all todos todas each cada target objetivo "
    # Who and whose, where there is only one answer.
    "you your its their tu tus su "
    # The nouns that a verb already implies.
    "damage life mana card cards daño vida maná carta cartas recurso recursos unit units "
    "unidad unidades esbirro esbirros copy copies copia copias batalla deck mazo "
    "alto play "
    # The verbs that a cost, a boost or a place already implies.
    "pay paga pagar "
    "give da gets has have tiene tienen obtiene deals putting dejar going holds keeping "
    "quedarte tienes sea "
    # A search always reveals.
    "revélala revélalo"
).split()
IMPLIED = re.compile(r"(?i)control (of|de) [^.]*enem")  # One only takes control of an enemy's card.
STRANGERS = ["highest", "market", "7", "fragile", "transforma", "unless", "damaged", "bloqueadora"]
OPPOSITES = [("friendly", "enemy"), ("aliada", "enemiga"), ("aliado", "enemigo"), ("less", "more")]
OPPOSITES += [("menos", "más"), ("you", "opponent"), ("another", "a"), ("your", "enemy")]


def printed(abilities, setting):
    """Its text and its reading, in each language."""
    for full, lang in product((False, True), ("en", "es")):
        yield "\n".join(say(text, lang) for _, text in lines(abilities, setting, (), full).values())


@pytest.mark.long
@pytest.mark.parametrize("kind", KINDS)
def test_a_generated_tree_reads_back_from_its_text(setting_for, tree_of, kind):
    setting = setting_for(kind)
    trees = Trees(setting, random.Random(kind))
    past_the_limit = set()
    for at in range(ROUNDS):
        made = trees.script()
        for text in printed(made, setting):
            if tree_of(text, setting) != made:
                assert TANGLED in [one.error.message for one in read(text, setting).failures], text
                past_the_limit.add(at)
    assert len(past_the_limit) <= ROUNDS // 40


def scripted(rules):
    cards = {fold(name): card for name, card in rules.cards.items()}
    for card in rules.cards.values():
        if script := card.fields["script"]:
            yield card, script, rules.compiler.setting(card, cards)


@pytest.mark.parametrize("variant", ["campeon", "esbirros"])
def test_a_shipped_card_reads_back_from_its_text(shipped, tree_of, variant):
    for card, script, setting in scripted(shipped(variant)):
        meant = tree_of(script, setting)
        assert meant
        assert {
            tree_of(said(lang), setting)
            for said in (card.text, card.reading)
            for lang in ("en", "es")
        } == {meant}


@pytest.mark.long
@pytest.mark.parametrize("variant", ["campeon", "esbirros"])
@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_word_counts(shipped, tree_of, variant, lang):
    rng, unnoticed, tried = random.Random(variant + lang), [], 0
    for card, script, setting in scripted(shipped(variant)):
        meant, text = tree_of(script, setting), card.text(lang)
        both = f"{card.text('en')} {card.text('es')}".lower()
        for word in re.finditer(r"[\w+/-]+", text):
            swaps = [rng.choice([new for new in STRANGERS if new not in both])]
            swaps += [b for pair in OPPOSITES for a, b in (pair, pair[::-1]) if a == word[0] != "a"]
            if fold(word[0]) not in NOISE and not IMPLIED.search(text, 0, word.end()):
                swaps.append("")
            for new in swaps:
                changed, tried = text[: word.start()] + new + text[word.end() :], tried + 1
                if tree_of(changed, setting) == meant:
                    unnoticed.append((word[0], new, changed))
    assert tried > 250
    assert not unnoticed, "\n".join(map(str, unnoticed))


@pytest.mark.parametrize("game", ["embers", "lanterns", "tute"])
def test_a_rule_reads_back_from_the_rulebooks_words(shipped, repository, game):
    for rule in shipped(repository / "examples" / "games" / game).scripts.values():
        for lang in ("en", "es"):
            text = say(rule.text, lang)
            assert (found := read(text, rule._setting).only), text
            assert Rule(found.abilities[0], rule._setting)._part == rule._part, text
