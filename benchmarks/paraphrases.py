"""Measures how often a boolean is removed when a text means it without naming it, and when it is silent.

    python benchmarks/paraphrases.py [FILE] [--errors]

Each field is judged in two texts made of its neighbours' sentences: one with its own sentence, one without.
"""

import argparse
import random
from pathlib import Path

import yaml

import guard

_SENTENCES = 6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "file", type=Path, nargs="?", default=Path(__file__).parent / "cases/paraphrases.yaml"
    )
    parser.add_argument("--errors", action="store_true", help="list the true values that were removed")
    options = parser.parse_args()
    chance = random.Random(1)
    removed: dict[str, list[bool]] = {"paraphrased": [], "unstated": []}
    for fields in yaml.safe_load(options.file.read_text(encoding="utf-8")).values():
        schema = {"type": "object", "properties": {name: {"type": ["boolean", "null"]} for name in fields}}
        for name, (value, sentence) in fields.items():
            others = chance.sample([fields[other][1] for other in fields if other != name], _SENTENCES)
            for kind, sentences in (("paraphrased", [*others[:-1], sentence]), ("unstated", others)):
                result = guard.check(" ".join(sentences), {name: value}, schema)
                removed[kind].append(result.data[name] is None)
            if options.errors and removed["paraphrased"][-1]:
                print(f"{name} = {value}: {sentence}")
    for kind, outcomes in removed.items():
        print(f"{kind} removed: {sum(outcomes) / len(outcomes):.1%} ({sum(outcomes)}/{len(outcomes)})")


if __name__ == "__main__":
    main()
