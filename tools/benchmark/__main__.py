"""`python -m tools.benchmark [PART ...]` prints Markdown tables. It needs a quiet machine."""

import argparse

from tools.benchmark import calls, forms, marking, pointer, site

PARTS = {
    "compute": calls.compute,
    "start": calls.start,
    "sizes": calls.sizes,
    "lessons": calls.lessons,
    "drag": pointer.drag,
    "steady": pointer.steady,
    "labs": pointer.labs,
    "check": forms.check,
    "run-all": forms.run_all,
    "mark": marking.mark,
    "site-start": site.start,
    "site-drag": site.drag,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
for name in parser.parse_args().parts or PARTS:
    if name not in PARTS:
        parser.error(f"choose from: {', '.join(PARTS)}")
    for i, row in enumerate(PARTS[name]()):
        print("\n" * (i == 0) + f"| {' | '.join(row)} |", flush=True)
        if i == 0:
            print("|:--" + "|--:" * (len(row) - 1) + "|")
