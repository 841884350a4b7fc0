import pytest

import course_lib as cl

DOUBTS = [
    (["1", "1", "2", "2", "4+", "4+"], r"“4\+” in row 6.*missing=.*text=", {"text": ["d"]}, 3),
    (["1", "1", "2", "2", "ill", "2"], "“ill” in row 6", {"missing": ["ill"]}, 2),
    (["a", "a", "b", "b", "#REF!", "b"], "“#REF!” in row 6", {"missing": ["#REF!"]}, 2),
    (["5%", "5%", "6", "7%", "7%", "7%"], "“6” in row 4, whose unit", {"text": ["d"]}, 3),
    (["$5", "$5", "€5", "$7", "$7", "$7"], "“€5” in row 4, whose unit", {"text": ["d"]}, 3),
    (["5 kg", "5 kg", "6 kg", "6 kg", "5 g", "5 g"], "whose unit", {"text": ["d"]}, 3),
    (["ok", "OK", "ok", "late", "late", "ok"], "“OK” in row 3", {"case": "merge"}, 2),
    (["ok", "OK", "ok", "late", "late", "ok"], "letter case", {"case": "keep"}, 3),
    (["ok", "ok.", "ok", "late", "late", "ｏｋ"], "“ok.” in row 3", {"case": "merge"}, 2),
]


def file(cells):
    rows = zip([1, 2, 3, 4, 5, 6], [3, 5, 4, 9, 8, 13], cells, strict=True)
    return "x,y,d\n" + "".join(f"{x},{y},{d}\n" for x, y, d in rows)


@pytest.mark.parametrize(("cells", "message", "answer", "groups"), DOUBTS)
def test_a_doubtful_column_blocks_only_its_own_analysis(cells, message, answer, groups):
    data = cl.read_data(file(cells))
    assert data.d.tolist() == cells
    assert cl.fit_line(data.x, data.y).b1 == pytest.approx(64 / 35)
    assert cl.fit_model("y ~ x", data).n == 6
    for analyse in (
        lambda: cl.fit_line(data.d, data.y),
        lambda: cl.anova(data.y, data.d),
        lambda: cl.analyse(data.d, data.d),
        lambda: cl.fit_model("y ~ x + d", data),
        lambda: cl.fit_model("y ~ C(d)", data),
    ):
        with pytest.raises(cl.DataError, match=message) as asked:
            analyse()
    assert answer in asked.value.answers.values()
    assert cl.read_data(file(cells), **answer).d.nunique() == groups


def test_a_doubt_ends_when_its_cause_is_mended():
    data = cl.read_data(file(["ok", "OK", "ok", "late", "late", "ok"]))
    data["d"] = data.d.str.lower()
    assert cl.anova(data.y, data.d).groups == ("late", "ok")
