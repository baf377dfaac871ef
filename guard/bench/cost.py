"""Prices, and the cap on what a run may spend."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from guard.bench.suite import Answer, BenchError
from guard.upstream.litellm_loader import load_litellm

_CHARACTERS_PER_TOKEN = 3.5
_MILLION = 1_000_000


class Price(NamedTuple):
    """In US dollars for a million tokens."""

    input: float
    output: float

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return (input_tokens * self.input + output_tokens * self.output) / _MILLION

    def guess(self, body: dict[str, Any], answer: Answer) -> float:
        """From the lengths of the texts, where no count of tokens is to be had."""
        written = len(answer.text) + sum(len(call.arguments) for call in answer.calls)
        return self.of(len(json.dumps(body, ensure_ascii=False)), written) / _CHARACTERS_PER_TOKEN


def listed_price(model: str) -> Price | None:
    """From the list that ships with litellm."""
    prices = load_litellm(model).model_cost
    entry = prices.get(model) or prices.get(model.partition("/")[2]) or {}
    sent, written = entry.get("input_cost_per_token"), entry.get("output_cost_per_token")
    return None if sent is None or written is None else Price(sent * _MILLION, written * _MILLION)


@dataclass
class Budget:
    """What a run has spent and may spend, in US dollars."""

    cap: float | None = None
    spent: float = 0

    def check(self) -> None:
        if self.cap is not None and self.spent > self.cap:
            raise BenchError(
                f"Stopped after spending {dollars(self.spent)}, as --max-cost is {dollars(self.cap)}. "
                "The replies so far are saved, and the same command goes on from there."
            )


def dollars(amount: float) -> str:
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"
