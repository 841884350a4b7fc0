# What the worked solutions say. `Board.say` looks these up.

# Any test
assumptions of F: >-
  The test assumes a random sample or random assignment, a model of the right form, and independent,
  normal errors of equal variance.
reject H₀: >-
  With {df} and α = {alpha}, the critical value is {critical}. Since {symbol} = {value} >
  {critical}, **reject H₀** ({p}).
keep H₀: >-
  With {df} and α = {alpha}, the critical value is {critical}. Since {symbol} = {value} ≤
  {critical}, **do not reject H₀** ({p}).
related: >-
  The data give evidence that {y} is associated with {x} in the population. That alone does not
  show that one causes the other.
not shown related: >-
  The data do not give enough evidence that {y} is associated with {x}. That does not prove that
  they are unrelated.

# A line
x and y are: Here x is {x}, and y is {y}.
n of counted pairs: Each pair counts f times, so n = Σf = {n}.
n of pairs:
  - There is n = {n} pair.
  - There are n = {n} pairs.
n times the centred sums: >-
  The totals give the centred sums, each multiplied by n:
divide by n: Divide by n for the centred sums themselves. In a ratio, either form will do.
work with deviations: These data are easier to handle as deviations from their means.
totals of hidden rows: The totals include the rows that are not shown.
check of the means: >-
  Check: the line passes through the point of means.
r without Syy: >-
  r is undefined: it divides by Syy = 0.
no t test: >-
  There is no test: t needs three or more points, not all on one line.
all residuals are 0: Every point is on the line, so every residual is 0, and SSE = 0.
nothing to split: >-
  R² and F are undefined: SST = 0, so there is no variation to split.
check of SST: >-
  Check: the two parts add up to the whole.
check of F: >-
  Check: with one predictor, R² = r² and F = t².
X of raw values: >-
  X has a row for each observation: a 1, then its x.
X of deviations: >-
  X has a row for each observation: a 1, then its deviation x − x̄.
no intervals: >-
  There are no intervals: they need some scatter about the line.
critical t: With df = {df}, the critical value is t = {t}.
R² of a line: The line accounts for {share} of the variation in {y} (r = {r}).
far from zero: >-
  So far from x = 0, b₀ and b₁x nearly cancel. Write the line from the means:
hypotheses about rho: >-
  H₀: ρ = 0, against H₁: ρ ≠ 0. The test assumes a random sample or random assignment, independent
  pairs, a straight relation, and normal errors of equal variance.
check of the residuals: >-
  Check: the residuals add up to 0, and so do their products with {x}. The second sum would catch
  a wrong slope. The squares add up to SSE.
Cramer's rule: >-
  Δ is not 0, so the normal equations XᵀXb = Xᵀy have one solution. Cramer's rule puts Xᵀy in
  place of each column of XᵀX in turn.
interpolation: >-
  This x lies within the data, which run from {low} to {high}.
extrapolated x: >-
  This is an **extrapolation**: the data run from {low} to {high}, and cannot show whether the
  line holds beyond them.
mean y at x: >-
  The confidence interval, for the mean of y at this x, is ŷ ± m:
new y at x: >-
  The prediction interval, for one new y at this x, is wider:
line rises: >-
  A rise of {step} in {x} is associated with a rise of {b} in {y}, on average.
line falls: >-
  A rise of {step} in {x} is associated with a fall of {b} in {y}, on average.
line is flat: >-
  The line is flat: it predicts the same {y} whatever {x} is.

# Groups
y in k groups: # the form follows k, so word the number of values to suit any n
  - Here y is {y}, in k = {k} group of {x}, with n = {n} values in all.
  - Here y is {y}, in k = {k} groups of {x}, with n = {n} values in all.
for a group: >-
  For {group}:
SSR of groups: SSR measures how far the group means lie from the overall mean.
SSE of groups: SSE measures how far the values lie from the mean of their own group.
no F test of groups: >-
  There is no test: F needs some variation within the groups.
H₀ of groups: >-
  H₀: all groups have the same mean in the population.
baseline and dummies: >-
  The baseline is {group}: b₀ is its mean. Each other group has a dummy D, which is 1 in that
  group and 0 elsewhere. Its coefficient is the difference from the baseline.

# A table, and a shuffle test
rows and columns are: The rows are {x}, and the columns are {y}. N = {n}.
totals of hidden cells: The totals include the cells that are not shown.
one cell for example: >-
  For example, where {row} meets {column}:
divide by N: Divide each count O by N. The totals give the marginal probabilities.
divide by R: Given its row A, divide each count by the row total R. Each row adds up to 1.
divide by C: Given its column B, divide by the column total C. Each column adds up to 1.
given an empty category: >-
  A probability given an empty row or column is undefined: it divides by 0.
a cell expects: Under independence, a cell with row total R and column total C expects RC/N.
check of the totals: >-
  Check: the expected counts have the same totals as the observed ones.
Yates' gap: Yates' correction takes 0.5 from each gap, but stops at 0. That leaves g.
H₀ of independence: >-
  H₀: {x} and {y} are independent. H₁: they are not.
df of a table: >-
  Take one from the number of rows, and one from the number of columns:
assumptions of χ²: >-
  The test assumes a random sample or random assignment, and independent observations.
check of E: >-
  Check: every E is at least 5, so the χ² curve is a fair guide.
V without Yates: Cramér's V uses χ² without the correction.
k of m shuffles: # the form follows m, so word the rest to suit any k
  - >-
    Of m = {m} shuffle, k = {k} gave a value at least as far from 0. The data count as one more, so
    p is never 0.
  - >-
    Of m = {m} shuffles, k = {k} gave a value at least as far from 0. The data count as one more, so
    p is never 0.
range of Cramér's V: >-
  Cramér's V runs from 0 (no relation) to 1 (a perfect one). Here k is the number of rows or of
  columns, whichever is smaller.
any pairing: >-
  H₀: {x} and {y} are independent. Then any pairing of their values is as likely as the one
  observed, which gives {symbol} = {value}.
small p: >-
  Since p ≤ α = {alpha}, **reject H₀**.
large p: >-
  Since p > α = {alpha}, **do not reject H₀**.

# Forecast errors
error of a value: >-
  Each error is e = y − ŷ: the actual value minus its forecast.
error of a variable: >-
  Each error is e = y − ŷ: the actual {y} minus its forecast.
mean error is bias: The mean error ē is the bias. It is positive if the forecasts are too low.
MAPE in percent: As a percentage of the actual values, MAPE = {mape}.

# A model
the model is:
  - The model is {formula}, fitted to n = {n} row.
  - The model is {formula}, fitted to n = {n} rows.
the baseline is: The baseline of {name} is {level}.
b shares its variable: >-
  Its variable is in other terms too: read them together, from a plot.
b is a deep interaction: >-
  This says how the simpler interactions vary: read it from a plot.
b applies where: It applies where {conditions}.
others held fixed: The other predictors are held fixed.
b as a factor: That is a factor of {factor} in the geometric mean of {y}.
no lines of groups: Groups have their own lines only beside one numeric predictor.
set the dummies: Set a group's dummies to 1 and the rest to 0. Here x is {x}, and y is {y}.
other lines alike: The lines of the other groups are found in the same way.
H₀ is not proved: That does not prove that H₀ is true.
t of a coefficient: Each t = b / SE tests whether one coefficient is 0, with the others kept.
small p is no cause: A small p is evidence of an association, not of a cause.
H₀ of nested models: >-
  H₀: the extra coefficients of model 1 are all 0.
centred R²: >-
  The model accounts for {share} of the variation in {y}.
uncentred R²: >-
  This R² is **uncentred**: SST measures {y} from 0, not from its mean.
centred H₀: >-
  H₀: the mean of y is the same at all values of the predictors.
uncentred H₀: >-
  H₀: every coefficient is 0.
more than chance: >-
  The extra terms lower SSE by more than chance can easily explain.
within chance: >-
  Chance could lower SSE this much. That does not prove that H₀ is true.

# One coefficient of a model
b is a prediction: >-
  This is the predicted {y}.
b is a slope: >-
  A rise of 1 in {0} is associated with this change in {y}, on average.
b is a gap: >-
  This is the predicted {y} for {0}, minus that for {1}.
b is a gap in slopes: >-
  This is the slope on {0} for {1}, minus the slope for {2}.
b is a slope of slopes: >-
  The slope on {0} changes by this much for each rise of 1 in {1}.
b is a gap in gaps: >-
  This is the gap from {1} to {0} for {2}, minus the same gap for {3}.

# A wrong request
steps need a result: >-
  steps takes a result, such as that of fit_line, contingency, chi_square, anova or fit_model. For
  a lab, give it lab.fit or lab.test.
no such section: >-
  These steps have no section {name}. Choose from: {valid}.
at needs a line: at= is for the result of fit_line. Leave it out here.
at needs a number: A prediction needs one number for x, as in steps(fit, at=7).
alpha is the test's: This test was made with α = {alpha}. Give alpha to the test, not to steps.
