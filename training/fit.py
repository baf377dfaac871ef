"""Passes over the requests, in order, so that the checkpoints also give a learning curve."""

import logging
import random
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from peft import get_peft_model_state_dict, set_peft_model_state_dict
from safetensors.torch import save_file
from transformers import AutoTokenizer

from guard.checkers.local.inputs import MAX_TOKENS
from training.drills import drills
from training.examples import Example
from training.network import ALPHA, HAS_BFLOAT16, RANK, SOFTENING, adapted

_RATES = (
    (5e-4, 0.5),
    (4e-4, 1.0),
)  # For each pass: the highest, and the share of the pass in which it falls to 0.
PASSES = len(_RATES)
_WARM_UP = 150  # Examples.
_DRILLS, _DRILLS_IN_A_STEP = 560, 7
_MIXED_REQUESTS = 2
_STEP = 14  # Examples, roughly.
_BATCH_TOKENS = 1000
_SAVE_EVERY = 16  # Requests.
_SMOOTHING = 0.02  # Some labels are wrong.

_log = logging.getLogger(__name__)


@dataclass
class _Progress:
    drills: int = 0
    requests: int = 0
    examples: int = 0
    seconds: float = 0


def fit(passes: list[list[list[Example]]], base: str, revision: str, work: Path) -> None:
    """Writes `adapter-<requests seen>.safetensors` as it goes, and resumes from what is in `work`."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    model, tokenizer = adapted(base, revision), AutoTokenizer.from_pretrained(base, revision=revision)
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0)
    progress, state = _Progress(), work / "state.pt"
    if state.exists():
        saved = torch.load(state)
        set_peft_model_state_dict(model, saved["adapter"])
        optimizer.load_state_dict(saved["optimizer"])
        progress = _Progress(**saved["progress"])

    count = len(passes[0])
    warm_up = drills(_DRILLS)
    losses: list[float] = []
    while progress.requests < count * PASSES:
        started = time.monotonic()
        number, position = divmod(progress.requests, count)
        rate, cool_down = _RATES[number]
        share = min(1, (progress.examples + _STEP) / _WARM_UP, (1 - position / count) / cool_down)
        optimizer.param_groups[0]["lr"] = rate * share
        if group := warm_up[progress.drills : progress.drills + _DRILLS_IN_A_STEP]:
            progress.drills += len(group)
        else:
            group = passes[number][position : position + _MIXED_REQUESTS]
            progress.requests += len(group)
        for step in _steps(group, random.Random(progress.requests)):
            losses.append(_learn(model, tokenizer, step))
            torch.nn.utils.clip_grad_norm_(weights, 1)
            optimizer.step()
            optimizer.zero_grad()
            progress.examples += len(step)
        progress.seconds += time.monotonic() - started
        if (progress.requests % count if progress.requests else progress.drills) % _SAVE_EVERY == 0:
            _save(model, optimizer, progress, work)
            _log.info("%s, loss %.3f", progress, sum(losses) / max(len(losses), 1))
            losses.clear()


def _steps(group: list[list[Example]], chance: random.Random) -> list[list[Example]]:
    """A field's true and wrong values stay in one step, where all but their difference cancels."""
    by_field: dict[tuple[str, str], list[Example]] = {}
    for example in (example for request in group for example in request):
        by_field.setdefault((example.request, example.path), []).append(example)
    count = max(1, round(sum(map(len, group)) / _STEP))
    fields = chance.sample(list(by_field.values()), len(by_field))
    steps = [[example for field in fields[first::count] for example in field] for first in range(count)]
    return [step for step in steps if step]


def _learn(model: Any, tokenizer: Any, step: list[Example]) -> float:
    texts = [(example.question.premise, example.question.hypothesis) for example in step]
    encoded = tokenizer(texts, truncation=True, max_length=MAX_TOKENS)["input_ids"]
    batches: list[list[tuple[list[int], Example]]] = [[]]
    for ids, example in sorted(zip(encoded, step, strict=True), key=lambda pair: len(pair[0])):
        batch = batches[-1]
        if batch and (len(ids) * (len(batch) + 1) > _BATCH_TOKENS or len(ids) > len(batch[0][0]) + 24):
            batches.append([])
        batches[-1].append((ids, example))
    labels, total = [model.config.id2label[number].lower() for number in range(3)], 0.0
    for batch in batches:
        # Each new shape is compiled, so lengths are rounded.
        inputs = tokenizer.pad(
            {"input_ids": [ids for ids, _ in batch]}, pad_to_multiple_of=8, return_tensors="pt"
        )
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            logits = model(**inputs).logits.float() * SOFTENING
        right = torch.tensor([[label in _answers(example) for label in labels] for _, example in batch])
        odds = logits.masked_fill(~right, -1e4).logsumexp(1) - logits.masked_fill(right, -1e4).logsumexp(1)
        target = torch.full_like(odds, 1 - _SMOOTHING)
        loss = torch.nn.functional.binary_cross_entropy_with_logits(odds, target, reduction="sum") / len(step)
        loss.backward()
        total += loss.item()
    return total


def _answers(example: Example) -> set[str]:
    """The labels of the entailment model that count as right."""
    supporting = "contradiction" if example.question.is_denied else "entailment"
    if example.label == "true":
        return {supporting}
    if example.label == "unstated":
        return {"neutral"}
    return {"contradiction", "entailment", "neutral"} - {supporting}


def _save(model: Any, optimizer: Any, progress: _Progress, work: Path) -> None:
    """Each file appears whole or not at all."""
    adapter, unfinished = get_peft_model_state_dict(model, save_embedding_layers=False), work / "unfinished"
    small = {name.removeprefix("base_model.model."): weight.half() for name, weight in adapter.items()}
    save_file(small, unfinished, {"scale": str(ALPHA / RANK), "softening": str(SOFTENING)})
    unfinished.replace(work / f"adapter-{progress.requests:05}.safetensors")
    state = {"adapter": adapter, "optimizer": optimizer.state_dict(), "progress": asdict(progress)}
    torch.save(state, unfinished)
    unfinished.replace(work / "state.pt")
