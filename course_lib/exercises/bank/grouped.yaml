# Grouped data and forecast errors.

- id: grouped-1
  tier: warm-up
  title: No bias at all
  story: >-
    An analyst fits a least-squares line, with an intercept, to last year's sales. On those same
    sales its mean error is exactly 0.
  questions:
    meaning:
      ask: What does that say about its forecasts for next year?
      right:
        text: "Nothing: any such fit has a mean error of 0."
        why: It is the first normal equation. Only new data can reveal a bias.
      wrong:
        - text: They will be right on average.
          why: Would a line fitted to pure noise have given a different mean error?
        - text: Each will be close to the actual sales.
          why: Errors of +1,000 and −1,000 also have a mean of 0.
        - text: "They will be poor: so exact a fit must be overfitting."
          why: The fit need not be exact. Only the sum of its errors is zero.
  hints:
    - On the fitted data, the errors are the residuals.
    - What do the residuals of a line with an intercept add up to?

- id: grouped-2
  tier: warm-up
  title: Shares of the variance
  story: >-
    A line is fitted to a correlation table of n = {n} pairs. The sample variance of y is {total},
    and that of the fitted values ŷ is {fitted}.
  values: {n: 21, total: 50, fitted: 32}
  kind: sums
  data:
    n: 21
    sxx: 160
    sxy: 320
    syy: 1000
  questions:
    r2: {}
    sse:
      mistakes:
        variance:
          value: 18
          why: This is the variance of the residuals. Multiply it by n − 1 to get their sum of squares.
  hints:
    - Each variance is a sum of squares divided by the same n − 1.

- id: grouped-3
  tier: standard
  title: Twenty journeys
  story: >-
    The table counts twenty journeys to work by distance (x, km) and by time taken (y, minutes).
  kind: correlation-table
  data:
    x_edges: [0, 4, 8, 12]
    y_edges: [10, 20, 30, 40]
    counts: [[5, 3, 0], [1, 6, 1], [0, 1, 3]]
  questions: [mean, b1, b0]
  hints:
    - List the seven occupied cells, each with its two midpoints and its count.
  moral: This is the line of the midpoints. It only approximates that of the raw data.

- id: grouped-4
  tier: standard
  title: Five days of parcels
  story: A depot forecast how many parcels would arrive on each of five days.
  kind: forecast-errors
  data:
    actual: [40, 50, 20, 80, 60]
    forecast: [44, 47, 28, 84, 62]
  questions: [bias, mad, mse, sd, mape]
  hints:
    - Make a row of errors, actual minus forecast. All five answers come from it.
  moral: The mean error is negative, so these forecasts are too high on average.

- id: grouped-5
  tier: standard
  title: MAPE in a cold week
  story: >-
    Forecasts of the noon temperature are wrong by about 1 °C all year. Their MAPE is 4% for a week
    in July, and 180% for a week in January.
  questions:
    cause:
      ask: What explains the difference?
      right:
        text: January's temperatures are close to 0 °C.
        why: >-
          MAPE divides by the actual value. Zero on this scale is arbitrary, so use MAD, which stays
          near 1 °C.
      wrong:
        - text: January's forecasts have much larger errors.
          why: Read the size of the errors again. What else goes into MAPE?
        - text: July's errors cancel, and January's do not.
          why: MAPE drops the signs, so nothing cancels in either month.
        - text: "A mistake: MAPE cannot be above 100%."
          why: Forecast 3 when the actual value is 1. What percentage is that error?
  hints:
    - What is each error divided by?
    - Work out the percentage for an error of 1 °C at 25 °C, and at 0.5 °C.

- id: grouped-6
  tier: challenge
  title: Bias and spread
  story: Some n forecast errors have mean ē and sample variance s².
  questions:
    done:
      ask: >-
        Prove that MSE = ē² + s²(n − 1)/n. Which constant, added to every forecast, would make MSE
        least?
      model:
        - "Write each error as ē + (e − ē), square it, and add:"
        - $$\sum e^2 = n\bar e^2 + 2\bar e \sum (e - \bar e) + \sum (e - \bar e)^2$$
        - >-
          Deviations from a mean add up to zero, so the middle term goes. The last is (n − 1)s².
          Dividing by n gives the result.
        - >-
          Adding c to every forecast turns ē into ē − c and leaves s² alone. So MSE is least for c =
          ē.
      checklist:
        - Splits each error into the mean and a deviation from it.
        - Says why the cross term is zero.
        - Notes that a constant changes only the bias, and finds c = ē.
  hints:
    - The proof of SST = SSR + SSE uses the same method.
    - Write e = ē + (e − ē) before you square.

- id: grouped-7
  tier: standard
  title: A correlation table of heights
  story: >-
    Francis Galton recorded the heights of adults (`child`, y) and the average height of their parents
    (`parent`, x), in inches, with women's heights multiplied by 1.08. Both columns hold one value for
    each class. Count the pairs with `pd.crosstab`, and then work only from that table.
  kind: line
  from: {set: galton, x: parent, y: child}
  questions:
    n:
      ask: How many pairs does the table count?
      mistakes:
        rows: {value: 11, why: This is the number of rows. Add up the counts.}
        cells: {value: 154, why: This is the number of cells. Add up their counts.}
    mean:
      ask: Find the mean of x, as Σfx / n.
      measure: x_mean
      mistakes:
        no-counts:
          value: 68.5
          why: This takes each class once. Multiply each x by the total of its row.
    slope:
      ask: Find the slope of the child's height on the parents' height.
      measure: b1
  code: |
    galton = cl.load("galton")
    table = pd.crosstab(galton.parent, galton.child)
    f = table.sum(axis=1)  # the total of each row
    n = f.sum()
    mean = (f * table.index).sum() / n
    slope = cl.fit_line(table.index, table.columns, counts=table).b1
  hints:
    - In `pd.crosstab(x, y)`, the rows are the classes of x. `table.index` holds their values.
    - "`table.sum(axis=1)` gives the total of each row. Multiply each x by its total."
    - Give `cl.fit_line` the values of the rows, the values of the columns, and `counts=table`.
  moral: >-
    Fitting `galton.child` on `galton.parent` gives exactly the same slope. Those rows are only the
    table's cells, each repeated as often as it was counted.
