import subprocess
import sys

import pytest

from course_lib.data.counts import block, read_counts


@pytest.mark.parametrize(
    ("text", "counts", "rows", "columns"),
    [
        ("120\t340\t250\t110\r\n", [[120, 340, 250, 110]], None, None),
        ("120, 340, 250, 110", [[120, 340, 250, 110]], None, None),
        ("120 340 250", [[120, 340, 250]], None, None),
        ("120\n340\n", [[120], [340]], None, None),
        ("1,200\r\n3,400\r\n", [[1200], [3400]], None, None),
        ("1\xa0200\n3\xa0400", [[1200], [3400]], None, None),
        ("First year\t30\t50", [[30, 50]], ["First year"], None),
        ("By bus\n30\n50", [[30], [50]], None, ["By bus"]),
        ("yes\tno\n30\t50", [[30, 50]], None, ["yes", "no"]),
        ("m\t30\nf\t50", [[30], [50]], ["m", "f"], None),
        ("\tyes\nm\t30\nf\t50", [[30], [50]], ["m", "f"], ["yes"]),
        ("a\tb\tc\n3\t5\t2\n4\t3\t4", [[3, 5, 2], [4, 3, 4]], None, ["a", "b", "c"]),
        ("sex\ta\tb\nm\t1\t2\nf\t3\t4", [[1, 2], [3, 4]], ["m", "f"], ["a", "b"]),
    ],
)
def test_pasted_cells(text, counts, rows, columns):
    assert block(text)[:3] == (counts, rows, columns)


def test_pasted_cells_need_only_numpy():
    code = """
import sys
sys.modules.update(pandas=None, chardet=None, python_calamine=None)
from course_lib.data import clouds, counts, shipped
assert counts.block("g,a,b\\nm,1,2\\nf,3,4", whole=True).corner == "g"
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_an_encoding_can_be_named():
    table = read_counts("£;yes;no\na;1;2\nb;3;4".encode("cp850"), encoding="cp850")
    assert table.index.name == "£"
