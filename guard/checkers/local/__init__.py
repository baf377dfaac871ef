"""A checker that runs on the CPU and needs no key. docs/local-checker.md has the method."""

import asyncio
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from guard.checkers import Answers, CheckerError, Question
from guard.decide.finding import Finding
from guard.policy import CheckerPolicy
from guard.source.document import Document

if TYPE_CHECKING:
    from guard.checkers.local.cases import Case
    from guard.checkers.local.encoder import Models

VALUES_MODEL = "deepset/tinyroberta-squad2"
STATEMENTS_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"


class LocalChecker:
    """The extra's packages are imported by `load`, in a thread."""

    _models: "Models"
    _cases: Callable[[Document, Sequence[Question]], "list[Case | None]"]

    def __init__(self, settings: CheckerPolicy) -> None:
        self._settings = settings
        self._pool = ThreadPoolExecutor(min(os.cpu_count() or 1, settings.concurrency), "guard-local")

    async def load(self) -> None:
        try:
            await asyncio.to_thread(self._load)
        except ModuleNotFoundError as error:
            raise CheckerError(
                f"The local checker needs {error.name}. Run: pip install 'abstention-guard[local]'"
            ) from error
        except OSError as error:
            raise CheckerError(f"The local checker cannot use its model files: {error}") from error

    def _load(self) -> None:
        from guard.checkers.local import cases, store

        self._cases = cases.cases
        self._models = store.models(
            self._settings.values_model or VALUES_MODEL, self._settings.statements_model or STATEMENTS_MODEL
        )

    async def judge(self, document: Document, questions: Sequence[Question]) -> Answers:
        # One thread searches the document, as its indexes are built on first use.
        cases = await asyncio.to_thread(self._cases, document, questions)
        return Answers(await asyncio.gather(*map(self._judge, cases)))

    async def _judge(self, case: "Case | None") -> Finding | None:
        """A job for each field, so that a time-out drops those that have not begun."""
        if case is None:
            return None
        return await asyncio.get_running_loop().run_in_executor(self._pool, case.judge, self._models)
