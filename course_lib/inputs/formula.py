"""Reading a formula, such as "y ~ g * np.log(x)", into its terms. formulaic expands them."""

import keyword
import re
from collections.abc import Collection
from typing import Any

from formulaic.errors import FormulaicError
from formulaic.parser import DefaultFormulaParser

from course_lib.text import DataError, quoted, refusal

MOST_TERMS = 1000  # far more than can be fitted, and still quick to multiply out
_IN_QUOTES = re.compile(r"""`([^`]*)`|\bQ\(\s*(["'])(.*?)\2\s*\)|"[^"]*"|'[^']*'""")
_PARSER = DefaultFormulaParser()


class Formula:
    """A response and its terms. Each factor is Python text, with stand-ins for quoted names."""

    def __init__(self, text: str, columns: Collection[str]) -> None:
        if not isinstance(text, str):
            raise _unreadable()
        _check_backticks(text, columns)
        self.hidden: dict[str, str] = {}  # so that no column's name is taken for code
        self._written: list[str] = []
        try:
            tree: Any = _PARSER.get_ast(_IN_QUOTES.sub(self._stand_in, text))
            self._size(tree)
            sides = tree.to_terms()
            left, self.terms = (list(map(_factors, side)) for side in (sides.lhs, sides.rhs))
            ((self.response,),) = left
        except DataError:
            raise
        except (FormulaicError, SyntaxError, AttributeError, LookupError, ValueError, RuntimeError):
            raise _unreadable() from None
        self.factors = list(dict.fromkeys(factor for term in self.terms for factor in term))
        if not self.terms:
            raise _unreadable()
        if self.response in self.factors:
            raise refusal("on both sides", y=quoted(self.name(self.response)))
        for factor in self._written:
            if factor.isidentifier() and factor not in (self.response, *self.factors):
                raise refusal("minus", name=quoted(self.name(factor)))

    def name(self, factor: str) -> str:
        """What a factor is called: a column's own name, or an expression as it was written."""
        return self.hidden.get(factor) or self.written(factor)

    def written(self, code: str) -> str:
        return re.sub(r"_quoted_\d+_", lambda mask: f"`{self.hidden.get(mask[0], mask[0])}`", code)

    def _stand_in(self, match: re.Match[str]) -> str:
        name = match[3] if match[1] is None else match[1]
        if name is None or (name.isascii() and _is_plain(name)):
            return name or match[0]
        masks = {known: mask for mask, known in self.hidden.items()}
        mask = masks.get(name, f"_quoted_{len(masks)}_")
        self.hidden[mask] = name
        return mask

    def _size(self, node: Any) -> int:
        """How many terms this part can expand to. Refuses what only looks like arithmetic."""
        if not hasattr(node, "operator"):
            self._written.append(node.token)
            return 1
        symbol, sizes = node.operator.symbol, [self._size(part) for part in node.args]
        parts = [getattr(part, "token", "") for part in node.args]
        if symbol in ("**", "^") or (symbol in "*:" and parts[0] and parts[0] == parts[1]):
            raise power_advice(
                self.written(parts[0]) or "x", parts[1] if parts[1].isdigit() else "2"
            )
        if symbol == "/":
            raise refusal("slash")
        if symbol not in ("~", "+", "-", "*", ":"):
            raise _unreadable()
        size = (symbol != ":") * sum(sizes) + (symbol in "*:") * sizes[0] * sizes[-1]
        if size > MOST_TERMS:
            raise refusal("too many terms")
        return int(size)


def _factors(term: Any) -> tuple[str, ...]:
    """The factors that a term multiplies. The intercept has none."""
    if any(f.eval_method.value == "literal" and f.expr != "1" for f in term.factors):
        raise _unreadable()
    return tuple(factor.expr for factor in term.factors if factor.expr != "1")


def _unreadable() -> DataError:
    return refusal("unreadable formula")


def power_advice(base: str, power: str) -> DataError:
    return refusal("power", base=base, power=power)


def _is_plain(name: str) -> bool:
    return name.isidentifier() and not keyword.iskeyword(name)


def _check_backticks(formula: str, columns: Collection[str]) -> None:
    outside = re.sub(r"""`[^`]*`|(?<!\w)(["']).*?\1""", "", formula)
    for name in sorted((name for name in columns if name in outside), key=len, reverse=True):
        words = re.findall(r"\b[^\W\d]\w*\b(?![(.])", name)
        # A name such as "a:b" or "log(x)" may also be good formula text.
        is_formula = set(words) <= set(columns) and not re.search(r"\w\s+[\w(]", name)
        whole = re.search(rf"(?<![\w.]){re.escape(name)}(?![\w.(])", outside)
        if whole and not _is_plain(name) and (keyword.iskeyword(name) or not is_formula):
            raise refusal("backticks", name=quoted(name), plain=name)
