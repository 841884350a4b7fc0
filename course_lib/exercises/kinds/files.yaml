# The words for files.py, which works out each answer and the value of each mistake.

n:
  decimals: 0
  rule: Count the rows that have both an x and a y. A zero is a value.
  setup: $rows - $n_dropped
  mistakes:
    all-rows: A row with no x or no y gives no point.
    twice: A row that lacks both values is only one row.
    any-column: A missing value in a column that the line does not use removes no point.

# The rest add to the mistakes in lines.yaml and tables.yaml.
b1: &coded
  mistakes:
    code-as-value: The code for a missing value was fitted as a measurement. Look at the plot.

b0: *coded

df:
  mistakes:
    totals: The totals were counted as one more row and column. They are not categories.
