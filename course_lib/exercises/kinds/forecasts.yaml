# The words for forecasts.py, which works out each answer and the value of each mistake.

mean:
  ask: Find x̄.
  decimals: 2
  rule: Multiply each midpoint by the total of its row, add, and divide by n.
  setup: $total / $n
  mistakes:
    no-counts: &no-counts >-
      You took each occupied cell once. A cell stands for as many pairs as it counts.
    classes: This is the plain mean of the midpoints. Some classes hold more than others.
    lower-ends: &lower-ends >-
      You used the lower end of each class. Its midpoint represents the class better.

# These two add to the mistakes in lines.yaml.
b1:
  mistakes:
    no-counts: *no-counts

b0:
  mistakes:
    no-counts: *no-counts
    lower-ends: *lower-ends

bias:
  ask: Find the mean error.
  decimals: 2
  rule: Average e = y − ŷ.
  setup: $total / $n
  mistakes:
    sign:
      - The sign is wrong.
      - An error is the actual value minus the forecast.
    absolute: You removed the signs. The mean error keeps them.
    sum: This is the sum. Divide it by n.

mad:
  ask: Find MAD.
  decimals: 2
  rule: Average |e|.
  setup: $total / $n
  mistakes:
    cancelled: &cancelled Errors of opposite sign have cancelled. Remove the signs before you add.
    from-mean: You measured the errors from their mean. MAD measures them from zero.

mse:
  ask: Find MSE.
  decimals: 2
  rule: Average e².
  setup: $total / $n
  mistakes:
    variance: This is the variance, which omits the bias.
    n-2: You divided by n − 2. No line was fitted to these values, so no degree of freedom is lost.
    root: This is the square root of MSE.

sd:
  ask: Find the standard deviation of the errors.
  decimals: 2
  rule: s = √(Σ(e − ē)² / (n − 1)).
  setup: \sqrt{$squares / $divisor}
  mistakes:
    variance: This is the variance. Take its square root.
    n: A sample variance divides by n − 1.
    rmse: This is √MSE. Subtract the mean error first.

mape:
  ask: Find MAPE. Give it as a share of 1, so that 12.5% is 0.125.
  decimals: 3
  rule: Average |e / y|.
  setup: ($terms) / $n
  mistakes:
    of-forecast: You divided by the forecasts. Each error is a share of the actual value.
    of-totals: You divided one total by another. Find each percentage, then average them.
    cancelled: *cancelled
    percentage: This looks like a percentage. Divide it by 100, to give a share of 1.
