"""Calibrates the scores, and measures what they catch."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from matplotlib.figure import Figure
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from guard.checkers.local.adapter import Scale
from guard.checkers.local.inputs import Kind
from training.scoring import Scored

_REMOVED, _FLAGGED = 0.005, 0.05  # Shares of true values.
_KINDS: tuple[Kind, ...] = get_args(Kind)


def calibrated(scored: Scored) -> dict[Kind, Scale]:
    """A confidence is the share of true values at that score, where about four values in ten are faults."""
    scales: dict[Kind, Scale] = {}
    for kind in _KINDS:
        scores, truths = _columns(scored, kind)
        line = LogisticRegression(C=100).fit([[score] for score in scores], truths)
        scale = Scale(slope=line.coef_[0, 0], intercept=line.intercept_[0], remove_below=0, flag_below=0)
        true = sorted(scale.confidence(score) for score, truth in zip(scores, truths, strict=True) if truth)
        # Of new true values, k in n + 1 are expected below the k-th lowest of these n.
        scale.remove_below, scale.flag_below = (
            true[max(round(share * (len(true) + 1)), 1) - 1] for share in (_REMOVED, _FLAGGED)
        )
        scales[kind] = scale
    return scales


def aurocs(scored: Scored) -> dict[str, float]:
    columns = {"all": _columns(scored, None)} | {kind: _columns(scored, kind) for kind in _KINDS}
    return {
        name: round(float(roc_auc_score(truths, scores)), 3)
        for name, (scores, truths) in columns.items()
        if len(set(truths)) == 2
    }


def measured(scored: Scored, scales: dict[Kind, Scale]) -> dict[str, Any]:
    """The model alone, with no rule before or after it. Rates are percentages."""
    rated = [(each, scales[each.question.kind].confidence(score)) for each, score in scored]
    groups: dict[str, list[tuple[bool, bool]]] = {}
    for each, confidence in rated:
        scale, side = scales[each.question.kind], "true" if each.label == "true" else "faults"
        for name in {each.label, side, f"{side}, {each.question.kind}"}:
            groups.setdefault(name, []).append(
                (confidence < scale.remove_below, confidence < scale.flag_below)
            )
    rates = {
        name: {
            "count": len(fates),
            "removed": _percent(removed for removed, _ in fates),
            "removed_or_flagged": _percent(noticed for _, noticed in fates),
        }
        for name, fates in sorted(groups.items())
    }
    return {"auroc": aurocs(rated), **rates}


def plot(curve: dict[int, dict[str, float]], file: Path) -> None:
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    for name in ("all", *_KINDS):
        axes.plot(list(curve), [point[name] for point in curve.values()], "o-", label=name.replace("_", " "))
    axes.set(xlabel="Requests seen", ylabel="AUROC on held-out domains", title="Checkpoints of one pass")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(file, dpi=110)


def _columns(scored: Scored, kind: Kind | None) -> tuple[list[float], list[bool]]:
    chosen = [(each, score) for each, score in scored if kind in (None, each.question.kind)]
    return [score for _, score in chosen], [each.label == "true" for each, _ in chosen]


def _percent(flags: Iterable[bool]) -> float:
    listed = list(flags)
    return round(100 * sum(listed) / len(listed), 1)
