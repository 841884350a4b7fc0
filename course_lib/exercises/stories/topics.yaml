# The topics of generated problems. generators.py draws the data for each.
# An exam's answers and Moodle show the `name`. After a mistake in the sets or exercises that a topic
# `rehearses`, mixed practice leans towards it.
# In an exam, a part is worth one mark unless `marks` says more.

- id: probability
  name: probability
  rehearses: ["5.3", review-2]
  title: Conditional probabilities
  stories: tables
  closing: One case is picked at random from the table.
  questions: [joint, marginal, conditional, reverse]
  hints:
    - "Add the totals to the table. Then ask, for each probability: out of which cases?"

- id: chi-square
  name: chi-square
  rehearses: ["5.4", "5.5", review-3]
  title: The χ² test
  stories: tables
  closing: "Test H₀: the rows and the columns are independent."
  questions: [expected, chi2, df, critical, decision]
  marks: {chi2: 2}
  hints:
    - >-
      Start from the totals. What would the table look like if every column split in the same
      proportions?

- id: correlation
  name: correlation
  rehearses: ["5.7", review-4]
  title: Correlation and its test
  stories: lines
  questions: [r, t, critical, decision]
  hints:
    - Find both means, and make a table of x − x̄, y − ȳ, their squares and their product.

- id: line
  name: line
  rehearses: ["5.8", matrix, review-5]
  title: The line and a prediction
  stories: lines
  questions: [b1, b0, prediction, reach]
  marks: {b1: 2}
  hints:
    - >-
      Find both means, and make a table of x − x̄, y − ȳ, (x − x̄)² and the product. The slope comes
      first.

- id: r-squared
  name: r-squared
  rehearses: ["5.9"]
  title: R² and the analysis of variance
  stories: lines
  closing: A least-squares line of y on x is fitted.
  questions: [sst, ssr, sse, r2, f, meaning]
  hints:
    - "Everything follows from three sums of deviations: Sxx, Sxy and Syy."

- id: dummies
  name: dummies
  rehearses: ["5.10", review-6]
  title: Dummy variables
  stories: groups
  closing: The groups are coded by dummies, in a regression with an intercept.
  questions: [dummies, b0, b1, b2]
  hints:
    - The model predicts each group by its own mean. Find those means first.

- id: tool
  name: tool
  rehearses: ["5.1"]
  title: Choosing the tool
  stories: tools
  closing: Choose the tool that suits each question. A tool may suit several, or none.
  questions: [a, b, c]
  hints:
    - Find the two variables in the question. Is each one numeric or categorical?
    - A number may be only a name. Would the mean of such numbers tell you anything?

- id: scatter
  name: scatter
  rehearses: ["5.2", "5.6"]
  title: Reading scatter plots
  story: The three plots show three different samples, on one scale.
  questions: [strength, without, unseen]
  hints:
    - r measures how closely the points keep to a straight line, and its sign is that of the slope.
    - Cut a plot into upright strips. From strip to strip, compare the middle and the spread of y.

- id: residuals
  name: residuals
  rehearses: ["5.9-5", logs]
  title: Reading residual plots
  story: A line was fitted to each of three different samples. The plots show the residuals.
  questions: [a, b, c]
  hints:
    - If the line suits the data, the residuals look like noise about zero.
    - Compare the left, the middle and the right of a plot. Does the centre move, or the spread?

- id: output
  name: output
  rehearses: [slope, model]
  title: Reading a program's output
  stories: lines
  questions: [meaning, change, t, claim]
  hints:
    - >-
      The first row is about the intercept, and the second about the slope. The last two columns
      are the ends of a 95% interval.

- id: confounder
  name: confounder
  rehearses: [confounding]
  title: Confounding and cause
  stories: confounders
  closing: The table gives the correlations of three other variables with these two.
  questions: [confounder, adjusted, design]
  hints:
    - A confounder is linked to both variables. Once it is held fixed, is a slope of 0 plausible?
    - Random assignment is what shows a cause. A random sample is what speaks for a population.
