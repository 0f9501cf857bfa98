"""Invariant 2: content, seed and moves fix the game, in this process and in any other."""

from __future__ import annotations

import json
import os
import pickle
import random
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tapete_testing.playout import Playout
from tapete_testing.violations import DETERMINISTIC, ONE_STATE, Breach, Violation

_TIMEOUT = 600


def check(play: Playout) -> None:
    before = random.getstate()
    again = Playout.record(play.rules, play.seed, play.players)
    if random.getstate() != before:
        raise Breach("the rules use Python's global random, where they need state.random(name)")
    if again.trace == play.trace:
        return
    where = _difference(play.trace, again.trace)
    # If fresh processes agree, the difference is something that the first game left behind.
    if _traces_elsewhere([play], 1) == _traces_elsewhere([play], 1):
        raise Breach(f"one game changes the next {where}, so state is kept outside it", ONE_STATE)
    raise Breach(f"the same seed and moves give another game {where}")


def check_elsewhere(plays: Sequence[Playout]) -> Violation | None:
    """Play the games in two more processes. At least one hashes unlike this one."""
    play = plays[0]
    try:
        for hash_seed in (1, 2):
            for play, trace in zip(plays, _traces_elsewhere(plays, hash_seed), strict=True):
                if trace != play.trace:
                    raise Breach(
                        f"a process with PYTHONHASHSEED={hash_seed} plays another game "
                        f"{_difference(play.trace, trace)}; do the rules loop over a set?"
                    )
    except Breach as breach:
        return Violation(DETERMINISTIC, play.seed, play.players, str(breach))
    return None


def _difference(one: list[str], other: list[str]) -> str:
    step = next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), len(one))
    return f"from move {step}" if step else "from the set-up"


def _traces_elsewhere(plays: Sequence[Playout], hash_seed: int) -> list[list[str]]:
    job = (plays[0].rules, [(play.seed, play.players) for play in plays])
    path = os.pathsep.join(map(os.path.abspath, sys.path))
    with TemporaryDirectory() as folder:
        # The answer comes in a file, since a plugin may print.
        answer = Path(folder, "traces.json")
        try:
            subprocess.run(
                [sys.executable, "-P", "-m", __name__, str(answer)],
                input=pickle.dumps(job),
                env={**os.environ, "PYTHONHASHSEED": str(hash_seed), "PYTHONPATH": path},
                capture_output=True,
                timeout=_TIMEOUT,
                check=True,
            )
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            lines = (error.stderr or b"").decode(errors="replace").splitlines() or ["no answer"]
            raise Breach(f"another process cannot play the game: {lines[-1]}") from None
        traces: list[list[str]] = json.loads(answer.read_text("ascii"))
    return traces


if __name__ == "__main__":
    rules, starts = pickle.load(sys.stdin.buffer)
    recorded = [Playout.record(rules, *start).trace for start in starts]
    Path(sys.argv[1]).write_text(json.dumps(recorded), "ascii")
