# The words for tables.py, which works out each answer and the value of each mistake.

# The answers that each section of the worked steps serves.
sections:
  joint: [joint, marginal]
  conditional: [conditional, reverse]
  expected: [expected, gap]
  statistic: [chi2]
  test: [df, critical, decision]
  strength: [v]

joint:
  ask: Find the probability of both {row} and {column}.
  decimals: 3
  rule: Divide the cell's count by N, the total of the whole table.
  setup: $o / $n
  mistakes:
    by-row: &by-row >-
      You divided by one group's total, which gives a conditional probability. Here nothing is known
      in advance.
    by-column: *by-row
    product: >-
      You multiplied the marginal probabilities. That works only for independent variables, and here
      you can count instead.
    percentage: &percentage This looks like a percentage. Divide it by 100, to give a share of 1.
    count: &count This is a count. To make it a probability, divide by the right total.

marginal:
  ask: Find the probability of {column}.
  decimals: 3
  rule: Divide the total of the column {column} by N.
  setup: $column_total / $n
  mistakes:
    joint: This counts one cell only. Add the cells of this category in every row.
    by-row: *by-row
    row-marginal: >-
      This is the probability of the row {row}. The question asks about the column {column}.
    percentage: *percentage
    count: *count

conditional:
  ask: Find the probability of {column}, given {row}.
  decimals: 3
  rule: Use only the row {row}, and divide the cell's count by that row's total.
  setup: $o / $row_total
  mistakes:
    reversed: &reversed >-
      You reversed the condition: P(A | B) is not P(B | A). Which group is given?
    joint: &joint >-
      This is the joint probability: you divided by N. With a condition, use only one group.
    marginal: &marginal This is a marginal probability, which ignores the condition.
    percentage: *percentage
    count: *count

reverse:
  ask: Find the probability of {row}, given {column}.
  decimals: 3
  rule: Use only the column {column}, and divide the cell's count by that column's total.
  setup: $o / $column_total
  mistakes:
    reversed: *reversed
    joint: *joint
    marginal: *marginal
    percentage: *percentage
    count: *count

expected:
  ask: Find the count expected under independence for {row} and {column}.
  decimals: 1
  rule: E = row total × column total / N.
  setup: $row_total \times $column_total / $n
  mistakes:
    observed: This is the count that was observed. The expected one comes from the totals alone.
    equal-cells: >-
      You spread N evenly over the cells. Independence keeps the row and column totals as they are.
    probability: >-
      This is the cell's probability under independence. One more step turns it into a count.

gap:
  ask: Find O − E for that cell.
  decimals: 1
  rule: Subtract the expected count from the observed one.
  setup: $o - $e
  mistakes:
    sign:
      - The sign is wrong.
      - Is the observed count above or below the expected one?

chi2: &chi2
  ask: Find χ².
  decimals: 2
  rule: Find E for every cell, then add up (O − E)² / E over all of them.
  setup: $terms
  mistakes:
    row-percentages: &row-percentages >-
      This comes from percentages or shares. χ² needs the counts themselves, since the strength of
      the evidence depends on how many there are.
    shares: *row-percentages
    divided-by-o: >-
      You divided by the observed counts. Divide each squared difference by the expected count.
    not-squared: The differences O − E have not been squared.
    one-cell: This is the first cell's contribution alone. χ² adds one from every cell.
    percentages: *row-percentages
    yates: >-
      This has Yates' correction, which SciPy applies to a 2×2 table unless you pass
      `correction=False`. Use the plain formula.

2x2:
  <<: *chi2
  ask: Find χ², without Yates' correction.

df:
  ask: Find the degrees of freedom.
  decimals: 0
  rule: The totals fix the last row and the last column. Count the cells that are left.
  setup: ($rows - 1) \times ($columns - 1)
  mistakes:
    rows-by-columns: >-
      This is rows × columns, the number of cells. Once the totals are fixed, not every cell is
      free.
    cells-less-one: >-
      This treats only N as fixed. Each row and each column has a fixed total too.

larger: A larger study has a {rows}×{columns} table. Find the degrees of freedom of its test.

critical:
  ask: Find the critical value at α = {alpha}.
  decimals: 3
  rule: Read the table at your df, in the row where the area is α.
  mistakes:
    two-sided: >-
      You halved α. Only a large χ² is evidence against independence, so all of α lies in one tail.
    rows-by-columns: >-
      This is the value for df = rows × columns. Calculate the degrees of freedom again.

v:
  ask: Find Cramér's V.
  decimals: 2
  rule: V = √(χ² / (N(k − 1))), where k is the number of rows or of columns, whichever is smaller.
  setup: \sqrt{$chi2 / ($n \times $least_df)}
  mistakes:
    no-root: "One step is missing: the square root."
