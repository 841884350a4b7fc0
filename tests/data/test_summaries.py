import numpy as np
import pandas as pd
import pytest

import course_lib as cl

ROWS = "A,1,9\nB,2,7\nC,3,8\nD,4,4\nE,5,2\n"
SALES = "a,1\nb,4\n{},5\nc,2\nd,6\n{},8\n"


def table(below="", above=""):
    return f"shop,x,y\n{above}{ROWS}{below}"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (table("Total sales,15,30\n"), "7"),
        (table("Mean,3,6\nSD,1.58,2.92\n"), "7, 8"),
        (table(above="Total,15,30\n"), "2"),
        (table(",15,30\n"), "7"),
        (table("Total,,30\n"), "7"),
        (table("Total,15,6\n"), "7"),
        (table("\nРазом,15,30\nMedian,3,7\n\nSource: a survey\n"), "8, 9"),
        (table(",Total,30\n"), "7"),
    ],
)
def test_a_summary_that_its_label_confirms_is_left_out_and_reported(text, rows):
    data = cl.read_data(text)
    assert cl.fit_line(data.x, data.y).r == pytest.approx(-17 / 340**0.5)
    assert f"Rows of totals or means, left out: {rows}." in data.attrs["reading"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (table("Gesamt,15,30\n"), [7]),
        (table("Moyenne,3,6\n"), [7]),
        (table("Écart type,1.58,2.92\n"), [7]),
        (table(above="Ukraine,15,30\n"), [2]),
        (table("N,5,5\nLeast,1,2\nMost,5,9\nMean,3,6\n"), [7, 8, 9, 10]),
        (table("Mean,3,6\nCV,0.53,0.49\n"), [7, 8]),
        ("x,y\n1,9\n2,7\n3,8\n4,4\n5,2\n15,30\n", [7]),
        ("land,people,rate\nA,1204,3.5\nB,877,4.1\nC,3310,2.2\nUnion,5391,2.8\n", [5]),
        (table("Total sales,16,33\n"), [7]),
        ("g,x\na,1\nNorth total,1\nb,2\nc,6\nSouth total,8\n", [3, 6]),
        ("g,x,y,unit\nA,1,9,kg\nB,2,7,kg\nC,4,8,kg\n,7,24,kg\n", [5]),
        ("shop,x\n" + SALES.format("Nord", "Sud"), [4, 7]),
    ],
)
def test_any_other_summary_is_asked_about(text, rows):
    with pytest.raises(cl.DataError, match=r"skip=\[") as asked:
        cl.read_data(text)
    assert list(asked.value.answers.values()) == [{"skip": rows}, {"skip": []}]
    every, rest = (cl.read_data(text, skip=skip, numbered=True) for skip in ([], rows))
    assert every.index.difference(rest.index).tolist() == rows


def test_subtotals_and_their_total():
    data = cl.read_data("shop,x\n" + SALES.format("Subtotal", "Subtotal") + "Grand total,13\n")
    assert data.x.tolist() == [1, 4, 2, 6]


@pytest.mark.parametrize("name", ["crime", "engel", "penguins"])
def test_all_that_describe_gives_is_found(name):
    data = cl.load(name).select_dtypes("number").dropna()
    text = pd.concat([data.rename(index="r{}".format), data.describe().round(2)]).to_csv()
    with pytest.raises(cl.DataError) as asked:
        cl.read_data(text)
    assert len(cl.read_data(text, **asked.value.answers["Leave them out"])) == len(data)


@pytest.mark.parametrize(
    "text",
    [
        table("F,15,4\n"),
        table("F,6,30\n"),
        table("F,3,1\n"),
        table("Max,6,9\n"),
        table("C,3,6\n"),
        table(above="F,3,1\n"),
        "x,y\n1,2\n2,4\n3,6\n",
        "x,y,note\n1,2,late\n2,4,\n3,6,\n",
        "x,y,note\n1,2,the total was paid in cash\n2,4,summer\n5,6,\n",
        "x,y\n0,0\n125,2\n250,4\n375,6\n",
        "trial,y\n1,5\n2,7\n3,4\n1,6\n2,9\n3,8\n",
        "rating,votes\nGood,10\nAverage,20\nPoor,5\nBad,1\n",
        "knee,days\ntotal,3\npartial,4\npartial,2\ntotal,9\n",
    ],
)
def test_a_coincidence_is_data(text):
    assert len(cl.read_data(text)) == text.count("\n") - 1


def test_random_tables_lose_no_row_and_are_seldom_asked_about():
    rng, asked = np.random.default_rng(1), 0
    for _ in range(300):
        shape = rng.integers(4, 30), rng.integers(2, 5)
        values = rng.normal(50, 15, shape).round(rng.integers(-1, 3))
        try:
            assert (
                len(cl.read_data(pd.DataFrame(values).add_prefix("x").to_csv(index=False)))
                == shape[0]
            )
        except cl.DataError:
            asked += 1
    assert asked <= 3


def test_skip_takes_only_rows_of_data():
    with pytest.raises(cl.DataError, match="skip takes"):
        cl.read_data(table(), skip=[1])


def test_a_half_is_not_lost_beside_a_billion():
    assert len(cl.read_data("x\n0.5\n" + "0\n0.5\n1000000000\n" * 120)) == 361
