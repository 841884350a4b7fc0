# The words for understanding.py. Most options are right in some problems and wrong in others,
# so `why` says when an option holds, and reads well after either mark.

strength:
  ask: Which value is nearest to r in plot A?
  options:
    falls-tightly:
      text: [r ≈, -0.95]
      why: This value belongs to a narrow band that falls to the right.
    falls:
      text: [r ≈, -0.6]
      why: This value belongs to a wide band that clearly falls to the right.
    level:
      text: [r ≈, 0]
      why: This value belongs to a cloud that neither rises nor falls.
    rises:
      text: [r ≈, 0.6]
      why: This value belongs to a wide band that clearly rises to the right.
    rises-tightly:
      text: [r ≈, 0.95]
      why: This value belongs to a narrow band that rises to the right.

without:
  ask: In plot B, r = {r}. Which value is nearest to r without the point on the far right?
  options:
    falls-tightly:
      text: [r ≈, -0.95]
      why: Cover the far point. This value needs the others to form a narrow band that falls.
    level:
      text: [r ≈, 0]
      why: Cover the far point. This value needs the others to neither rise nor fall.
    rises-tightly:
      text: [r ≈, 0.95]
      why: Cover the far point. This value needs the others to form a narrow band that rises.

unseen:
  ask: In plot C, r is almost 0. What does the plot show?
  options:
    even:
      text: Neither the mean of y nor its spread changes with x.
      why: That shows as a level band of one width. A zero r alone is not enough to tell.
    curve:
      text: The mean of y changes with x, but its spread does not.
      why: That shows as a band that bends. Its falling and rising halves cancel in r.
    fan:
      text: The spread of y changes with x, but its mean does not.
      why: That shows as a level band that is narrow at one end, and r cannot detect it.

pattern:
  ask: What does plot {letter} show?
  options:
    even:
      text: "An even band: the line suits these data."
      why: In an even band, the residuals have the same centre and spread from left to right.
    curve:
      text: "A curve: a straight line is the wrong form."
      why: In a curve, the residuals have one sign at both ends, and the other in the middle.
    fan:
      text: "A fan: the errors have unequal variance."
      why: In a fan, the residuals stay centred on zero, but spread much wider at one end.
    outlier:
      text: "An outlier: one case needs to be checked."
      why: An outlier is a single residual that lies far from all the others.

printed: A program fits the line of {y} on {x}. It reports n = {n}, R² = {r2}, and this table.

meaning:
  ask: What does the number {value} in this output estimate?
  options:
    slope:
      text: The change in the mean of {y} for one more unit of {x}.
      why: That is the slope, which stands under “coef” in the predictor's row.
    intercept:
      text: The mean of {y} that the line gives where {x} is zero.
      why: That is the intercept, which stands under “coef” in the first row.
    error:
      text: How much the slope of {y} on {x} varies between samples.
      why: That is the slope's standard error, which stands under “std err” in the predictor's row.
    fit:
      text: The share of the variation in {y} that {x} accounts for.
      why: That is R², which is reported above the table.

change:
  ask: >-
    In one case {x} is higher by {gap} than in another. By how much is its predicted {y} higher?
    If it is lower, give a negative number.
  decimals: 2
  rule: Multiply the slope by the difference in x. The intercept is in both predictions, and cancels.
  setup: $gap \times $b1
  mistakes:
    sign:
      - The sign is wrong.
      - Does y tend to rise or to fall as x grows?
    one-unit: This is the slope itself, which is the difference for one unit of x only.
    intercept: This is a prediction. In a difference of two predictions, the intercept cancels.
    error: You used the standard error. The slope stands under “coef”.

t:
  ask: Find the t that is missing from the table.
  decimals: 1
  rule: t is the coefficient divided by its standard error.
  setup: $b1 / $se
  mistakes:
    sign:
      - The sign is wrong.
      - t always has the sign of its coefficient.
    upside-down: The fraction is upside down. t counts the standard errors in the coefficient.
    wrong-row: This is the intercept's t. Use the predictor's row.

claim:
  ask: Someone claims that the true slope is {slope}. What does the 95% interval say to that?
  options:
    inside:
      text: The claim agrees with the data, but is not proved.
      why: That holds when the claimed slope lies between the last two numbers of the slope's row.
    outside:
      text: The claim conflicts with the data, and is rejected.
      why: That holds when the claimed slope lies outside the last two numbers of the slope's row.
    proved:
      text: The claim is proved by the data, and is accepted.
      why: An interval holds many slopes that agree with the data. It proves none of them.
    cases:
      text: The claim is true for 95% of the cases in the data.
      why: The 95% says how often such intervals cover the true slope. It does not count cases.

confounder:
  ask: Which variable could have produced this association, as a confounder?
  options:
    both:
      text: "{a}"
      why: It goes with both {x} and {y}, so it can make them go together.
    x-only:
      text: "{b}"
      why: It goes with {x}, but hardly with {y}. A confounder needs a link to both.
    y-only:
      text: "{c}"
      why: It goes with {y}, but hardly with {x}. A confounder needs a link to both.

adjusted:
  ask: >-
    The slope of {y} on {x} is {crude}. With the confounder held fixed, the slope's 95% interval
    runs from {low} to {high}. What follows?
  options:
    gone:
      text: The confounder may explain the whole association.
      why: That holds when the interval, with the confounder held fixed, includes 0.
    remains:
      text: The confounder leaves some association unexplained.
      why: That holds when the interval, with the confounder held fixed, does not include 0.
    cause:
      text: The study proves that the predictor has a real effect.
      why: Whatever the interval, another confounder may not have been measured.
    no-effect:
      text: The study proves that the predictor has no effect.
      why: An interval always allows slopes other than 0, so it cannot prove that there is no effect.

sampled: Its cases were a random sample of the population.
handy: Its cases were those that were easiest to reach.
assigned: The researchers set {x} for each case by lottery.
observed: The researchers only recorded {x} for each case.

design:
  ask: A second study finds a clear association too. {who} {how} What does it give evidence of?
  options:
    sampled-assigned:
      text: A cause, in the whole population.
      why: That takes both random assignment and a random sample.
    handy-assigned:
      text: A cause, but only among the cases studied.
      why: That is what random assignment gives, when the sample is not random.
    sampled-observed:
      text: Only an association, in the whole population.
      why: That is what a random sample gives, when there is no random assignment.
    handy-observed:
      text: Only an association, among the cases studied.
      why: That is all that is left with neither random assignment nor a random sample.

tool:
  ask: "{q}"
  options:
    table:
      text: A contingency table and the χ² test
      why: This suits two categorical variables. Numbers that only name things are categories too.
    line:
      text: A scatter plot, r and a fitted line
      why: This suits two numeric variables, which both measure or count something.
    groups:
      text: Group means and dummy variables
      why: This suits a numeric response and a categorical predictor, even one coded by numbers.
