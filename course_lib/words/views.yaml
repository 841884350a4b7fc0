# Results in words. `say` in text.py looks these up.

# views/summaries.py
table of counts: Counts of {rows} by {columns}
χ² test with Yates: χ² test of {rows} by {columns}, with Yates' correction
χ² test of: χ² test of {rows} by {columns}
baseline of: >-
  Baseline of {name}: {level}
χ² in brief: N = {n}, critical value {critical}, Cramér's V = {v}
shuffle test of: Shuffle test of {symbol} = {value}
shuffles as extreme: >-
  Shuffles at least as extreme: {extreme} of {shuffles}
constant y of a line: >-
  All y are equal, so r, R², t and p are undefined: there is nothing to explain.
no df of a line: >-
  Any two points lie on a line, so t and p are undefined: a test needs three.
exact fit of a line: >-
  The points lie exactly on a line, so t is not finite: it divides by SSE = 0.
constant y of groups: >-
  All values are equal, so F and p are undefined: there is nothing to explain.
no df of groups: >-
  Each group has one value, so F and p are undefined: no group has a spread.
exact fit of groups: >-
  No group varies within itself, so F is not finite: it divides by SSE = 0.
constant y of a model: >-
  All y are equal, so R², F and p are undefined: there is nothing to explain.
no df of a model: >-
  With as many coefficients as rows, any data fit exactly, so standard errors, t, F and p are
  undefined.
exact fit of a model: The fit is exact (SSE = 0), so its standard errors, t, F and p mean nothing.
no predictor: The model has no predictor, so F and p are undefined.
exact larger model: >-
  The larger model fits exactly, so F and p mean nothing: F divides by its SSE.
small expected counts:
  - E < 5 in {n} cell, so p is only rough. A shuffle test is safer.
  - E < 5 in {n} cells, so p is only rough. A shuffle test is safer.
no MAPE: >-
  MAPE is undefined: it divides by each actual value, and one is 0.
one error: One error has no spread, so its variance is undefined.
uncentred: >-
  With no intercept, R² is uncentred: it measures y from 0, not from ȳ. Do not compare it with an
  ordinary R².
both numeric: >-
  Both are numeric: use a scatter plot, correlation and regression.
both categorical: >-
  Both are categorical: use a table of counts and the χ² test.
categorical x: >-
  X is categorical and Y numeric: use group means and dummy variables.
categorical y: >-
  X is numeric and Y categorical: that is classification, in the next lecture. Meanwhile, compare
  the mean of X across the groups of Y.

# views/cautions.py
one row makes the slope: >-
  The slope rests on row {row} alone: all the other rows have the same x.
influential row: >-
  Row {row} is influential: the slope is {b1} with it, and {rest} without. Check that row, and
  report both fits.
influential row of a model: >-
  The row with index {row} is influential (Cook's distance {d}). Without it: {changes}. Check that
  row, and report both fits.
rows of leverage 1:
  - >-
    The row with index {rows} has leverage 1: the fit passes through it whatever its y, so no other
    row can check it.
  - >-
    The rows with index {rows} have leverage 1: the fit passes through them whatever their y, so no
    other row can check them.
near collinearity: >-
  The predictors are nearly collinear (variance inflation: {factors}). The data cannot separate
  their coefficients well, so a large p does not show that a predictor is useless.
curve in the residuals: >-
  The points may follow a curve: a parabola would cut SSE by {share}. Look at the residual plot, and
  consider a transformation.
fan in the residuals: >-
  The residuals form a fan: their size changes with {x}. The usual p-value and intervals assume
  equal spread, so do not rely on them.
small groups: A mean of fewer than {few} values is rough. That applies to {groups}.
unequal spreads: >-
  The standard deviation is {most} in {wide} and {least} in {narrow}. The F test assumes equal
  spreads, so its p is only rough.

# Decisions
reject independence: Reject independence at α = {alpha}.
keep independence: Do not reject independence at α = {alpha}.
reject the smaller: Reject the smaller model at α = {alpha}.
keep the smaller: Do not reject the smaller model at α = {alpha}.

# views/models.py
no residuals to draw: >-
  The fit is exact, so its residuals have no spread to measure them by. Only the view "residuals"
  can be drawn.
alt of a model's residuals: Residuals of the model {formula} against its fitted values.
alt of quantiles: >-
  Normal quantile plot of the model {formula}. Its standardised residuals run from {low} to {high}.
alt of influence: >-
  Standardised residuals of the model {formula} against leverage. The most influential row is {row},
  with leverage {h}.

# views/plot.py
plot needs a result: plot takes a result, as in cl.plot(cl.fit_line(x, y)).
no such view: There is no view {view} of this result. Choose from {views}.
alt of χ²: Heat map of O − E, and χ² = {chi2} on its curve; the critical value is {c}.
alt of groups: >-
  {y} in each group of {x}, with the group means {means}.
alt of shuffles: Histogram of {symbol} over {n} shuffles, with the observed {value} marked.
sample drawn: A sample of {drawn} of the {n} points
alt of points: Scatter plot of {y} against {x}.
alt of residuals: Scatter plot of {y} against {x}, with the line {line}, and its residual plot.
alt of a line: Scatter plot of {y} against {x}, with the line {line}.
alt of differences: Heat map of observed minus expected counts of {rows} by {columns}.
alt of a mosaic: >-
  Mosaic plot: the shares of {parts} within each category of {bars}.

# views/markup.py
bad formula: >-
  This formula cannot be typeset. Check its commands and brackets: {formula}
