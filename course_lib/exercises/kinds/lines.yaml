# The words for lines.py, which works out each answer and the value of each mistake.

# The answers that each section of the worked steps serves.
sections:
  correlation: [covariance, r]
  test: [t, critical, decision]
  line: [b0, b1]
  prediction: [prediction, reach]
  residuals: [residual]
  variance: [sst, ssr, sse, r2, f]

covariance:
  ask: Find the sample covariance.
  decimals: 2
  rule: Add up (x − x̄)(y − ȳ), and divide by n − 1.
  setup: $sxy / $divisor
  mistakes:
    sign:
      - The sign is wrong.
      - Does y tend to rise or to fall as x grows?
    n: You divided by n. A sample covariance has the same divisor as a sample variance.
    sum: This is Sxy, the sum of the products. You still need to divide it.

r:
  ask: Find the correlation coefficient r.
  decimals: 3
  rule: r = Sxy / √(Sxx · Syy), where each sum is of deviations from the means.
  setup: $sxy / \sqrt{$sxx \times $syy}
  mistakes:
    sign:
      - The sign is wrong.
      - Does y tend to rise or to fall as x grows?
    r-squared: This is r², which has lost the direction. The question asks for r itself.
    slope: You divided Sxy by Sxx alone. r depends on the spread of both variables.
    no-root: The square root in the denominator is missing.

t:
  ask: "Find t for the test of H₀: ρ = 0."
  decimals: 2
  rule: t = r√((n − 2) / (1 − r²)).
  setup: $r \sqrt{$df / (1 - $r^2)}
  mistakes:
    sign:
      - The sign is wrong.
      - t always has the sign of r.
    n: This uses n where the test has n − 2 degrees of freedom.
    r-unsquared: The denominator has 1 − r where it needs 1 − r².

critical:
  ask: Find the critical value for a two-sided test at α = {alpha}.
  decimals: 3
  rule: Read the table at df = n − 2, in the row where the area is α / 2.
  mistakes:
    one-sided: >-
      This is the one-sided value. A correlation of either sign is evidence against H₀, so the two
      tails share α.
    n: This uses n where the test has n − 2 degrees of freedom.
    n-1: >-
      This uses n − 1 degrees of freedom, as the test of one mean does. For a line, subtract one
      more.
    negative: >-
      This is the lower of the two limits. Give the positive one, which is compared with |t|.

b1:
  ask: Find the slope b₁ of the least-squares line of y on x.
  decimals: 2
  rule: b₁ = Sxy / Sxx, where both sums are of deviations from the means.
  setup: $sxy / $sxx
  mistakes:
    sign:
      - The sign is wrong.
      - Does y tend to rise or to fall as x grows?
    x-y-swapped: &x-y-swapped >-
      This belongs to the line of x on y. Check which variable is being predicted.
    b0-b1-swapped: &b0-b1-swapped >-
      b₀ and b₁ have changed places: b₁ is the slope, which multiplies x, and b₀ is the intercept.
    r: This is r, which has no units. The slope is in units of y for each unit of x.
    uncentred: This is Σxy / Σx², from raw sums. Measure x and y from their means first.

b0:
  ask: Find the intercept b₀.
  decimals: 2
  rule: The line passes through the point of means, so b₀ = ȳ − b₁x̄.
  setup: $y_mean - $b1 \times $x_mean
  mistakes:
    x-y-swapped: *x-y-swapped
    b0-b1-swapped: *b0-b1-swapped
    sign: You added b₁x̄ to ȳ. It has to be subtracted.
    falling: >-
      A sign is wrong: b₁x̄ is subtracted from ȳ, and subtracting a negative number adds.
    means-swapped: x̄ and ȳ have changed places in the formula.

prediction:
  ask: Predict y at x = {x}.
  decimals: 1
  rule: Put that x into ŷ = b₀ + b₁x.
  setup: $b0 + $b1 \times $x
  mistakes:
    x-y-swapped: *x-y-swapped
    b0-b1-swapped: *b0-b1-swapped
    no-intercept: This is b₁x alone. The line does not start from zero.
    sign: The sign of the slope is wrong.

inside:
  ask: How far can that prediction be trusted?
  right:
    text: &interpolation "It is an interpolation: there are data on both sides to support it."
    why: &span The observed x run from {low} to {high}, and only there has the line been tested.
  wrong:
    - text: &extrapolation "It is an extrapolation: the pattern may not continue beyond the data."
      why: &look-again >-
        Find the smallest and the largest x in the data, and compare this x with them.
    - text: &exact "It is exact: no other line has a smaller sum of squared residuals."
      why: &still-misses >-
        The best line still misses the points that it was fitted to, and it will miss new ones.

outside:
  ask: How far can that prediction be trusted?
  right:
    text: *extrapolation
    why: *span
  wrong:
    - text: *interpolation
      why: *look-again
    - text: *exact
      why: *still-misses

residual:
  ask: Find the residual of the point at x = {x}.
  decimals: 1
  rule: e = y − ŷ.
  setup: $y - $y_hat
  mistakes:
    sign:
      - The sign is wrong.
      - A point above the line has a positive residual.
    from-mean: This is measured from ȳ. A residual is measured from the line.

sst:
  ask: Find the total sum of squares, SST.
  decimals: 1
  rule: SST = Σ(y − ȳ)².
  setup: $terms
  mistakes:
    x-y-swapped: This is the variation of x. It is the response whose variation is split.
    variance: This is the variance of y. SST is a sum, and is not divided by anything.

ssr:
  ask: Find the explained sum of squares, SSR.
  decimals: 1
  rule: SSR = Σ(ŷ − ȳ)², which is quicker to find as b₁ · Sxy.
  setup: $b1 \times $sxy
  mistakes:
    ssr-sse-swapped: &ssr-sse-swapped >-
      SSR and SSE have changed places. In this course SSR is the part that the line explains, and
      SSE is the part that remains in the residuals.
    total: &total This is SST, the whole variation. Only one of its two parts is wanted.

sse:
  ask: Find the residual sum of squares, SSE.
  decimals: 1
  rule: SSE = SST − SSR.
  setup: $sst - $ssr
  mistakes:
    ssr-sse-swapped: *ssr-sse-swapped
    total: *total

r2:
  ask: Find R².
  decimals: 2
  rule: R² = SSR / SST.
  setup: $ssr / $sst
  mistakes:
    r: This is the size of r. R² is a share of squares.
    ssr-sse-swapped: *ssr-sse-swapped
    over-sse: You divided by SSE. R² is a share of the whole variation.
    percentage: This looks like a percentage. Divide it by 100, to give a share of 1.
    signed: R² is a share, so it is never negative, even when the line falls.
    signed-r: This is r. R² is a share of squares, and has no sign.

f:
  ask: Find F.
  decimals: 1
  rule: F = SSR / (SSE / (n − 2)).
  setup: $ssr / ($sse / $df)
  mistakes:
    n: You divided SSE by n. Subtract two degrees of freedom for the fitted line.
    no-df: This is SSR / SSE. Divide each sum by its degrees of freedom first.
    ssr-sse-swapped: *ssr-sse-swapped

meaning:
  ask: What does R² measure here?
  right:
    text: The share of the variation in {y} that the line can account for.
    why: >-
      Variation means squared deviations from ȳ, and R² is the share of them that the line removes.
  wrong:
    - text: The share of the values of {y} that the line predicts exactly.
      why: R² does not count points. It can be high when the line passes through none of them.
    - text: The share of each value of {y} that is caused by the predictor.
      why: A fit alone shows no cause, and R² does not split single values.
    - text: The probability that a straight line is the true model for {y}.
      why: R² is not a probability, and points on a curve can give a high one.

# For an exam's problems that start from sums.

summed: Here x is {x} and y is {y}. The sums are worked out for you.

rest:
  ask: Find the explained sum of squares, SSR.
  decimals: 1
  rule: SSR = SST − SSE.
  setup: $sst - $sse
  mistakes:
    ssr-sse-swapped: *ssr-sse-swapped
    added: You added SSE to SST. SST is the whole, and SSE is one of its two parts.

root:
  ask: Find the correlation coefficient r.
  decimals: 2
  rule: r is the square root of R², with the sign of the slope.
  setup: $sign\sqrt{$r2}
  mistakes:
    sign:
      - The sign is wrong.
      - r always has the sign of the slope.
    r-squared: This is r², which has lost the direction. The question asks for r itself.
    slope: This is the slope, which has units. r comes from R².
