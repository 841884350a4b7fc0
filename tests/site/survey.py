"""What every lab and every exercise shows. It runs here and in Pyodide, and must say the same."""

import json
import traceback

import course_lib as cl
from course_lib.exercises import bank
from course_lib.exercises.generators import TOPICS
from course_lib.exercises.sheet import SheetLink
from course_lib.labs.core.link import Link

EVENT = {"view": "", "id": 0, "whole": True, "gesture": None}
# A default integer has 32 bits in the browser, and the product of two such counts has more.
LARGE = "70000"


def words_of(parts):
    texts = [parts["message"], *(readout["text"] for readout in parts["readouts"])]
    tables = [rows for name, rows in parts.items() if name.endswith(".cells")]
    return texts + [cell["text"] for rows in tables for row in rows for cell in row]


def events(link):
    """Each control at each value, with a drag or an edit in each panel before and after."""

    def touches():
        for p in range(len(link.screen.panels)):
            if getattr(link.screen.panels[p], "handles", None):
                yield {"type": "move", "panel": p, "index": 0, "u": 0.31, "v": 0.83}
                yield {"type": "drop", "panel": p, "index": 0}
            for i, row in enumerate(getattr(link.screen.panels[p], "rows", [])):
                for j in [j for j, cell in enumerate(row) if cell.edit and not cell.header][:1]:
                    yield {"type": "edit", "panel": p, "cell": [i, j], "text": LARGE}

    yield from touches()
    used = set()
    while left := [c for c in link.screen.controls if c.key not in used and c.enabled]:
        used.add(left[0].key)
        for value in range(1 if left[0].kind == "button" else min(len(left[0].values), 4)):
            yield {"type": "use", "key": left[0].key, "value": value}
    yield from touches()


def lab(call):
    replies = []
    link = Link(made := getattr(cl, call["lab"])(**call["arguments"]), replies.append)
    shown = [words_of(link.whole())]
    for event in events(link):
        link.receive(EVENT | event)
        shown.append([str(event), replies[-1].get("refusal"), *words_of(replies[-1]["parts"])])
    results = {"TableLab": "test", "ScatterLab": "fit"}  # what lessons work on
    if call["lab"] in results:
        shown.append(str(cl.steps(getattr(made, results[call["lab"]]))))
    return shown


def exercise(id):
    sheet = cl.exercise(id).sheet()
    SheetLink(sheet, print)
    for form in sheet.forms:
        form.open("solution")
    return [[form.card()["given"], form.help()] for form in sheet.forms]


def tried(look, subject):
    try:
        return look(subject)
    except Exception:
        return traceback.format_exc()


def survey(calls):
    ids = [id for name in bank.sets() for id in bank.entries(name)]
    ids += [f"{topic}/1" for topic in [*TOPICS, "mixed", "exam"]]
    labs = {f"{c['notebook']} {c['cell']} {c['lab']}": tried(lab, c) for c in json.loads(calls)}
    return json.dumps(labs | {id: tried(exercise, id) for id in ids})
