# R² and the analysis of variance.

- id: 5.9-1
  tier: warm-up
  title: Two parts of a whole
  story: A line of wheat yield on rainfall has SST = {sst} and SSE = {sse}.
  values: {sst: 800, sse: 200}
  kind: sums
  data:
    n: 20
    sxx: 150
    sxy: 300
    syy: 800
  questions:
    ssr:
      rule: SSR = SST − SSE.
      setup: 800 - 200
      mistakes:
        added:
          value: 1000
          why: You added the two. SST is the whole, so no part can be larger.
    r2:
  hints:
    - Draw a bar of length SST, and mark the part that the line does not explain.

- id: 5.9-2
  tier: warm-up
  title: Finding r from R²
  story: The price of used cars falls with the distance driven. The least-squares line has R² = {r2}.
  values: {r2: 0.81}
  kind: sums
  data:
    n: 30
    sxx: 100
    sxy: -90
    syy: 100
    names: [x, Price]
  questions:
    r:
      ask: Find the correlation coefficient r.
      answer: -0.9
      decimals: 2
      rule: R² = r², and r has the sign of the slope.
      setup: -\sqrt{0.81}
      mistakes:
        sign:
          value: 0.9
          why:
            - The sign is wrong.
            - A square has two roots. Which way does the line slope?
        r-squared:
          value: 0.81
          why: This is R² itself. With one predictor, R² is the square of r.
        signed-r-squared:
          value: -0.81
          why: The direction is right, but this is still the size of R².
    meaning:
  hints:
    - R² has lost one piece of information about r. The story gives it back.

- id: 5.9-3
  tier: standard
  lecture: 6
  title: Fit, judge and predict
  story: >-
    A repair shop places a different number of advertisements in each of five weeks, and counts the
    calls from new customers.
  kind: line
  data:
    x: [1, 2, 3, 4, 5]
    y: [3, 4, 7, 8, 8]
    names: [Advertisements, Calls]
    at: 6
  questions: [r, b1, b0, r2, prediction, reach]
  hints:
    - One table of deviations gives Sxx, Sxy and Syy, and those three give everything else.

- id: 5.9-4
  tier: standard
  lecture: 8
  title: Explain it to a manager
  story: >-
    A line of monthly sales on shop floor area has R² = 0.4. The manager who asked for it has never
    studied statistics.
  questions:
    done:
      ask: Explain SST, SSR and SSE in plain words, and then what R² = 0.4 does and does not say.
      model:
        - >-
          Suppose that you guessed the same average sales for every shop. SST adds up the squared
          misses of those guesses. Now guess from the line instead: the squared misses that remain
          add up to SSE. The improvement, SST − SSE, is SSR.
        - >-
          R² = 0.4 says that knowing the floor area removes 40% of the squared misses. The other 60%
          comes from things that the line does not use, such as location and chance. It does not say
          that 40% of the predictions are right, or that more floor would bring more sales. Whether
          0.4 is good depends on the field and the purpose.
      checklist:
        - Describes SST as variation about the mean, and SSE as variation about the line.
        - States that SST = SSR + SSE, with SSR the explained part.
        - Reads 0.4 as 40% of the variation in sales, with 60% left over.
        - Claims no cause.
  hints:
    - "Compare two ways to guess a shop's sales: without its floor area, and with it."
    - >-
      Each way has a sum of squared misses. Which is SST, which is SSE, and what is their
      difference?

- id: 5.9-5
  tier: standard
  title: Reading a residual plot
  story: A line of stopping distance on speed has R² = {r2}. Here are its residuals.
  values: {r2: 0.97}
  picture:
    axes: [Speed (km/h), Residual (m)]
    residuals: true
    plots:
      - x: [20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130]
        y: [12.4, 6.9, -0.6, -3.1, -7.6, -7.1, -9.6, -6.1, -4.6, 0.9, 4.4, 13.9]
  questions:
    verdict:
      ask: What do you conclude?
      right:
        text: The relation is curved, so a line is the wrong form.
        why: >-
          The line is too low at both ends and too high in the middle. At higher speeds it could
          predict a distance that is dangerously short.
      wrong:
        - text: The line is the right form, since R² is so close to 1.
          why: >-
            R² says how small SSE is compared with SST. It does not show whether the residuals have
            a pattern.
        - text: The line is the right form, since the residuals average 0.
          why: Least-squares residuals always average 0, however poor the line.
        - text: The spread grows with speed, in the shape of a fan.
          why: >-
            In a fan, points lie both above and below zero at the same x, further and further apart.
            Do these?
  hints:
    - If the form is right, the residuals look like noise about zero.
    - Read off their signs from left to right. Could you guess the next one?

- id: 5.9-6
  tier: standard
  title: The ANOVA table
  story: >-
    A supermarket notes how many checkouts are open, and the mean wait, on six evenings. A
    least-squares line of y on x is fitted.
  kind: line
  data:
    x: [1, 2, 3, 5, 6, 7]
    y: [15, 10, 13, 7, 9, 6]
    names: [Checkouts open, Wait]
    units: ["", min]
  questions:
    sst:
    ssr:
      decimals: 2
    sse:
      decimals: 2
    r2:
    f:
  hints:
    - "You need no residuals: Sxx, Sxy and Syy are enough."

- id: 5.9-7
  tier: challenge
  lecture: 10
  title: Why R² is r²
  story: A least-squares line has one predictor and an intercept. Neither x nor y is constant.
  questions:
    done:
      ask: Prove that R² = r².
      model:
        - >-
          The line passes through (x̄, ȳ), so ŷᵢ − ȳ = b₁(xᵢ − x̄). Square, add, and use b₁ = Sxy /
          Sxx:
        - $$SSR = b_1^2\, S_{xx} = \frac{S_{xy}^2}{S_{xx}}$$
        - "SST is Syy by definition, so:"
        - $$R^2 = \frac{SSR}{SST} = \frac{S_{xy}^2}{S_{xx}\, S_{yy}} = r^2$$
      checklist:
        - Writes ŷ − ȳ in terms of x − x̄.
        - Reaches SSR = b₁²Sxx, and substitutes for b₁.
        - Recognises SST as Syy, and the result as the square of r.
  hints:
    - Aim to write both SSR and SST with Sxx, Sxy and Syy alone.
    - Start from ŷ − ȳ = b₁(x − x̄). Square both sides, and add over the points.

- id: 5.9-8
  tier: challenge
  title: High R², wrong form
  story: A colleague says that an R² above 0.9 proves a relation to be straight.
  questions:
    lab:
      ask: >-
        Show that this is false, with at least seven points on a clear bend: R² between 0.9 and
        0.97, and residuals that change sign just twice from left to right.
      start:
        x: [1, 2, 3, 4, 5, 6, 7]
        y: [2, 1, 5, 3, 7, 4, 8]
      example:
        x: [1, 2, 3, 4, 5, 6, 7]
        y: [1, 1.3, 2, 3, 4.5, 6.5, 9]
      conditions:
        seven-points:
          measure: n-with-own-x
          at_least: 7
          why: Use at least seven points, each with its own x.
        bend:
          measure: sign-changes
          equals: 2
          why: >-
            The points do not yet form one bend: both ends should lie on one side of the line, and
            the middle on the other.
        r2:
          measure: r2
          at_least: 0.9
          at_most: 0.97
          why: >-
            That is a bend, but R² is not between 0.9 and 0.97. A deeper bend lowers it, and a
            steeper climb raises it.
  hints:
    - A curve that keeps rising is never far from a line.
    - Start almost flat, and make each step up a little larger than the last.

- id: 5.9-9
  tier: standard
  title: The sums of squares for the Gentoos
  story: >-
    Fit a line of body mass on flipper length to the Gentoo penguins that have both measurements.
    Take only the predictions from `cl.fit_line`, and compute the rest from the definitions.
  kind: line
  from:
    set: penguins
    where: {species: Gentoo}
    x: flipper_length_mm
    y: body_mass_g
  questions:
    sse:
      ask: What is the residual sum of squares, SSE?
      mistakes: &adelie
        adelie:
          from: {where: {species: Adelie}}
          why: This comes from the Adélies' line. Select the Gentoo rows.
    r2:
      ask: What is R²?
      mistakes: *adelie
    f:
      ask: What is F?
      mistakes: *adelie
  code: |
    penguins = cl.load("penguins")
    gentoo = penguins[penguins.species == "Gentoo"].dropna(subset=["body_mass_g"])
    x, y = gentoo.flipper_length_mm, gentoo.body_mass_g
    y_hat = cl.fit_line(x, y).predict(x)
    sse = ((y - y_hat) ** 2).sum()
    ssr = ((y_hat - y.mean()) ** 2).sum()
    r2 = ssr / (ssr + sse)
    f = ssr / (sse / (len(y) - 2))
  hints:
    - >-
      Choose the Gentoo rows as the lesson chose the Adélies. One bird was not measured:
      `.dropna(subset=["body_mass_g"])` removes it.
    - "`cl.fit_line(x, y).predict(x)` gives ŷ for every bird. Find SSE and SSR from it."
    - F = MSR / MSE, and SSE has n − 2 degrees of freedom. `len(y)` gives n.
  moral: >-
    The line explains about half of the variation among the Gentoos, against 22% among the Adélies.
    Before you trust F, look at the residual plot too.
