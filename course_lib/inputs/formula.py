"""Reading a formula, such as "y ~ g * np.log(x)", into its terms. formulaic expands them."""

import ast
import re
from collections.abc import Collection
from itertools import chain
from keyword import iskeyword
from typing import Any

from formulaic.errors import FormulaicError
from formulaic.parser import DefaultFormulaParser

from course_lib.inputs.expressions import Expression, unwrapped
from course_lib.text import DataError, quoted, refusal

MOST_TERMS = 1000  # far more than can be fitted, and still quick to multiply out
_IN_QUOTES = re.compile(r"""`([^`]*)`|\bQ\(\s*(["'])(.*?)\2\s*\)|"[^"]*"|'[^']*'""")
_PARSER = DefaultFormulaParser()


class Formula:
    """A response, and the terms that explain it. A term multiplies its factors."""

    def __init__(self, text: str, columns: Collection[str]) -> None:
        if not isinstance(text, str):
            raise refusal("unreadable formula")
        _check_backticks(text, columns)
        self._hidden: dict[str, str] = {}  # stand-ins, so that no column's name is taken for code
        self._tokens: list[str] = []
        try:
            tree: Any = _PARSER.get_ast(_IN_QUOTES.sub(self._stand_in, text))
            self._size(tree)
            sides = tree.to_terms()
            ((response,),), terms = map(_factors, sides.lhs), list(map(_factors, sides.rhs))
            read = {code: self._expression(code) for code in chain([response], *terms)}
        except DataError:
            raise
        except (FormulaicError, SyntaxError, AttributeError, LookupError, ValueError, RuntimeError):
            raise refusal("unreadable formula") from None
        if not terms or response.startswith("C("):
            raise refusal("unreadable formula")
        if any(response in term for term in terms):
            raise refusal("on both sides", y=quoted(read[response].name))
        for token in self._tokens:
            if token.isidentifier() and token not in read:
                raise refusal("minus", name=quoted(self._hidden.get(token, token)))
        self.response, *self.predictors = read.values()
        self.terms = [[read[code] for code in term] for term in terms]

    def _stand_in(self, match: re.Match[str]) -> str:
        name = match[3] if match[1] is None else match[1]
        if name is None or (name.isascii() and name.isidentifier() and not iskeyword(name)):
            return name or match[0]
        self._hidden[mask := f"_quoted_{name.encode().hex()}_"] = name
        return mask

    def _written(self, code: str) -> str:
        for mask, name in self._hidden.items():
            code = code.replace(mask, f"`{name}`")
        return code

    def _expression(self, code: str) -> Expression:
        is_name = re.fullmatch(r"[\w.]+", code)
        tree = ast.Name(code) if is_name else ast.parse(code, mode="eval").body
        for node in ast.walk(tree):
            if isinstance(node, ast.Name):
                node.id = self._hidden.get(node.id, node.id)
        return unwrapped(self._hidden.get(code) or self._written(code), tree)

    def _size(self, node: Any) -> int:
        """How many terms this part can expand to. Refuses what only looks like arithmetic."""
        if not hasattr(node, "operator"):
            self._tokens.append(node.token)
            return 1
        symbol, sizes = node.operator.symbol, [self._size(part) for part in node.args]
        parts = [getattr(part, "token", "") for part in node.args]
        if symbol in ("**", "^") or (symbol in "*:" and parts[0] and parts[0] == parts[1]):
            power = parts[1] if parts[1].isdigit() else "2"
            raise refusal("power", base=self._written(parts[0]) or "x", power=power)
        if symbol == "/":
            raise refusal("slash")
        if symbol not in ("~", "+", "-", "*", ":"):
            raise refusal("unreadable formula")
        size = (symbol != ":") * sum(sizes) + (symbol in "*:") * sizes[0] * sizes[-1]
        if size > MOST_TERMS:
            raise refusal("too many terms")
        return int(size)


def _factors(term: Any) -> tuple[str, ...]:
    """The factors that a term multiplies. The intercept has none."""
    if any(f.eval_method.value == "literal" and f.expr != "1" for f in term.factors):
        raise refusal("unreadable formula")
    return tuple(factor.expr for factor in term.factors if factor.expr != "1")


def _check_backticks(formula: str, columns: Collection[str]) -> None:
    outside = re.sub(r"""`[^`]*`|(?<!\w)(["']).*?\1""", "", formula)
    for name in sorted((name for name in columns if name in outside), key=len, reverse=True):
        words = re.findall(r"\b[^\W\d]\w*\b(?![(.])", name)
        # A name such as "a:b" or "log(x)" may also be good formula text.
        is_formula = set(words) <= set(columns) and not re.search(r"\w\s+[\w(]", name)
        whole = re.search(rf"(?<![\w.]){re.escape(name)}(?![\w.(])", outside)
        if whole and not name.isidentifier() and not is_formula:
            raise refusal("backticks", name=quoted(name), plain=name)
