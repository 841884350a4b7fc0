# The words for interactions.py, which works out each answer and the value of each mistake.

slope:
  ask: Find the slope for {group}.
  decimals: 2
  rule: Put D = 1, and collect the terms in x.
  setup: $b2 + $b3
  mistakes:
    main-effect: This is the slope where D = 0. With an interaction, each group has its own slope.
    interaction: &interaction This is the difference between the two slopes, and is neither of them.

prediction:
  ask: Predict y for {group} at x = {x}.
  decimals: 2
  rule: With D = 1, all four terms count.
  setup: $b0 + $b1 + ($b2 + $b3) \cdot $x
  mistakes:
    baseline: This is the prediction where D = 0.
    main-effect: You left out the term in Dx.
    interaction: The term in x alone applies too.
    no-step: You left out the term in D alone.

b0:
  ask: With {group} as the baseline, find {coefficient}.
  decimals: 2
  rule: b₀ is the baseline's own intercept.
  setup: $b0 + $b1
  mistakes:
    unchanged: This is the old baseline's intercept.
    step: This is the gap between the intercepts.

b1:
  ask: With {group} as the baseline, find {coefficient}.
  decimals: 2
  rule: Subtract the intercept for {0} from that for {1}.
  setup: $b0 - $intercept
  mistakes:
    sign:
      - The sign is wrong.
      - The difference is now taken in the opposite order.
    own: This is a group's own intercept, and b₁ is a difference.

b2:
  ask: With {group} as the baseline, find {coefficient}.
  decimals: 2
  rule: b₂ is the baseline's own slope.
  setup: $b2 + $b3
  mistakes:
    unchanged: This is the old baseline's slope.
    interaction: *interaction

b3:
  ask: With {group} as the baseline, find {coefficient}.
  decimals: 2
  rule: Subtract the slope for {0} from that for {1}.
  setup: $b2 - $slope
  mistakes:
    sign:
      - The sign is wrong.
      - The difference is now taken in the opposite order.
    own: This is a group's own slope, and b₃ is a difference.

cell-b1:
  ask: Find b₁, the coefficient of D₁.
  decimals: 1
  rule: Compare the two rows where D₂ = 0.
  setup: $m10 - $m00
  mistakes:
    other-column: This is the gap between the rows where D₂ = 1.
    averaged: >-
      This averages over both columns. In a model with a product, b₁ describes only one column.
    cell-mean: This is a cell's mean, and b₁ is a difference.

cell-b3:
  ask: Find b₃, the coefficient of D₁D₂.
  decimals: 1
  rule: Subtract the gap between the rows where D₂ = 0 from the gap where D₂ = 1.
  setup: ($m11 - $m01) - ($m10 - $m00)
  mistakes:
    sign:
      - The sign is wrong.
      - Is the gap wider or narrower where D₂ = 1?
    one-gap:
      - This is the gap between the rows where D₂ = 1.
      - b₃ compares two such gaps.
    corner: This is b₁ + b₂ + b₃, the difference between two opposite corners of the table.
    cell-mean: "This is a cell's mean: all four coefficients added."

q:
  ask: How many more coefficients has the larger model?
  decimals: 0
  rule: Each dummy is multiplied by x.
  setup: $larger - $smaller
  mistakes:
    one-term: That counts terms. A term has a column for each dummy.
    k-dummies: The baseline's slope is in both models already.

f:
  ask: Find F for the test that the lines are parallel.
  decimals: 2
  rule: Divide the fall in SSE for each extra coefficient by the larger model's SSE / df.
  setup: (($sse0 - $sse1) / $q) / ($sse1 / $df)
  mistakes:
    no-q: Divide the fall in SSE by the extra coefficients.
    smaller-sse: The denominator needs the larger model's SSE.
    n: You divided SSE by n. Subtract one degree of freedom for each coefficient.
