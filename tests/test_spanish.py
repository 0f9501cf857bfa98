"""In Spanish, the command says nothing in English: in its help, its results or its errors."""

import re
import shlex

import click
import pytest
from click.testing import CliRunner

from tapete import Text
from tapete.main import command

# Common words, click's, and the English names of rules, zones, moves and values.
ENGLISH = [
    "the",
    "is",
    "are",
    "not",
    "of",
    "to",
    "and",
    "or",
    "with",
    "for",
    "from",
    "in",
    "it",
    "this",
    "be",
    "should",
    "cannot",
    "must",
    "does",
    "did",
    "expected",
    "usage",
    "options",
    "commands",
    "option",
    "argument",
    "show",
    "default",
    "required",
    "try",
    "missing",
    "invalid",
    "value",
    "such",
    "file",
    "directory",
    "folder",
    "name",
    "text",
    "integer",
    "range",
    "who",
    "variant",
    "version",
    "found",
    "key",
    "while",
    "lanes",
    "empty_deck",
    "heal_cap",
    "max_turns",
    "skip",
    "lose",
    "all",
    "any",
    "true",
    "false",
    "none",
    "draw",
    "as",
    "board",
    "hand",
    "life",
    "resources",
    "winner",
    "turn",
    "active",
    "stats",
    "keywords",
    "marks",
    "attached",
    "pierce",
    "stealth",
    "bearer",
    "pass",
    "play",
    "move",
    "card",
    "cards",
    "cost",
    "attack",
    "defense",
    "script",
    "frame",
    "ink",
    "bold",
]
# What is typed the same in both languages: flags, commands, and the files of these tests.
TYPED = re.compile(r"--[\w-]+|tapete( new)? \w+|\S+\.(yaml|csv)\b")
FILES = {
    "corchete.yaml": "- nombre: A\n  tipo: [unidad\n  coste: 1\n",
    "sangria.yaml": "- nombre: A\n  tipo: unidad\n coste: 1\n",
    "comillas.yaml": "- 'nombre\n",
    "cartas.csv": "nombre;tipo;coste;habilidad\nA;unidad;x;Al morir, zzz\n",
    "feo/variant.yaml": "extiende: esbirros\n",
    "feo/plantilla.yaml": "colores: {marco: zz}\nanverso: [{fuente: zz, texto: a}]\n",
    "escenarios.yaml": """
variante: campeon
escenarios:
- dado: {p1: {mesa: [Esqueleto como e], mano: [Esqueleto], recursos: {sangre: 3}}}
  pasos:
  - esperar:
      p1: {vida: 3, mesa: {2: e}, mano: [], recursos: {maná: 1}}
      ganador: empate
      turno: 1
      activo: p2
      valores: {e: 9/9}
      palabras: {e: [Perforar]}
      marcas: {e: {contadores: 2}}
      equipos: {e: [Esqueleto]}
- pasos: [p1 jugar Esqueleto]
- pasos: [{zzz: 1}]
- dado: {p1: {mesa: [Esqueleto como e]}}
  pasos: [{esperar: {marcas: {e: {zzz: 1}}}}]
""",
}
CALLS = """
    --version
    chek
    play --sed 3
    play a b
    check
    check campeon --rule
    check campeon --watch=1
    check campeon --watch --json
    check campeon --rule x
    check campeon --rule zz=1
    check campeon --cards no.yaml
    check campeon --cards feo
    simulate campeon --games x
    simulate campeon --games 0
    print campeon --out a.txt
    print campeon --out a.pdf --gap z
    print campeon --out a.pdf --paper z
    export campeon --out a
    check esbirros --cards corchete.yaml
    check esbirros --cards sangria.yaml
    check esbirros --cards comillas.yaml
    check campeon --cards cartas.csv
    check feo
    cards esbirros --out no/a.csv
    cards campeon --type equipo
    test escenarios.yaml
    variants campeon
    diff campeon --rule tope_de_vida=no --rule mazo_vacío=perder --set Esqueleto.coste=4
    sweep campeon --vary zz
    play esbirros --seed 1
    words esbirros
"""


def said(*args):
    result = CliRunner().invoke(command(), args, input="ayuda\nreglas\nzz\n", prog_name="tapete")
    assert isinstance(result.exception, SystemExit | None)
    return result.exit_code, result.output


def english_in(text):
    return set(re.findall(r"\w+", TYPED.sub("", text).lower())) & set(ENGLISH)


def commands(group, path=()):
    yield path, group
    for name in group.list_commands(None) if isinstance(group, click.Group) else ():
        yield from commands(group.commands[name], (*path, name))


def test_every_command_has_its_help_in_spanish():
    for path, found in commands(command()):
        helps = [found.help, *(p.help for p in found.params if isinstance(p, click.Option))]
        assert [text for text in helps if not isinstance(text, Text)] == [], path
        code, text = said(*path, "--help", "--lang", "es")
        text = re.sub(r"(?m)^  [a-z]+  ", "", text)
        assert (code, text[:4], english_in(text)) == (0, "Uso:", set()), text
    assert said("print", "--help", "--lang", "en")[1].startswith("Usage:")


def test_a_report_is_in_spanish(tmp_path):
    bots, page = ["--player", "random"] * 2, tmp_path / "informe.html"
    said("simulate", "campeon", *bots, "--games=2", "--jobs=1", f"--report={page}", "--lang=es")
    text = re.sub(r"(?s)<style.*?</style>|<.*?>", " ", page.read_text("utf-8"))
    assert "mazo_vacío=saltar" in text
    assert english_in(text) == set()


def test_the_locale_or_an_earlier_option_chooses_the_help(monkeypatch):
    assert said("--lang=es", "new", "variant", "-h")[1].startswith("Uso: tapete new variant")
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    assert said("--help")[1].startswith("Uso: tapete [OPCIONES] ORDEN")
    assert said("--help", "--lang", "en")[1].startswith("Usage: tapete [OPTIONS] COMMAND")


@pytest.mark.parametrize("call", [line.strip() for line in CALLS.strip().splitlines()])
def test_a_call_answers_in_spanish(call, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        write(name, text)
    code, spanish = said("--lang", "es", *shlex.split(call))
    english_code, english = said("--lang", "en", *shlex.split(call))
    assert english_in(spanish) == set(), spanish
    assert english_in(english)
    assert code == english_code
