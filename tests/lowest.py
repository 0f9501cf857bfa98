"""Run the tests in `.venv-lowest`, with each dependency at the lowest version that we state.

python tests/lowest.py [PYTEST ARGUMENTS]
"""

import os
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv-lowest"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def pins() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    return [need.replace(">=", "==") for group in groups for need in group if ">=" in need]


def main(arguments: list[str]) -> int:
    venv.create(ENVIRONMENT, with_pip=True)
    install = [PYTHON, "-m", "pip", "install", "--quiet"]
    for command in (
        [*install, "--editable", ".[dev]", *pins()],
        [*install, "--no-deps", *ROOT.glob("examples/tapete-*")],
        [PYTHON, "-m", "pytest", "-nauto", "--dist=worksteal", *arguments],
    ):
        if code := subprocess.run(command, cwd=ROOT).returncode:
            return code
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
