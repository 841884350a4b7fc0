# The words for logs.py, which works out each answer and the value of each mistake.

change:
  ask: >-
    Find the relative change in the predicted y for each unit of x. Give it as a share of 1, so that
    12.5% is 0.125.
  decimals: 3
  rule: y is multiplied by eᵇ, so the relative change is eᵇ − 1.
  setup: e^{$b} - 1
  mistakes:
    100b: This is b itself, an approximation that is good only for small b.
    factor: This is the factor. How much does it add to 1?
    base-10: You used powers of 10. The base of ln is e.
    percentage: This looks like a percentage. Divide it by 100, to give a share of 1.

factor:
  decimals: 2
  rule: Find the change in ln y, and raise e to that power.
  setup: e^{$span \times $b}
  mistakes:
    added: You added the percentages. Each percentage applies to the result of the step before.
    times: You added the factors. They multiply.
    still-log: This is the change in ln y. Undo the log.
    100b: One step multiplies by eᵇ, which is not 1 + b.

doubling:
  ask: By what factor is the predicted y multiplied when x doubles?
  decimals: 2
  rule: y is proportional to xᵇ, so the factor is 2ᵇ.
  setup: 2^{$b}
  mistakes:
    one-unit: This is for adding 1 to ln x. Doubling adds ln 2.
    percent: “b% for each 1%” holds for small changes, not for 100%.
    times: The slope is a power of x here, and not a multiplier.
    still-log: This is the change in ln y. Undo the log.

prediction:
  ask: Predict y at x = {x}.
  decimals: 1
  rule: Put ln x into the line, and raise e to the result.
  setup: e^{$a + $b \ln $x}
  mistakes:
    still-log: This is the predicted ln y. Undo the log.
    added: A sum of logs turns into a product. You turned it into a sum.
    base-10: You took the log of x to base 10. On a calculator, use the key marked ln.
