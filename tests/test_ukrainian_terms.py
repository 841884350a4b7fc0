"""The Ukrainian edition uses the lecture's terms, and one word for one thing."""

import re

import pytest
from babel.messages.pofile import read_po

from course_lib.text import LOCALES


def entries():
    for path in sorted((LOCALES / "uk").rglob("*.po")):
        with path.open("rb") as file:
            for message in list(read_po(file))[1:]:
                english = message.id[0] if message.pluralizable else message.id
                ukrainian = message.string[0] if message.pluralizable else message.string
                yield re.sub(r"`.*?`|\{\w*\}|\]\(.*?\)", "", english), ukrainian


ENTRIES = list(entries())


def translations(english):
    found = [theirs for ours, theirs in ENTRIES if theirs and re.search(english, ours, re.I)]
    assert found
    return found


@pytest.mark.parametrize(
    ("english", "term"),
    [
        (r"\bjoint\b", "спільн"),
        (r"\bmarginal\b", "граничн"),
        ("total sum of squares|Total \\(SST", "повн"),
        ("explanatory", "незалежн"),
        ("(?<!not )mean[- ]independen", "сподіванням"),
        ("contingency table", "спряженості"),
        ("Pearson's (χ²|chi-square) test", "згоди Пірсона"),
        ("degrees of freedom", "свободи"),
        ("significance level", "значущості"),
        ("Yates", "Єйтса"),
        ("scatter plot", "розсіювання"),
        ("outlier", "викид"),
        ("dummy trap", "паст[кц]"),
        ("baseline", "базов"),
        ("bivariate", "двовимірн"),
        ("categorical", "якісн"),
        (r"\bnumeric\b", "кількісн"),
        ("intercept", "вільн"),
        ("spurious", "удаван"),
    ],
)
def test_the_lectures_term_is_used(english, term):
    assert [text for text in translations(english) if not re.search(term, text, re.I)] == []


def test_the_word_for_an_estimate_is_never_a_mark():
    marks = translations(r"\b(score|mark|grade)s?\b")
    assert [text for text in marks if re.search(r"\bоцін(к|ц|ок)", text, re.I)] == []


def test_the_word_for_a_value_is_never_a_meaning():
    meanings = translations(r"\b(first|second|third|three) meanings?\b|\bmeaning (one|\d)")
    assert [text for text in meanings if "тлумачен" not in text] == []
