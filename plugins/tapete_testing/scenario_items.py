"""A scenario file as pytest sees it: one test for each scenario."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from tapete import TapeteError
from tapete_scenarios import Scenario, find_files, read_scenarios


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            scenarios = read_scenarios(*find_files(self.path)[0])
        except TapeteError as error:
            raise self.CollectError(str(error)) from None
        for scenario in scenarios:
            yield ScenarioItem.from_parent(self, name=scenario.name, scenario=scenario)


class ScenarioItem(pytest.Item):
    def __init__(self, *, scenario: Scenario, **node: Any) -> None:
        super().__init__(**node)
        self.scenario = scenario

    def runtest(self) -> None:
        self.scenario.run()

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        """A failed step is told as `tapete test` tells it. A plugin's crash keeps its traceback."""
        error = excinfo.value
        if isinstance(error, TapeteError) and error.__cause__ is None:
            return str(error)
        return super().repr_failure(excinfo, "short")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, (self.scenario.node.place.line or 1) - 1, self.name
