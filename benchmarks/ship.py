"""Bring the skills that ship with Tapete up to date. Run it after a change to a shipped set.

python benchmarks/ship.py VARIANT...

It goes on from the files that are there. Without those it trains from nothing, four times as long
as for a designer's game.
"""

import os
import sys
import tempfile
import time
from itertools import product

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import tapete
from tapete_bots.learning import training

if __name__ == "__main__":
    for variant, line in product(sys.argv[1:], range(training.LINES)):
        rules, began = tapete.load(variant), time.process_time()
        with tempfile.TemporaryDirectory() as folder:
            os.environ["XDG_CACHE_HOME"] = folder
            effort = training.FULL * (1 if training.shipped(variant, 2, line) else 4)
            skill = training.trained(rules, 2, effort, line=line)
        (training.SHIPPED / f"{training.family_of(variant, 2, line)}.json").write_bytes(
            skill.packed()
        )
        print(f"{variant}: {skill.games} games in all, after {time.process_time() - began:.0f} s")
