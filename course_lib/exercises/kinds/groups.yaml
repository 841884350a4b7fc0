# The words for groups.py, which works out each answer and the value of each mistake.

dummies:
  ask: How many dummies does the model need beside its intercept?
  decimals: 0
  rule: The baseline is the category in which every dummy is 0.
  setup: $k - 1
  mistakes:
    k-dummies: >-
      With a dummy for every category, the dummies add up to the intercept's column of ones. That is
      the dummy trap.
    one-code: One column, coded 0, 1, 2 and so on, would force equal steps between the categories.

larger: How many dummies would the model need beside its intercept, if the number of groups were {k}?

b0:
  ask: Find the intercept b₀, with {baseline} as the baseline.
  decimals: 1
  rule: The intercept is the mean of the baseline group.
  setup: $total / $size
  mistakes:
    overall-mean: >-
      This is the mean of all the values. The intercept is the prediction when every dummy is 0.
    baseline: This would be the intercept with {group} as the baseline.

coefficient:
  ask: Find the coefficient of the dummy for {group}.
  decimals: 1
  rule: Subtract the mean of {baseline} from the mean of {group}.
  setup: $mean - $base
  mistakes:
    sign:
      - The sign is wrong.
      - Is this group's mean above or below the baseline's?
    group-mean: >-
      This is the group's own mean. Its coefficient is only what the dummy adds to the intercept.
    from-overall-mean: >-
      This is measured from the mean of all the values. A dummy compares its group with the
      baseline.

f:
  ask: Find F for the test that all the groups have the same mean.
  decimals: 1
  rule: >-
    F = (SSR / (k − 1)) / (SSE / (n − k)). SSR measures the group means from ȳ, once for each value;
    SSE measures each value from its group's mean.
  setup: ($ssr / $df_model) / ($sse / $df)
  mistakes:
    no-df: This is SSR / SSE. Divide each sum by its degrees of freedom first.
    k-dummies: You divided SSR by the number of groups. Its df is the number of dummies.
    n: You divided SSE by n. Subtract one degree of freedom for each group's mean.
