# The topics of generated problems. generators.py draws the data for each.

- id: probability
  title: Conditional probabilities
  stories: tables
  closing: One case is picked at random from the table.
  questions: [joint, marginal, conditional, reverse]
  hints:
    - "Add the totals to the table. Then ask, for each probability: out of which cases?"

- id: chi-square
  title: The χ² test
  stories: tables
  closing: "Test H₀: the rows and the columns are independent."
  questions: [expected, chi2, df, critical, decision]
  hints:
    - >-
      Start from the totals. What would the table look like if every column split in the same
      proportions?

- id: correlation
  title: Correlation and its test
  stories: lines
  questions: [r, t, critical, decision]
  hints:
    - Find both means, and make a table of x − x̄, y − ȳ, their squares and their product.

- id: line
  title: The line and a prediction
  stories: lines
  questions: [b1, b0, prediction, reach]
  hints:
    - >-
      Find both means, and make a table of x − x̄, y − ȳ, (x − x̄)² and the product. The slope comes
      first.

- id: r-squared
  title: R² and the analysis of variance
  stories: lines
  closing: A least-squares line of y on x is fitted.
  questions: [sst, ssr, sse, r2, f, meaning]
  hints:
    - "Everything follows from three sums of deviations: Sxx, Sxy and Syy."

- id: dummies
  title: Dummy variables
  stories: groups
  closing: The groups are coded by dummies, in a regression with an intercept.
  questions: [dummies, b0, b1, b2]
  hints:
    - The model predicts each group by its own mean. Find those means first.
