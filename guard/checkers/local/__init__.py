"""A checker that runs on the CPU and needs no key. docs/checkers.md has its model card."""

import asyncio
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from guard.checkers import Answers, CheckerError, Question
from guard.decide.opinion import Opinion
from guard.policy import CheckerPolicy
from guard.source.document import Document

if TYPE_CHECKING:
    from guard.checkers.local.judge import Judge

MOST_FIELDS = 100  # For one reply. More would not be read within the default time-out.


class LocalChecker:
    """The extra's packages are imported by `load`, in a thread."""

    _judge: "Judge"

    def __init__(self, settings: CheckerPolicy) -> None:
        self._settings = settings
        self._pool = ThreadPoolExecutor(min(os.cpu_count() or 1, settings.concurrency), "guard-local")

    async def load(self) -> None:
        try:
            await asyncio.to_thread(self._load)
        except ModuleNotFoundError as error:
            raise CheckerError(
                f"The local checker needs {error.name}. In guard's folder, run: pip install '.[local]'"
            ) from error
        except OSError as error:
            raise CheckerError(f"The local checker cannot use its model files: {error}") from error

    def _load(self) -> None:
        from guard.checkers.local.judge import Judge

        self._judge = Judge(self._settings.base_model)

    async def judge(self, document: Document, questions: Sequence[Question]) -> Answers:
        unsettled = [index for index, question in enumerate(questions) if self._judge.can_change(question)]
        chosen = sorted(unsettled, key=lambda index: questions[index].finding.confidence or 0)[:MOST_FIELDS]
        # One thread searches the document, as its indexes are built on first use.
        cases = await asyncio.to_thread(self._judge.cases, document, [questions[index] for index in chosen])
        # A job for each field, so that a time-out drops those that have not begun.
        run = asyncio.get_running_loop().run_in_executor
        heard = await asyncio.gather(*(run(self._pool, self._judge.opinion, case) for case in cases))
        opinions: dict[int, Opinion | None] = dict(zip(chosen, heard, strict=True))
        limit = f"The local checker read the {MOST_FIELDS} least certain of {len(unsettled)} open fields."
        return Answers(
            [opinions.get(index) for index in range(len(questions))],
            left_out=(limit,) if len(unsettled) > MOST_FIELDS else (),
            unasked=len(questions) - len(chosen),
        )
