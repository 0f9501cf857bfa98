import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pyte
import pytest

import tapete

pexpect = pytest.importorskip("pexpect", reason="a real terminal needs a Unix")

GAMES = Path(__file__).parents[2] / "examples/games"
VS_RANDOM = ["--player", "human", "--player", "random", "--seed", "5"]


class Terminal:
    """The real command on a pseudo-terminal, and the screen that it draws."""

    def __init__(self, folder, *args, **env):
        env = {**os.environ, "TERM": "xterm", "LC_ALL": "C.UTF-8", "NO_COLOR": "", **env}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "tapete", *args],
            cwd=folder,
            env=env,
            dimensions=(200, 120),
            encoding="utf-8",
            timeout=120,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),  # Even under nohup.
        )
        self.child.delaybeforesend = None
        self.screen, self.raw = pyte.Screen(120, 200), ""
        self.stream = pyte.Stream(self.screen)

    def wait(self, prompt="\n> $"):
        """Read up to a prompt. False if the program ended instead."""
        asked = self.child.expect([prompt, pexpect.EOF]) == 0
        text = self.child.before + (self.child.after if asked else "")
        self.raw += text
        self.stream.feed(text)
        return asked

    def finish(self):
        self.wait(pexpect.EOF.__name__)
        self.child.close()
        return self.child.exitstatus

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)


@pytest.mark.parametrize(
    ("variant", "lang", "ending"),
    [("esbirros", "en", "Winner: "), ("esbirros", "es", "Gana: "), ("campeon", "es", "Gana: ")],
)
def test_a_whole_game_fits_80_columns(tmp_path, variant, lang, ending):
    terminal = Terminal(tmp_path, "play", variant, *VS_RANDOM, "--lang", lang)
    while terminal.wait():
        terminal.child.sendline("1")
    assert ending in terminal.text
    assert max(map(len, re.sub(r"\x1b\[[0-9;]*m", "", terminal.raw).splitlines())) <= 80
    assert "\x1b[32m" in terminal.raw
    assert list(tmp_path.iterdir()) == []


def test_no_color_and_ctrl_c(tmp_path):
    terminal = Terminal(tmp_path, "play", "esbirros", *VS_RANDOM, NO_COLOR="1")
    terminal.wait()
    terminal.child.sendintr()
    assert terminal.finish() == 0
    assert not re.search(r"\x1b\[(\d+;)*3\dm", terminal.raw)
    assert not tapete.SavedGame.open(tmp_path / "esbirros-1.tapete.json").resume().over


def test_the_hand_over_wipes_the_other_hand(tmp_path, shipped):
    game = shipped("campeon").new_game(5, decks=["Huesos", "Legión"])
    first, second = (
        {card.name for card in game.state.cards("hand", seat)}
        for seat in (game.state.first, 1 - game.state.first)
    )
    terminal = Terminal(
        tmp_path,
        "play",
        "campeon",
        "--seed",
        "5",
        *["--player", "human"] * 2,
        "--deck",
        "Huesos",
        "--deck",
        "Legión",
    )
    tokens = {"Esqueleto", "Quinto de leva"}
    for own, other in ((first, second), (second, first)):
        terminal.wait("press Enter. $")
        assert not any(name in terminal.text for name in first | second)
        terminal.child.sendline()
        terminal.wait()
        assert all(name in terminal.text for name in own)
        assert not any(name in terminal.text for name in other - tokens)
        terminal.child.sendline()


def test_a_held_enter_stops_at_the_hand_over(tmp_path):
    terminal = Terminal(tmp_path, "play", "campeon", "--seed", "5", *["--player", "human"] * 2)
    terminal.wait("press Enter. $")
    terminal.child.sendline()
    terminal.wait()
    terminal.child.sendline()
    terminal.wait(r"\[3J")
    terminal.raw = ""
    for pause in (0.3, *[0.03] * 35):
        time.sleep(pause)
        terminal.child.sendline()
    terminal.wait("press Enter. $")
    terminal.child.sendline("quit")
    assert terminal.finish() == 0
    assert terminal.raw.count("press Enter") == 1
    assert "\n> " not in terminal.raw


def test_piped_lines_answer_a_hand_over(tapete_cli):
    result = tapete_cli(
        "play", "campeon", "--seed", "5", *["--player", "human"] * 2, input="\n" * 4
    )
    assert result.stdout.count("press Enter") == 3


def moves_in(file):
    return json.loads(file.read_text("utf-8"))["moves"]


def test_typing_moves_typos_undo_and_going_on(tapete_cli, write, tmp_path):
    write("v/variant.yaml", "extends: esbirros\ninherit_cards: false")
    typed = "help\nsumon\n99\ncard arquera\ninvocar arquera\nundo\nundo\n"
    typed += "summon Guerrero\nsave a [1].json\nquit\n"
    result = tapete_cli("play", "v", *VS_RANDOM, input=typed)
    for part in (
        "take back the last move",
        "Did you mean 'summon'",
        "Pick a number",
        "Arquera [1;",
        "Undone: the last move by p1.",
        "no move to undo",
    ):
        assert part in result.stdout
    save = tmp_path / "a [1].json"
    assert [m for m in moves_in(save) if m.startswith("p1 summon")] == ["p1 summon Guerrero"]
    before = moves_in(save)
    assert "not over" in tapete_cli("replay", save).stdout
    assert "Winner" in tapete_cli("replay", save, "--resume", input="\n" * 300).stdout
    assert moves_in(save)[: len(before)] == before


def test_an_undo_after_resuming_takes_back_one_choice_and_says_whose(tapete_cli, shipped, tmp_path):
    position = {"p1": {"mana": 9}, "p2": {"mana": 9}}
    game = shipped("esbirros").new_game(1, position=position)
    for move in ("summon Guerrero", "pass", "pass", "pass", "pass"):
        game.apply(game.parse(move))
    tapete.save(game, save := tmp_path / "game.json")
    result = tapete_cli("replay", save, "--resume", input="\nundo\n")
    assert "Undone: the last move by p2." in result.stdout
    assert moves_in(save) == ["p1 summon Guerrero", "p1 pass", "p1 pass"]


def test_the_terminal_teaches_too(tapete_cli, shipped, tmp_path):
    p1 = {"board": ["Guerrero"], "hand": ["Redoble"], "mana": 3}
    game = shipped("esbirros").new_game(1, position={"p1": p1, "market": ["Redoble"]})
    tapete.save(game, tmp_path / "game.json", ["human", "random"])
    typed = "rules\nhint\nsummon Guerrero\nbuy\ncard Guerrero\nquit\n"
    result = tapete_cli("replay", tmp_path / "game.json", "--resume", input=typed)
    for part in (
        "buy [3 mana]",
        "Guerreros shield the attack.",
        "The bot would: ",
        "It costs 3 mana, and you have 1.",
        "dizzy: It has just arrived",
    ):
        assert part in result.stdout


def test_with_no_arguments_it_offers_the_variants(tapete_cli):
    result = tapete_cli("play", input="what\nesbirros\n")
    assert result.returncode == 0
    assert re.search(r"\d campeon: .*esbirros, seed.*Saved", result.stdout, re.DOTALL)


def test_a_save_never_replaces_another_kind_of_file(tapete_cli, write):
    cards = write("cards.yaml", "mine")
    assert (
        "not a saved game"
        in tapete_cli("play", "esbirros", *VS_RANDOM, input="save cards.yaml\n").stdout
    )
    assert tapete_cli("play", "esbirros", "--save", "cards.yaml").returncode == 2
    assert cards.read_text() == "mine"


def test_if_the_save_cannot_be_written_the_game_is_kept_elsewhere(tmp_path):
    for name in ("tmp", "usb"):
        (tmp_path / name).mkdir()
    args = ("play", "esbirros", *VS_RANDOM, "--save", "usb/game.json")
    terminal = Terminal(tmp_path, *args, TMPDIR=str(tmp_path / "tmp"))
    terminal.wait()
    (tmp_path / "usb").rmdir()
    terminal.child.sendline("quit")
    assert terminal.finish() == 1
    assert len(list(tmp_path.glob("tmp/*/*.tapete.json"))) == 1


def after_two_answers(folder, *args):
    terminal = Terminal(folder, "play", "esbirros", *VS_RANDOM, *args)
    for _ in range(2):
        terminal.wait()
        terminal.child.sendline("1")
    terminal.wait()
    return terminal


@pytest.mark.long
@pytest.mark.parametrize("ending", ["closed", "SIGHUP", "SIGTERM", "SIGKILL"])
def test_however_the_terminal_ends_the_game_is_kept(tapete_cli, tmp_path, ending):
    child = after_two_answers(tmp_path, "--save", "game.json").child
    if ending == "closed":
        child.ptyproc.fileobj.close()
    else:
        child.kill(getattr(signal, ending))
    child.wait()
    (kept,) = tmp_path.iterdir()
    assert kept.name == ("esbirros-1.tapete.json" if ending == "SIGKILL" else "game.json")
    tapete_cli("play", "esbirros", *VS_RANDOM, "--save", "quit.json", input="1\n1\nquit\n")
    assert moves_in(kept) == moves_in(tmp_path / "quit.json") != []


def test_a_signal_while_a_bot_thinks_saves_too(tmp_path):
    args = ["play", "campeon", *["--player", "search"] * 2, "--seed", "1"]
    terminal = Terminal(tmp_path, *args)
    terminal.wait("Turn 1")
    terminal.child.kill(signal.SIGTERM)
    assert terminal.finish() == 128 + signal.SIGTERM
    assert not tapete.SavedGame.open(tmp_path / "campeon-1.tapete.json").resume().over


def test_a_save_by_name_stays_as_it_was_while_play_goes_on(tmp_path):
    terminal = after_two_answers(tmp_path)
    for line in ("save first.json", "1", "1", "save second.json", "quit"):
        terminal.child.sendline(line)
        terminal.wait()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["first.json", "second.json"]
    assert len(moves_in(tmp_path / "first.json")) < len(moves_in(tmp_path / "second.json"))


def test_cp1252_output_and_hostile_names_stay_text(tmp_path, write):
    name = "[bold red]龍\x1b]0;x\x07<b>=1"
    write("v/variant.yaml", "extends: esbirros\ninherit_cards: false")
    write(
        "v/cards/a.yaml",
        json.dumps(
            [
                {
                    "name": name,
                    "type": "esbirro",
                    "cost": 0,
                    "attack": 9,
                    "defense": 1,
                    "script": "prisa",
                }
            ]
        ),
    )
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    for args in (
        [
            "play",
            "v",
            "--player",
            "random",
            "--player",
            "random",
            "--rule",
            "max_minions=3",
            "--seed",
            "1",
        ],
        ["cards", "v"],
    ):
        result = subprocess.run(
            [sys.executable, "-m", "tapete", *args, "--lang", "es"],
            cwd=tmp_path,
            env=env,
            capture_output=True,
        )
        assert result.returncode == 0, result.stderr
        assert b"[bold red]?\\x1b]0;x\\x07<b>=1" in result.stdout
        assert b"\x1b" not in result.stdout


def test_passing_a_whole_hand_asks_first_and_one_key_plays_it(tmp_path):
    terminal = Terminal(tmp_path, "play", "orbita", *VS_RANDOM, "--lang", "en")
    for answer in ("", "all", "undo"):
        terminal.wait()
        terminal.child.sendline(answer)
    terminal.wait()
    asked, _, played = terminal.text.partition("> all")
    assert "Fame 0/20" in asked and "have played none. Pass again" in asked
    assert played.count("p1 plays ") == 5
    assert played.partition("Undone")[2].count("all: play ") == 1
    terminal.child.sendline("quit")
    terminal.finish()


def test_a_team_sees_every_hand_but_its_own_and_loses_together(tmp_path):
    terminal = Terminal(tmp_path, "play", str(GAMES / "lanterns"), *VS_RANDOM, "--lang", "es")
    while terminal.wait():
        terminal.child.sendline("1")
    assert re.search(r"Mano 1\. (Red|Gold|Jade|Blue) \d", terminal.text)
    assert "Mano 1. ?" in terminal.text and re.search(r"Centro \| Whispers \d", terminal.text)
    assert "Pierden todos" in terminal.text


@pytest.mark.long
@pytest.mark.parametrize("folder", sorted(GAMES.iterdir()), ids=lambda folder: folder.name)
def test_each_example_fits_80_columns(tmp_path, folder):
    seats = ["human", *["random"] * (tapete.load(folder).variant.players[-1] - 1)]
    command = [sys.executable, "-m", "tapete", "play", folder, "--seed=5", "--lang=es"]
    command += [f"--player={who}" for who in seats]
    done = subprocess.run(
        command, cwd=tmp_path, input="1\n" * 40, capture_output=True, encoding="utf-8", check=False
    )
    lines = [line for line in done.stdout.splitlines() if "tapete replay" not in line]
    assert not done.stderr and lines.count("> 1") > 1 and max(map(len, lines)) <= 80
