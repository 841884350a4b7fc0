"""p-values and critical values: the one module that needs more than NumPy."""

from scipy import special


def t_critical(df: int, alpha: float = 0.05) -> float:
    """The value that |T| passes with probability α."""
    return -float(special.stdtrit(df, alpha / 2))


def f_p(f: float, df_top: int, df_bottom: int) -> float:
    """P(F ≥ f)."""
    return float(special.fdtrc(df_top, df_bottom, f))


def f_critical(df_top: int, df_bottom: int, alpha: float = 0.05) -> float:
    """The value that F passes with probability α."""
    return float(special.fdtri(df_top, df_bottom, 1 - alpha))


def chi2_p(chi2: float, df: int) -> float:
    """P(χ² ≥ chi2)."""
    return float(special.chdtrc(df, chi2))


def chi2_critical(df: int, alpha: float = 0.05) -> float:
    """The value that χ² passes with probability α."""
    return float(special.chdtri(df, alpha))
