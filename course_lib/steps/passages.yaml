# The worked solutions' longer passages, and those that they choose between.

# Any test
reject: >-
  With {df} and α = {alpha}, the critical value is {critical}. Since {symbol} = {value} >
  {critical}, **reject H₀** ({p}).
do not reject: >-
  With {df} and α = {alpha}, the critical value is {critical}. Since {symbol} = {value} ≤
  {critical}, **do not reject H₀** ({p}).
evidence: >-
  The data give evidence that {y} is associated with {x} in the population. That alone does not
  show that one causes the other.
no evidence: >-
  The data do not give enough evidence that {y} is associated with {x}. That does not prove that
  they are unrelated.

# A line
far from zero: >-
  So far from x = 0, b₀ and b₁x nearly cancel. Write the line from the means:
hypotheses about rho: >-
  H₀: ρ = 0, against H₁: ρ ≠ 0. The test assumes independent pairs, and normal errors of equal
  variance.
check of the residuals: >-
  Check: the residuals add up to 0, and so do their products with {x}. The second sum would catch
  a wrong slope. The squares add up to SSE.
Cramer's rule: >-
  Δ is not 0, so the normal equations XᵀXb = Xᵀy have one solution. Cramer's rule puts Xᵀy in
  place of each column of XᵀX in turn.
within the data: >-
  This x lies within the data, which run from {low} to {high}.
extrapolation: >-
  This is an **extrapolation**: the data run from {low} to {high}, and cannot show whether the
  line holds beyond them.
mean y: >-
  The confidence interval, for the mean of y at this x, is ŷ ± m:
new y: >-
  The prediction interval, for one new y at this x, is wider:
rise: >-
  A rise of {step} in {x} is associated with a rise of {b} in {y}, on average.
fall: >-
  A rise of {step} in {x} is associated with a fall of {b} in {y}, on average.
flat: >-
  The line is flat: it predicts the same {y} whatever {x} is.

# Groups
baseline and dummies: >-
  The baseline is {group}: b₀ is its mean. Each other group has a dummy D, which is 1 in that
  group and 0 elsewhere. Its coefficient is the difference from the baseline.

# A table, and a shuffle test
Cramér's V: >-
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

# A wrong request
not a result: >-
  steps takes a result, such as that of fit_line, contingency, chi_square, anova or fit_model. For
  a lab, give it lab.fit or lab.test.

# A coefficient of a model, by how many slopes and how many contrasts between groups it multiplies
slopes 0, contrasts 0: >-
  This is the predicted {y}.
slopes 1, contrasts 0: >-
  A rise of 1 in {0} is associated with this change in {y}, on average.
slopes 0, contrasts 1: >-
  This is the predicted {y} for {0}, minus that for {1}.
slopes 1, contrasts 1: >-
  This is the slope on {0} for {1}, minus the slope for {2}.
slopes 2, contrasts 0: >-
  The slope on {0} changes by this much for each rise of 1 in {1}.
slopes 0, contrasts 2: >-
  This is the gap from {1} to {0} for {2}, minus the same gap for {3}.

# A model as a whole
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
