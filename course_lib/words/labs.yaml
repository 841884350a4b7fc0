
# labs/chi_square.py
too large for the lab to shuffle: This table is too large to shuffle.
enough shuffles: That is enough shuffles.
last shuffle: The last shuffle gave χ² = {chi2}.
chi-square task: Edit a count, and watch χ² move.
shuffling task: Shuffle, and see how large χ² becomes by chance alone.
larger χ², smaller V: Get a larger χ² than at first, with V at most half of what it was.
strong but not significant: Make V at least 0.3, yet fail to reject independence.
reach by chance: Shuffle a table in the rejection region until chance alone reaches its χ².

# labs/confounding.py
confounding task: Choose which soil gets more fertiliser, and watch the solid line.
soil does not pick: Every soil gets the same amounts, so the crude slope is near the true effect.
soil does not matter: The soil does not change the harvest, so it cannot disturb the crude slope.
slope too low: More bags go with poorer soil, so the crude slope is too low.
slope too high: More bags go with richer soil, so the crude slope is too high.
chance picks: In the experiment, only chance decides.
useless looks useful: Get a crude slope above 1.5 from a fertiliser that has no effect.
hide an effect: Bring the crude slope near 0, while the experiment shows a real effect.
unfair but right: Give one soil more bags, yet keep the crude slope near the true effect.

# labs/core/lab.py
not a choice: >-
  {value} is not a choice here. Choose from {options}.
still of a lab: This is a picture of the lab. Run the cell in JupyterLab to work it.

# labs/core/points.py
sample in a lab: The picture shows a sample of {drawn} points; the numbers use all {n}.
no such point: There is no point {i}. The {n} points are counted from 0.
point not finite: A point needs a finite x and a finite y.
all y equal: >-
  All y are equal, so r and R² are undefined: both divide by the spread of y.
two points: Any two points lie on a line, so r is ±1 and no test exists. Add a third.

# labs/correlation.py
bad other unit: other_unit takes a name and a positive factor, as in ("minutes", 60).
outvote the rectangles: Make r negative while most rectangles are positive.
gentle rise: Get r > 0.95 from 6 or more points on a gentle, nearly level rise.
put on an arch: >-
  Get |r| < 0.1 while x fixes y: put 6 or more points on a U or an arch.
correlation task: Drag a point, and watch its rectangle.
Sxy adds areas: Sxy adds up the areas of all the rectangles, with their signs.

# labs/dependence.py
values must rise: >-
  {argument} takes rising numbers of up to 15 digits, such as [0, 1, 2].
values are fixed: The values of X and Y are fixed here. Paste only counts, and no more than fit.
no counts for means: Every count is 0, so nothing has a probability or a mean. Type a count.
rows split alike: >-
  Every row is split in the same proportions: X says nothing about Y.
rows share a mean: The rows share one mean, but are split in different proportions.
means cancel: The mean of Y changes with X, but its rises and falls cancel.
Y rises: On the whole, Y rises with X.
Y falls: On the whole, Y falls as X rises.
row without a mean: An empty row has no mean, and takes no part.
dependence task: Change the counts to turn on the lights. The up and down arrows work too.
three lights: Turn on all three lights, with no row or column empty.
only mean-independent: Make Y mean-independent of X, but not independent.
only uncorrelated: Make Y uncorrelated with X, but not mean-independent.

# labs/dummy.py
groups for dummies: >-
  This lab takes 2 to {most} groups, and {x} has {k}. Choose another column, or regroup its values.
point in a group: >-
  Point {i} of {n}, in {group}: {y_name} {y}.
equal steps: One slope forces equal steps from group to group.
any b₀ fits: The dummies add up to the intercept's column, so every b₀ fits equally well.
b₀ is a mean: b₀ is the mean of {group}.
empty baseline: The baseline is empty, so every coefficient is undefined.
predictions by group: >-
  Predictions: {values}.
empty groups: With no points, {names} can have no mean.
dummy task: Drag a point up or down.
flip b₁: With dummies, change the sign of b₁ without moving a point.
match the dummies: Under 0/1/2, get R² above 0.5 and within 0.01 of the dummies' R².
all dummies negative: In the trap, make every dummy's coefficient negative.

# labs/expected.py
no counts for E: >-
  Every count is 0, so E is undefined: it divides by N. Type a count.
nothing expected: An empty row or column has E = 0 and nothing to compare. Give it a count.
all as expected: >-
  O = E in every cell: all the rows split in the same proportions.
widest gap: >-
  Compared with its E, the largest difference is at {row}, {column}: O = {o}, and E = {r} × {c} / {n} = {e}.
expected task: Edit the observed counts until the table is independent.
near to expected: Bring every O within 10% of its E.
exactly as expected: Make O = E exactly, with rows that are not all the same.
largest falls short: Make the largest count in the table smaller than its E.

# labs/guess.py
bad guess: A guess at r must be a number from −1 to 1.
guess aloud: >-
  Your guess at r: {guess}.
sign first: >-
  Decide the sign first. Then compare the scatter about a line with the spread of y.
guess hit: >-
  A hit: you were {miss} away.
guess of the wrong sign: You were {miss} away, with the wrong sign.
guess too weak: >-
  You were {miss} away: the correlation is stronger than you thought.
guess too strong: >-
  You were {miss} away: the correlation is weaker than you thought.
squashed cloud: >-
  Every y in this cloud was divided by the same number, which does not change r.
guess task: Drag the square handle up or down to your guess at r.
three hits: Score three hits in a row. A hit is within 0.1 of r.
hit a flat cloud: Score a hit on one of the flat clouds.

# labs/interaction.py
groups for two lines: This lab takes two groups, and {name} has {k}. Keep the rows of two.
point on two lines: >-
  Point {i} of {n}, in {group}: {x_name} {x}, {y_name} {y}.
meaning of D: >-
  {equation}, where D is 1 for {group}.
group without points: >-
  {group} has no points, so its line is undefined. Add some.
group beyond squaring: The values in {group} are too large or too small to square.
group without a slope: >-
  The slope of {group} is undefined: it needs two different x.
interaction task: Drag a point, with parallel lines and then with free ones.
flip b₃: Change the sign of b₃ without moving a point.
apart but parallel: Bring b₃ close to 0 while the lines stay apart.
level the baseline: Bring b₂ close to 0 while one line clearly climbs.

# labs/least_squares.py
SSE is area: SSE is the total area of the squares.
times the least: Your SSE is {n} times the least.
above the least: Your SSE is {share} above the least.
least squares task: Drag the two square handles to make the squares small.
near the least SSE: Get within 5% of the least SSE.
balance a wrong line: Slope your line the wrong way, yet bring Σe close to 0.

# labs/pairing.py
nothing to pair: >-
  The lab needs a DataFrame with two or more columns, each with its own name, as in
  cl.PairingLab(cl.load("penguins")).
bad shuffle number: shuffle must be a whole number, 0 or more.
no strength: One column never varies, so the strength is undefined.
scale of r: Strength runs from 0 (no overall rise or fall) to 1 (a perfect line).
scale of groups: Strength runs from 0 (equal means) to 1 (the group fixes the value).
scale of V: Strength runs from 0 (all bars split alike) to 1 (one fixes the other).
pairing task: Pick two columns, then shuffle Y.
break a strong pair: Bring a strength above 0.8 down below 0.1.
find a falling pair: Find true pairs where Y clearly falls as X rises.
find a weak pair: Find true pairs with a strength below 0.05.

# labs/retest.py
retest task: Pick a group by one test, and see its mean on the other.
whole class: On both tests, the class has mean {mean} and standard deviation {sd}.
skill and luck: >-
  The group's mean skill is {skill} on both tests. Luck adds {first} on test 1, and {second} on
  test 2.
gain with no lesson: Make the bottom group gain more than 12 points.
top group rises: Find a top group that gains more than 5 points.
group that stays: With 50% luck or more, find a tenth of the class that moves by under 2 points.

# labs/probability.py
no counts for shares: Every count is 0, so no probability is defined. Type a count.
cases in both: >-
  Cases in both {a} and {b}: {count}.
share of all: Out of all the cases, the share in both {a} and {b} is {count} / {total}.
share of some: Out of the cases in {b}, the share in {a} is {count} / {total}.
share of none: There are no cases in {b}, so a share of them is undefined.
larger count, smaller share: Give {a} a larger count in {c} than in {d}, yet a smaller column share.
show a share: Out of the cases in {c}, show the share in {b}.
move one conditional: Edit the counts so that P(A | B) moves by at least 0.1, and P(B | A) stays.
probability task: Choose a view, and see what the counts are divided by.

# labs/sampling.py
points to resample: The lab resamples from 3 to {most} points.
settings without a true line: >-
  n, noise, spread, samples and show_intervals apply to the lab's own true line, not to given data.
number of samples: samples takes a whole number from 1 to {most}, and resamples one from 0.
sampling task: Draw one sample, and another. Then draw hundreds.
the true line: Every sample comes from the same true line, y = {b0} + {b1}x, with new errors.
interval covers: The newest interval, {low} to {high}, covers the true slope.
interval misses: The newest interval, {low} to {high}, misses the true slope.
resampling task: This sample now stays fixed. Resample it once, and then hundreds of times.
points left out: >-
  The newest resample leaves out {out} of the {n} points. A large dot was drawn more than once.
middle of the slopes: The middle 95% of the slopes run from {low} to {high}.
resamples without a line: >-
  Resamples with all x equal, and so with no line: {n}.
falling sample: Draw a sample whose line falls, though the true line rises.
steady with six: With n = 6, get the SD of 100 or more slopes below 1.
interval that misses: Draw until the newest interval misses the true slope.
far resample: >-
  Bootstrap: get a newest b₁ more than one SE away from the sample's b₁.

# labs/scatter.py
scatter task: Drag a point. Double-click to add one, or to remove one.
reverse the slope: Reverse the slope by moving one point.
level the line: >-
  Move points until the line is level: r between −0.05 and 0.05.

# labs/shapes.py
mend the outlier: >-
  Outlier: move one point, so that all follow one pattern.
keep one cluster: >-
  Clusters: keep six or more points that show no direction, and remove the rest.
remove the line: >-
  Anscombe IV: remove the one point without which there is no line.
too few for an SD: A mean needs one point, and a standard deviation (SD) needs two.
shapes task: Pick a shape, and drag its points. Double-click to add or remove one.

# labs/table.py
table task: Type in a cell, or press the up and down arrows there.
make independent: >-
  Make the table independent: χ² = 0.
weak but significant: >-
  Make a weak relation significant: V below 0.1, and p below 0.05.

# labs/transform.py
cannot be logged:
  - >-
    {n} value of {name} is zero or negative, and has no log. To take logs, move it above 0 or remove
    it.
  - >-
    {n} values of {name} are zero or negative, and have no log. To take logs, move them above 0 or
    remove them.
adding adds: Adding 1 to {x} adds {amount} to the predicted {y}.
adding multiplies: Adding 1 to {x} multiplies the predicted {y} by {amount}.
doubling adds: Doubling {x} adds {amount} to the predicted {y}.
doubling multiplies: Doubling {x} multiplies the predicted {y} by {amount}.
find the scales: Without moving a point, find the scales that leave the least bend and fan.
bar ln y: Make ln y impossible by moving one point.
make proportional: >-
  With both logs on, move points until doubling x doubles y: b₁ within 0.05 of 1.
transform task: Switch an axis to logs, and watch the residuals on the right.

# labs/variance.py
deviation split: >-
  Point {i}: deviation {total} = explained {explained} + residual {residual}.
variance task: Drag a point, and watch the two parts of its deviation.
ruin R²: Bring R² below 0.1 by moving one point.
curve with a high R²: Make a curve, each step steeper than the last, with R² above 0.9.
raise SSE and R²: Make both SSE and R² larger than they were at the start.

# labs/core/counts.py
too large for a lab: A lab shows at most {most} rows and columns. Use chi_square for more.
typo in a cell: >-
  {row}, {column} needs a whole number, 0 or more.
no such cell: There is no cell ({i}, {j}). Rows and columns are counted from 0.
typo for now: >-
  {row}, {column} needs a whole number, 0 or more. Until then it counts as {count}.

# labs/core/encode.py
numbers out of date: >-
  These numbers are out of date: Python is not answering. If a cell is running, wait for it. If the
  kernel was restarted, run the notebook again down to this cell.
keys for points: >-
  Arrows move the point (Shift: further). Space picks the next point (Shift+Space: the previous
  one).
keys for adding: Enter adds a point, and Delete removes it.
keys for tables: Tab goes to the next count, and Enter down. You can paste cells here.
paste the code: >-
  Paste this into a cell to make the lab again, as it was when you copied it:
place of a point: >-
  Point {i} of {n}: {x_name} {x}, {y_name} {y}.
