"""The public surface as lines of text: names with their signatures, commands with their flags."""

import dataclasses
import importlib
import inspect
import re
from pathlib import Path

import click

from tapete.main import command

ROOT = Path(__file__).parent.parent
FILE = Path(__file__).with_suffix(".txt")
PACKAGES = sorted(
    p.parent.name
    for f in ("core", "rules_dsl", "plugins", "variants")
    for p in (ROOT / f).glob("*/__init__.py")
)
MODULES = [*PACKAGES, "tapete.cli", "tapete.files"]


def signature(thing):
    """Without annotations, whose spelling differs between Python versions."""
    found = inspect.signature(thing)
    bare = [p.replace(annotation=p.empty) for p in found.parameters.values()]
    return re.sub(
        r"<[^<>]* at 0x\w+>",
        "...",
        str(found.replace(parameters=bare, return_annotation=found.empty)),
    )


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("tapete")]
    if any("__init__" in vars(base) for base in ours) and not getattr(kind, "_is_protocol", False):
        yield f"{name}{signature(kind.__init__)}"
    fields = (
        [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    )
    for attribute in sorted({*fields, *(key for base in ours for key in vars(base))}):
        if not attribute.startswith("_"):
            value = None if attribute in fields else getattr(kind, attribute)
            method = callable(value) and inspect.isroutine(value)
            yield f"{name}.{attribute}{signature(value) if method else ''}"


def commands(name, found):
    yield " ".join([name, *(p.name.upper() for p in found.params if isinstance(p, click.Argument))])
    yield from (
        f"{name} {flag}"
        for p in found.params
        if isinstance(p, click.Option)
        for flag in p.opts + p.secondary_opts
    )
    if isinstance(found, click.Group):
        context = click.Context(found)
        for child in found.list_commands(context):
            yield from commands(f"{name} {child}", found.get_command(context, child))


def lines():
    for module in map(importlib.import_module, MODULES):
        for public in sorted(module.__all__):
            name, thing = f"{module.__name__}.{public}", getattr(module, public)
            yield name + (signature(thing) if inspect.isfunction(thing) else "")
            if inspect.isclass(thing):
                yield from members(name, thing)
    yield from commands("$ tapete", command())


def broken(pinned, now):
    """The pinned lines that no longer hold. A signature may gain defaults, and optional parts."""
    signatures = {line.partition("(")[0]: line for line in now if "(" in line}

    def parameters(line):
        return line.partition("(")[2].removesuffix(")").split(", ")

    def holds(line):
        old, new = parameters(line), parameters(signatures.get(line.partition("(")[0], ""))
        new = [bare if (bare := name.partition("=")[0]) in old else name for name in new]
        added = [name for name in new if name not in old]
        ordered = old[: old.index("*")] if "*" in old else old
        optional = all("=" in name or name == "*" for name in added)
        return "(" in line and set(old) <= set(new) and new[: len(ordered)] == ordered and optional

    return {line for line in set(pinned) - set(now) if not holds(line)}


if __name__ == "__main__":
    pinned = FILE.read_text("utf-8").splitlines()
    added = [line for line in lines() if line not in pinned]
    FILE.write_text("".join(f"{line}\n" for line in pinned + added), "utf-8")
