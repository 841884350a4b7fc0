# Least squares by hand and by matrix.

- id: matrix-1
  tier: warm-up
  title: One check of two
  story: A classmate has fitted a line by hand. At x = 1, 2, 3, 4 its residuals are −2, −1, 1, 2.
  questions:
    verdict:
      ask: What do you tell them?
      right:
        text: The height at x̄ is right, but the slope is too small.
        why: Σe = 0, but Σxe = 7. Residuals that rise with x mean that the line should be steeper.
      wrong:
        - text: The height at x̄ is right, but the slope is too large.
          why: The points on the right lie above the line. Which way should it turn?
        - text: The line is right, because the residuals add up to zero.
          why: Every line through (x̄, ȳ) passes that check. Try the other one.
        - text: The slope is right, but the whole line is too low.
          why: A line that is too low leaves residuals with a positive sum.
  hints:
    - Work out both Σe and Σxe.
    - Sketch the residuals against x.

- id: matrix-2
  tier: warm-up
  title: Filling the matrices
  story: A line with an intercept is to be fitted to these four points.
  kind: matrix-entries
  data:
    x: [1, 2, 4, 5]
    y: [3, 4, 8, 11]
  questions:
    corner: {}
    xy: {}
    det:
      mistakes:
        one-diagonal:
          value: 184
          why: This is top left times bottom right. Now subtract the product of the other two entries.
  hints:
    - Write out X, with its column of ones. Every entry is one column times another.

- id: matrix-3
  tier: standard
  title: A complete solution
  story: >-
    A candle is measured five times as it burns. Work on paper, and make both checks before you find
    R².
  kind: line
  data:
    x: [1, 2, 4, 6, 7]
    y: [27, 22, 20, 12, 9]
    names: [Time alight, Height]
    units: [hours, cm]
    at: 12
  questions: [b1, b0, sse, r2, prediction, reach]
  hints:
    - Plot the points, then make a table with columns for x, y, xy, x² and y².
  moral: No candle has a negative height. The line fails once the wax has gone.

- id: matrix-4
  tier: standard
  title: Only the matrices
  story: The data are lost, but these survive. Solve XᵀXb = Xᵀy by Cramer's rule.
  kind: cramer
  data:
    x: [0, 1, 2, 3, 4, 8]
    y: [4, 7, 6, 11, 9, 17]
  questions: [b0, b1]
  hints:
    - You need three determinants. Begin with that of XᵀX itself.

- id: matrix-5
  tier: standard
  title: A collinear column
  story: >-
    A model for a café's sales has an intercept and the day's temperature in °C. One more column
    is to be added.
  questions:
    column:
      ask: Which of these would make the determinant of XᵀX zero?
      right:
        text: The same temperature in °F.
        why: °F = 32 · 1 + 1.8 · °C, a sum of multiples of the two columns that X already has.
      wrong:
        - text: The square of the temperature.
          why: It is fixed by the temperature, but is it a straight-line function?
        - text: The temperature on the day before.
          why: A high correlation makes the determinant small. Zero takes more.
        - text: A column of random numbers.
          why: It would be useless, but it cannot be made from the other columns.
  hints:
    - Look for a column that is a sum of multiples of those already there.
    - The column of ones is among those already there.

- id: matrix-6
  tier: challenge
  title: SSE for a wrong slope
  story: >-
    A line through (x̄, ȳ) with slope c has SSE(c) = Σ((y − ȳ) − c(x − x̄))². In one sample, Sxx =
    {sxx}, Sxy = {sxy} and Syy = {syy}.
  values: {sxx: 24, sxy: 60, syy: 168}
  kind: parabola
  data:
    n: 8
    sxx: 24
    sxy: 60
    syy: 168
    slope: 4.5
  questions:
    sse:
    done:
      ask: Prove that, for any data, SSE(c) = SSE(b₁) + Sxx(c − b₁)².
      model:
        - "Multiply out the square, and add over the points:"
        - $$SSE(c) = S_{yy} - 2c S_{xy} + c^2 S_{xx}$$
        - "Put Sxy = b₁Sxx, and complete the square:"
        - $$SSE(c) = S_{yy} - b_1^2 S_{xx} + S_{xx}(c - b_1)^2$$
        - At c = b₁ the last term is zero, so the first two make up SSE(b₁).
      checklist:
        - Expands SSE(c) into the three centred sums.
        - Uses b₁ = Sxy / Sxx to complete the square.
        - Shows that the part without c is SSE(b₁).
  hints:
    - Multiply out the square. Each of its three sums has a name.
  moral: This proves, with no derivatives, that b₁ is the best slope.

- id: matrix-7
  tier: standard
  title: The normal equations in NumPy
  story: >-
    For the Gentoo penguins, predict `body_mass_g` from `bill_depth_mm` and `flipper_length_mm`.
    Build the design matrix yourself, and solve the normal equations.
  kind: model
  from:
    set: penguins
    where: {species: Gentoo}
    x: [bill_depth_mm, flipper_length_mm]
    y: body_mass_g
  questions:
    b0:
      ask: Find the intercept, in grams.
      mistakes:
        slope: {measure: b1, why: This is a slope. The intercept belongs to the column of ones.}
    b1:
      ask: Find the coefficient of bill depth.
      mistakes:
        order: {measure: b2, why: The coefficients come in the same order as the columns of X.}
        alone:
          from: {x: [bill_depth_mm]}
          why: This is the slope of that predictor alone. Put both predictors into one matrix.
    b2:
      ask: Find the coefficient of flipper length.
      mistakes:
        order: {measure: b1, why: The coefficients come in the same order as the columns of X.}
        alone:
          from: {x: [flipper_length_mm]}
          measure: b1
          why: This is the slope of that predictor alone. Put both predictors into one matrix.
  code: |
    penguins = cl.load("penguins")
    gentoo = penguins[penguins.species == "Gentoo"].dropna(subset=["body_mass_g"])
    X = np.column_stack([np.ones(len(gentoo)), gentoo.bill_depth_mm, gentoo.flipper_length_mm])
    b0, b1, b2 = np.linalg.solve(X.T @ X, X.T @ gentoo.body_mass_g)
  hints:
    - Keep the rows whose `species` is `"Gentoo"`, and drop the bird that was not measured.
    - X needs three columns, and the first is all ones. `np.column_stack` puts them side by side.
    - "`np.linalg.solve(X.T @ X, X.T @ y)` returns one coefficient for each column."
  moral: The same two lines of NumPy solve a model with any number of predictors.
