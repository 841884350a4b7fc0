"""The Python inside a formula, such as np.log(x): only arithmetic and a few functions are run."""

import ast
import re
from typing import Any, NamedTuple

import numpy as np

from course_lib.text import DataError, listing, quoted, refusal

LOGS = {"log": "ln", "log10": "log₁₀", "log2": "log₂"}
_FUNCTIONS = (*LOGS, "log1p", "exp", "sqrt", "square", "power", "abs", "sin", "cos")
_ARITHMETIC = (ast.BinOp, ast.UnaryOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow, ast.USub)
_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_LEVEL = r"""(?P<level>'([^'\\]|\\.)*'|"[^"]*"|[-\w.]+)"""
_TREATMENT = re.compile(rf"(Treatment(\(((reference=)?{_LEVEL})?\))?)?")


class Expression(NamedTuple):
    """One factor as it was written: x, np.log(x) or C(g)."""

    name: str
    tree: ast.expr  # each ast.Name in it holds a column's own name
    categorical: bool  # whatever the type of its column
    baseline: str | None


def evaluate(tree: ast.expr, table: Any) -> Any:
    """The value in each row of a `Table`."""
    known: dict[str, Any] = {"__builtins__": {}}

    def constant(value: Any) -> ast.expr:
        known[name := f"_{len(known)}"] = value
        return ast.Name(name, ast.Load())

    def allowed(node: Any) -> Any:
        """A copy of the node in which every name is one of ours. Any other syntax is refused."""
        match node:
            case ast.Name(name):
                return constant(table.numbers(name))
            case ast.Constant(int() | float() as value) if abs(value) < 1e300:
                return constant(np.float64(value))
            case ast.Compare(
                ast.Name(name), [ast.Eq() | ast.NotEq()], [ast.Constant(str() as text)]
            ):
                return constant(1.0 * (table.holds(name, text) == isinstance(node.ops[0], ast.Eq)))
            case ast.BinOp(left, ast.BitXor(), right):
                raise refusal("power", base=ast.unparse(left), power=ast.unparse(right))
            case ast.Compare(left, [op], [right]) if isinstance(op, _COMPARISONS):
                truth = ast.Compare(allowed(left), [op], [allowed(right)])
                return ast.BinOp(constant(1.0), ast.Mult(), truth)  # so that True + True is 2
            case ast.Call(ast.Attribute(inner, "mean"), [], []):
                found = float(np.nanmean(evaluate(inner, table)))
                return constant(table.means.setdefault(ast.dump(inner), found))
            case ast.Call(_, [inner], []) if function(node) in ("I", "mean", "center"):
                mean = ast.Call(ast.Attribute(inner, "mean"), [], [])
                same = {"I": inner, "mean": mean, "center": ast.BinOp(inner, ast.Sub(), mean)}
                return allowed(same[function(node)])
            case ast.Call(_, given, []) if function(node) in _FUNCTIONS:
                if (ufunc := getattr(np, function(node))).nin == len(given):
                    return ast.Call(constant(ufunc), list(map(allowed, given)), [])
            case _ if isinstance(node, _ARITHMETIC):
                return type(node)(*map(allowed, ast.iter_child_nodes(node)))
        raise not_understood(node if isinstance(node, ast.expr) else tree)

    code = ast.fix_missing_locations(ast.Expression(allowed(tree)))
    return eval(compile(code, "formula", "eval"), known)


def unwrapped(name: str, tree: ast.expr) -> Expression:
    """The expression inside any C() and I()."""
    categorical, baseline = False, None
    while isinstance(tree, ast.Call) and function(tree) in ("C", "I") and tree.args:
        coding = ", ".join(map(ast.unparse, [*tree.args[1:], *tree.keywords]))
        if not (found := _TREATMENT.fullmatch(coding)):
            raise not_understood(tree)
        if level := found["level"]:
            baseline = ast.literal_eval(level) if level[0] in "'\"" else level
        categorical, tree = categorical or function(tree) == "C", tree.args[0]
    return Expression(name, tree, categorical or isinstance(tree, ast.Compare), baseline)


def function(node: ast.expr) -> str:
    """The name of the function that is called here, if any is."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("np" | "numpy"), name)):
            return name
    return ""


def not_understood(node: ast.expr) -> DataError:
    functions = listing(f"np.{name}" for name in _FUNCTIONS)
    return refusal("unknown syntax", part=quoted(ast.unparse(node)), functions=functions)
