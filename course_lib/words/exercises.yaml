# What exercises say of an answer, and of a fault in a file of them.

# exercises/fields.py
field missing: This field is missing.
field needs fields: >-
  This needs fields, each on a line of the form `name: value`.
field unknown: >-
  There is no such field here. Choose from: {valid}.
field needs list: This needs a list, such as `[a, b]`.
field list length: The length of this list must be {n}.
field needs text: >-
  This needs text. Put it in quotes if it holds a colon, or if it looks like a number, a yes or a
  no.
field not among: >-
  There is no {name} here. Choose from: {valid}.
field placeholder: >-
  {placeholder} is not in `values`.
field needs flag: This needs `true` or `false`.
field needs number: This needs a number, such as `1.25`.
field needs whole: This needs a whole number from {least} to {most}.
yaml unreadable: >-
  {file} cannot be read as YAML: {cause}
entry id: Give each entry its own id, of letters, digits, points and hyphens.
entry id shipped: Ids that begin with {name} are the course's own. Begin yours with another word.
entry id in two files: '{0} and {1} both have an exercise {id}. Change one of the ids.'
yaml misreads: YAML misreads {text}. Put it in quotes, or write a plain number.
yaml backslash: Between double quotes, YAML misreads a backslash. Use single quotes for LaTeX.
yaml comma: >-
  The comma in {text} parts two items of the list. Put a sentence in quotes, and write a number with
  a decimal point.
entry option twice: Two options have the same text. Change one of them.
field twice: This name is used twice. Change one of them.

# exercises/entry.py
entry no answer: These data give no answer to `{name}`. Change them, or leave it out.
entry answer name: An answer's name must be a Python name, such as `b1` or `meaning`.
entry question sort: >-
  Give this question one of the fields `right`, `answer`, `conditions` and `model`, or the name of a
  question of the entry's `kind`.
entry not whole: The answer is not a whole number. Ask for decimals.
entry mistake near: This is too near the answer to be told from it.
entry example fails: This does not meet the condition `{name}`.

# exercises/conditions.py
entry no bound: >-
  Give a bound, such as `at_least: 5` or `equals: true`.

# exercises/answers.py
answer comma: >-
  Python reads a comma as separating two numbers. Write a decimal with a point, as in `1.25`, or in
  quotes, as in `"1,25"`.
answer not number: This needs one number, such as 1.25, "5/4" or "12.5%".

# exercises/questions.py
ask with decimals:
  - >-
    {ask} ({n} decimal)
  - >-
    {ask} ({n} decimals)
give decimals:
  - Give {n} decimal.
  - Give {n} decimals.
keep more decimals: If you did, keep more decimals in your working.
rounded too far: That is near, but rounded too far.
or rounded too far: Or you may only have rounded too far.
several slips: More than one slip leads to this value.
close answer: That is close. Check the arithmetic, and round only at the last step.
unknown slip: This matches none of the common mistakes. Check your arithmetic.
answer not option: Give the number of one option, from 1 to {last}.
how to build: >-
  Run `{call}` in a new cell. When the data are ready, press **Copy as code**, paste over that call,
  and run the cell again. Then give `lab` as your answer.
answer not lab: >-
  This needs a lab: paste its call, without quotes, in the form `{call}`.
example build: One answer that works is `{call}`.
how to self mark: >-
  Answer on paper or in a new Markdown cell. Then give `True` here, for a list to mark yourself
  against.
answer not true: When you have answered, give `True` here.
full answer: >-
  A full answer does each of these:

# exercises/problem.py
carry decimals:
  - Keep at least {n} decimal in your working, and round only the answers.
  - Keep at least {n} decimals in your working, and round only the answers.
how to choose: To choose an option, give its number as your answer.

# exercises/generators.py
unknown topic: >-
  There is no topic {topic}. Choose one of: {topics}.

# exercises/kinds/catalogue.py
kind outside data: The `cell` or the `baseline` lies outside the data. Count from 1.
kind alpha: This needs a level between 0 and 0.5, such as `0.05`.
kind unsuited: >-
  These data do not suit this kind: {cause}

# exercises/kinds/lines.py
kind impossible sums: No points have these sums. Check that n > 2 and Sxy² ≤ Sxx · Syy.

# exercises/kinds/groups.py
kind samples: Give one sample for each group.

# exercises/kinds/interactions.py
kind not nested: The second model needs more coefficients, fewer than n, and less SSE.

# exercises/kinds/logs.py
factor over span:
  - By what factor is it multiplied over {n} unit of x?
  - By what factor is it multiplied over {n} units of x?

# exercises/kinds/files.py
rows used by line: How many rows does the line of `{y}` on `{x}` use?

# exercises/coding.py
code function solved: The function above.
code needs function: >-
  This needs the function itself. Give its name, with no brackets after it.
code constant: >-
  Your function returns the same number for every input. Work the result out from its arguments,
  and not from variables outside it.
code failed on: >-
  The right result is {due} for this input, which you can paste into a cell to try it:
code function right: >-
  Your function gave the right result on every new data set. Data sets tried: {n}.
code raised: >-
  Your function stopped with an error. {what}
code printed: >-
  Your function prints its result, and returns nothing. End it with `return`, not with `print`.
code no return: Your function returns nothing. End it with `return` and the result.
code none: >-
  This is `None`, and a number is needed. `print` gives `None`, and so does a function with no
  `return`.
code nan: >-
  The result is NaN, “not a number”. Usually rows with a missing value were kept: drop them first,
  with `dropna(subset=[...])`. It is also the result of 0 / 0, and of the mean of no rows.
code infinite: The result is infinite. Look for a division by zero, or the logarithm of zero.
code not called: >-
  This is a function, and a number is needed. Call it with brackets, as in `x.mean()`.
code text: This is text, and a number is needed. Give the number itself, without quotes or formatting.
code several: >-
  This is a whole column or table ({what}), and one number is needed. Print it, and then pick the
  entry that you need, or add the entries up.
code whole result: >-
  This is a whole result ({what}), and one number is needed. Print it, and then pick the part that
  you need, by its name after a point or by its place in square brackets.
code gave: Your code gives {value}.
code rounded: That is near, but rounded too far. Give the result without `round`.
code close: That is close. Check your formula and which rows you used, and do not round on the way.
code unknown slip: >-
  This matches none of the common mistakes. Print the result of each line, and check it.

# exercises/measures.py
code no rows: No row meets these conditions.
code z for t: >-
  You used 2 or 1.96 standard errors. Use the critical value of t, with n − 2 degrees of freedom.
code collinear: One of these predictors can be made from the others. Leave it out.
code sse by n: You divided SSE by n. Subtract two degrees of freedom for the fitted line.
code sse by n-1: >-
  This divides SSE by n − 1, which is the df of SST. SSE has n − 2. If you wrote n − 2, check n:
  `len` also counts rows with a missing value.
code mse for sse: This is MSE. SSE is the sum of the squared residuals, before any division.
code b0 sign: Check the sign in the intercept. It is ȳ − b₁x̄.
code cov by var: "`np.cov` divides by n − 1, but `np.var` by n. Use the same divisor in both."
code wrong totals: >-
  This uses a row's total for a column, or a column's total for a row. `counts.sum(axis=1)` gives
  the row totals, and `counts.sum(axis=0)` the column totals.
code margins: >-
  The totals were counted as data. `margins=True` adds them to a table as one more row and one more
  column. Leave them out here.
code count-ignored: >-
  This counts each row of the data once, but a row stands for many people. Add up the column
  `count`: give `pd.crosstab` the arguments `values` and `aggfunc="sum"`.
code dummy p: >-
  This is the p-value of one dummy, which compares only two groups. The F test compares all of them.
  In statsmodels, its p-value is `result.f_pvalue`.
code ddof: This divides by n, as NumPy does unless you pass `ddof=1`. Divide by n − 1.
code yates: >-
  This has Yates' correction, which SciPy applies to a 2×2 table unless you pass
  `correction=False`. Use the plain formula.
code x-y-swapped: x and y have changed places. Check which variable is being predicted.
code dropped-too-many: >-
  Too many rows were dropped. A plain `dropna()` drops a row with a missing value in any column.
  Name the columns that you use, with `dropna(subset=[...])`.
code all-rows: This comes from all the rows. First choose the rows that the question asks about.
code missing-kept: This counts rows with a missing value too. Drop them first.

# exercises/problem.py, for "Write it yourself"
code how: >-
  In the notebook, the next cell has the first lines of the code. Replace each `...`, and run the
  cell to check your result.
code all right: "**All correct.** To compare your code, press **Solution** in the box above."
code help: "**Hint** and **Solution** are in the box above."
code not tried: >-
  Not tried yet. Replace each `...` with your code, and run the cell again. **Hint** and **Solution**
  are in the box above.

# exercises/notebook.py
bad problem seed: A seed is a whole number from 0, of up to 18 digits, such as 17.
no such exercise: >-
  There is no exercise {id}. Give one of these in quotes, or a practice id such as "line/17":
  {valid}.
answer not asked: >-
  This exercise does not ask for {unknown}. Its answers are: {line}
answer without a name: >-
  Give each answer under its name, with a point for decimals: {line}
fill in the call: >-
  Not tried yet. Replace each `...` with your answer, and run the cell. For a hint, run {hint}; for
  the worked solution, {solution}.
all correct: >-
  **All correct.** To compare your working, run {solution}.
see the model answer: For the model answer, run {solution}.
see a hint: For a hint, run {hint}; for the worked solution, {solution}.
no such hint: The hints for this exercise are numbered 1 to {last}. After them comes {call}.
see the next hint: For the next hint, run `{call}`.
see the solution: For the worked solution, run `{call}`.

# exercises/posing.py, exercises/pictures.py
warm-up: warm-up
standard: standard
challenge: challenge
title of an exercise: "Exercise {id} ({tier}): {title}"
title of code: "Exercise {id} ({tier}). Write it yourself: {title}"
points of a plot: "The plot has these points, from left to right: {points}."
points of a lettered plot: "Plot {letter} has these points, from left to right: {points}."

# exercises/kinds/catalogue.py
kind empty line: A row or a column has no counts, so the test would leave it out. Remove it.

# exercises/builds.py
typing task: Type new values in the table, or drag a point.
