# What is wrong with an input, and how to mend it. `refusal` and `say` in text.py look these up.

# inputs/__init__.py
not two values: "{argument} takes two values: {argument}=(…, …)."
not two texts: >-
  {argument} takes two texts, one for each variable: {argument}=("…", "…").
ragged rows: The rows of {name} differ in length. Give each the same number of values.
dates: >-
  {name} holds dates or times. Turn them into numbers, such as days, first.
not a number: >-
  {name} holds {value} in row {row}, which is not a number. Write numbers without quotes, as in 1.5,
  and None for a missing value.
not a list: >-
  {name} must be one list or column of values, such as [2, 4, 5].
unequal lengths: >-
  {x} and {y} differ in length: {nx} and {ny}. Each observation needs one value of each; write None
  for a missing one.
different indexes: >-
  {x} and {y} have different indexes, so their rows may not be pairs. Take both from one DataFrame,
  after any filtering or sorting.
infinite: >-
  {name} is infinite in row {row}. Look for a division by zero or the log of 0, and correct or
  remove that row.
rows dropped:
  - >-
    {n} row with a missing value was dropped.
  - >-
    {n} rows with missing values were dropped.
counts of another shape: >-
  counts must be a list with one count for each pair, or a table with a row for each x ({rows}) and
  a column for each y ({columns}), without totals.
no forecasts: No row has both an actual value and a forecast. Add some.
too few points: A line needs at least two complete points, and there are {n}. Add more.
constant x: >-
  All values of {x} are equal, so the slope and r are undefined: both divide by the spread of x. At
  least one point needs a different x.
cannot square: >-
  {name} is too large or too small to square. Measure it in other units.
too many counted: The counts add up to more than {most}, the limit. Check them for a typo.
not a probability: >-
  {name} must lie between 0 and 1: write 5% as 0.05, and 95% as 0.95.
not a seed: seed must be a whole number, 0 or more, such as seed=1.

# inputs/groups.py
too many categories:
  - >-
    {name} has {k} different value, and the limit is {most} categories. It may be an identifier or a
    measurement: choose another column, or group its values.
  - >-
    {name} has {k} different values, and the limit is {most} categories. It may be an identifier or
    a measurement: choose another column, or group its values.
number and text: >-
  {name} holds {value} both as a number and as text. Write it one way.
one value: >-
  {name} has fewer than two different values. Choose a column that varies.
no groups:
  - >-
    {name} has {k} different value in {n} rows, so it forms no groups to compare. It may be an
    identifier, or numbers stored as text: choose another column, or convert it.
  - >-
    {name} has {k} different values in {n} rows, so it forms no groups to compare. It may be an
    identifier, or numbers stored as text: choose another column, or convert it.
one group: Comparing means needs values in at least two groups of {x}. Add a group.
separate samples: >-
  anova takes all the values, then the group of each, as in anova([23, 25, 31, 35], ["a", "a", "b",
  "b"]). These look like samples, one for each group. If the numbers do name groups, give them as
  text, one for each value.

# inputs/tables.py
ragged columns: Each column needs a list with one count for each row.
not a table: A table needs at least two rows and two columns, as in [[80, 20], [60, 40]].
table too large: >-
  The table is {0} × {1}, and the limit is {most} categories each way. One variable may be an
  identifier or a measurement: choose another column, or group its values.
empty table: Every count is 0. The table needs at least one observation.
uncounted rows: >-
  Each of these {n} rows looks like one observation, not like counts. Count them first:
  pd.crosstab(data.a, data.b). If they are counts, name them with rows=[…].
uncounted columns: >-
  chi_square takes one table of counts, such as [[80, 20], [60, 40]]. To test two columns of data,
  count them first: pd.crosstab(data.a, data.b).
wrong number of labels:
  - >-
    {argument} must be a list of {n} label, to match the table.
  - >-
    {argument} must be a list of {n} labels, to match the table.
unlabelled totals: >-
  The last row and column look like totals. Leave them out; or, if they are categories, name them
  with rows=[…] and columns=[…].
only totals: Without its totals the table has one row or column. It needs two.
totals left out: >-
  The totals were left out: they are not a category.
wrong totals: >-
  {label} looks like totals, but is not the sum of the other counts. Correct it or leave it out; if
  it is a category, give it another name.
one filled line: >-
  χ² is undefined: it compares rows across columns, so at least two rows and two columns must hold
  some counts.
no Yates: Yates' correction is for 2×2 tables, so it was not applied.

# inputs/shuffles.py
too many to shuffle: Only tables with N below {most} can be shuffled. Use the χ² test's own p.
nothing to shuffle: All y are equal, so r is undefined and shuffling changes nothing.
too many grouped: Grouped data can be shuffled up to n = {most}. Use the t test's own p.
cannot shuffle: shuffle_test takes the result of fit_line or chi_square.
number of shuffles: For these data, shuffles must be a whole number from 1 to {most}.

# inputs/formula.py
on both sides: >-
  {y} is on both sides of the formula. Take it off the right side.
minus: >-
  In a formula, a minus removes a term, so {name} would play no part. To subtract, write I(a - b).
slash: In a formula, / does not divide. For a ratio, write I(a / b).
too many terms: >-
  The formula multiplies out to too many terms: each * doubles them. Join most of the predictors
  with +.
unreadable formula: >-
  The formula cannot be read. Write one response, a ~, and the predictors, as in "y ~ x + g".
  Arithmetic goes inside I(), as in I(2 * x).
power: In a formula, a power is written with ** inside I(), as in I({base}**{power}).
backticks: >-
  The column {name} needs backticks in a formula: write `{plain}`.

# inputs/expressions.py
unknown syntax: >-
  A formula cannot hold {part}. It knows arithmetic inside I(), C(g), C(g,
  Treatment(reference='a')), center(x) and {functions}. For anything else, add a column to the data.

# inputs/factors.py
not data: >-
  The data must be a DataFrame or a dict, such as {"x": [1, 2, 3]}.
repeated column: Several columns are called {name}. Give each its own name.
misspelt column: The data have no column {name}. Did you mean {nearest}?
unknown column: >-
  The data have no column {name}. Choose from: {columns}.
one number: >-
  {name} is one number, not a column. Take it out of the formula.
numbers as text: >-
  {name} holds numbers as text, such as {value}. Turn them into numbers first, as read_data does;
  or, if they are categories, write C({plain}).
stray text: Row {row} holds {value}, which is not a number.
unknown level: >-
  The fitted data have no level {label} of {name}. Choose from: {levels}.

# inputs/design.py
column of zeros: >-
  The column {names} is 0 in every row, so it has no coefficient. If it stands for a group with no
  observations, merge categories or leave out the interaction.
constant column: >-
  {names} is the same in every row, so it repeats the intercept. Leave it out.
dummy trap: >-
  The columns {names} and the intercept are collinear: one can be made from the others, so no single
  set of coefficients is best. With a dummy for every group, this is the dummy trap. Leave one
  column out.
collinear: >-
  The columns {names} are collinear: one can be made from the others, so no single set of
  coefficients is best. Leave one out.
centre the powers: >-
  If x lies far from 0, centre its powers: I(center(x)**2).
slope of one x: A group's own slope needs two different x in that group.
data first: >-
  The formula comes first, then the data: fit_model("y ~ x", data).
no complete row: No row has a value for every variable in the formula. Add some.
one category: >-
  {name} has one category in the complete rows. Leave it out.
no log: >-
  {name} has no value in row {row}: zero and negative numbers have no log. Leave out such rows, and
  say so, or use the variable without a log.
no finite value: >-
  {name} has no finite value in row {row}. Look for a division by zero, the root of a negative
  number or too large a power.
too many coefficients:
  - The model needs more than {most} coefficient, the limit for these data.
  - The model needs more than {most} coefficients, the limit for these data.
too many dummies: >-
  Each category takes one, and interactions multiply them: {sizes}. Leave out identifiers, or merge
  categories.
fewer terms: Leave out some terms.
too few rows: >-
  The model has more coefficients ({k}) than complete rows ({n}). Add rows, or leave out some terms.

# inputs/nesting.py
not models: compare_models takes two results of fit_model.
different responses: >-
  The models have different responses, {0} and {1}, so their SSE cannot be compared. Give both the
  same left side.
different rows: >-
  The models were fitted to different rows ({0} and {1} of them). Fit both to one table, after
  dropping the rows that either would drop: data.dropna(subset=[…]).
not nested: >-
  The models are not nested, so the F test does not apply. Make the larger one by adding terms to
  the smaller.
same model: The two formulas give the same model. Add a term to one of them.

# Sentences that are joined: a fault, then its mend.
missing count: The count in row {0} is missing.
missing cell: The count in row {0}, column {1} is missing.
write 0: Write 0 if nothing was observed there.
negative count: The count in row {0} is {value}.
negative cell: The count in row {0}, column {1} is {value}.
not negative: A count cannot be negative.
fractional count: The count in row {0} is {value}, not a whole number.
fractional cell: The count in row {0}, column {1} is {value}, not a whole number.
give counts: Give counts of observations, not proportions or percentages.
first row: The first row is the sum of the others.
last row: The last row is the sum of the others.
first column: The first column is the sum of the others.
last column: The last column is the sum of the others.
counted as a category: "It was counted as a category: if it holds totals, leave it out."

# Not a plural: in some languages 21 takes the singular too.
one empty line: "{labels} is empty and was left out: χ² cannot divide by E = 0."
empty lines: "{labels} are empty and were left out: χ² cannot divide by E = 0."

# text.py
no such language: "The course has no language {code}. Choose one of these: {codes}."
