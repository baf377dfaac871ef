"""Writes the generated tables into README.md and docs/.

python -m docgen                     from the models and docs/figures.json
python -m docgen --measure [RUN...]  runs the measuring commands first; needs an idle Linux machine
"""

import argparse

from docgen import pages, runs


def main() -> None:
    recorded = runs.load()
    parser = argparse.ArgumentParser(
        prog="python -m docgen", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument(
        "--measure", nargs="*", choices=recorded, metavar="RUN", help=f"any of: {', '.join(recorded)}"
    )
    names = parser.parse_args().measure
    if names is not None:
        for name in names or [name for name, run in recorded.items() if not run.needs]:
            print(f"{name}: {recorded[name].command}", flush=True)
            recorded[name] = runs.measure(recorded[name])
            runs.save(recorded)
    blocks = pages.blocks()
    for page in pages.PAGES:
        page.write_text(pages.filled(page, blocks), encoding="utf-8")


if __name__ == "__main__":
    main()
