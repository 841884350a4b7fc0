# Least squares.

- id: 5.8-1
  tier: warm-up
  title: Say it in words
  story: >-
    For flats of 30 to 90 m², the least-squares line of monthly rent in euros on floor area is ŷ =
    120 + 7x.
  questions:
    slope:
      ask: What does the 7 mean?
      right:
        text: Flats 1 m² larger cost 7 euros more, on average.
        why: A slope compares the mean of y at values of x that are one unit apart.
      wrong:
        - text: A flat costs 7 euros for each of its square metres.
          why: >-
            Then 50 m² would cost 350 euros. What does the line give? A slope is about differences.
        - text: Adding 1 m² to any flat will raise its rent by 7 euros.
          why: >-
            The line compares different flats, on average. It makes no promise about altering one.
        - text: Flats that cost 1 euro more are 7 m² larger, on average.
          why: x and y have changed places. The slope is in units of y for each unit of x.
    intercept:
      ask: What does the 120 mean?
      right:
        text: It sets the line's height, and describes no real flat.
        why: "It is ŷ at x = 0, far outside the data: an extrapolation."
      wrong:
        - text: It is the rent of the cheapest flat in the sample.
          why: The smallest flat has 30 m². What does the line give there?
        - text: It is the average rent of the flats in the sample.
          why: The line reaches ȳ at x̄. At which x does it reach 120?
        - text: It is a fixed charge that every landlord adds to the rent.
          why: That is a story about x = 0. How near to 0 do the data come?
  hints:
    - Work out ŷ for 50 m² and for 51 m², and then for 0 m².
    - The line describes averages, and only between 30 and 90 m².

- id: 5.8-2
  tier: warm-up
  title: From the sums
  story: >-
    A pizzeria records the size of {n} orders (x, pizzas) and the time to deliver each (y, minutes).
    It finds x̄ = {x}, ȳ = {y}, Sxx = {sxx}, Sxy = {sxy} and Syy = {syy}.
  values: {n: 12, x: 6, y: 32, sxx: 40, sxy: 100, syy: 390}
  kind: sums
  data:
    n: 12
    sxx: 40
    sxy: 100
    syy: 390
    means: [6, 32]
  questions:
    b1:
      mistakes:
        upside-down: {value: 0.4, why: This is Sxx / Sxy. The slope has Sxy on top.}
    b0:
  hints:
    - The slope comes first, and needs only two of the three sums.

- id: 5.8-3
  tier: standard
  title: Second-hand bicycles
  story: Five bicycles of the same model are for sale.
  kind: line
  data:
    x: [1, 2, 4, 6, 7]
    y: [46, 44, 31, 29, 20]
    names: [Age, Price]
    units: [years, tens of euros]
    at: 6
  questions: [b1, b0, prediction, residual]
  hints:
    - >-
      Sketch the points, so that you know what slope to expect. Then make a table of deviations from
      the means.
  moral: A positive residual means that the bicycle is expensive for its age.

- id: 5.8-4
  tier: standard
  lecture: 7
  title: Through the point of means
  story: A least-squares line has an intercept, so b₀ = ȳ − b₁x̄.
  questions:
    done:
      ask: Prove that the line passes through (x̄, ȳ). Deduce that its residuals add up to zero.
      model:
        - "Put x̄ into the line:"
        - $$b_0 + b_1 \bar x = (\bar y - b_1 \bar x) + b_1 \bar x = \bar y$$
        - "Then add up the residuals, using Σy = nȳ and Σx = nx̄:"
        - $$\sum (y_i - b_0 - b_1 x_i) = n(\bar y - b_0 - b_1 \bar x) = 0$$
      checklist:
        - Evaluates the line at x̄, for any data and not for one example.
        - Substitutes the formula for b₀, and gets ȳ.
        - Turns the sum of the residuals into means.
  hints:
    - A line passes through a point if putting in its x gives its y.
    - Write b₀ + b₁x̄, and replace b₀. For the residuals, remember that Σy = nȳ.

- id: 5.8-5
  tier: standard
  title: Predicting x from y
  story: >-
    The line of exam mark on coursework mark is ŷ = 20 + 0.5x, with r = 0.5. One student's
    coursework mark has been lost, and you are to estimate it from the exam mark.
  questions:
    method:
      ask: Which method gives the smallest sum of squared residuals?
      right:
        text: Fit a new line, with coursework as the response.
        why: Its slope is Sxy / Syy, here 0.5 and not 2. The two lines coincide only when |r| = 1.
      wrong:
        - text: Solve the equation for x, which gives x = 2y − 40.
          why: >-
            That is the same line, chosen to make the residuals in the exam mark small. In which
            variable are your residuals now?
        - text: Put the exam mark in place of x in the same equation.
          why: >-
            The equation expects a coursework mark. Its intercept and slope were found for that job
            alone.
        - text: Multiply the exam mark by the correlation, r = 0.5.
          why: >-
            r links deviations from the means, measured in standard deviations. It does not convert
            raw marks.
  hints:
    - In which direction are the misses measured when y is fitted on x?
    - >-
      Least squares treats the two variables differently: it minimises residuals in the one that is
      predicted.

- id: 5.8-6
  tier: standard
  title: Which point is influential?
  story: "Two of these points stand apart from the rest: (5, 19) and (20, 4)."
  picture:
    axes: [x, y]
    plots:
      - x: [1, 2, 3, 4, 5, 5, 6, 7, 8, 9, 20]
        y: [3, 5, 5, 7, 8, 19, 9, 11, 11, 13, 4]
  questions:
    point:
      ask: Removing which of them would change the slope more?
      values: {all: 0.01, rest: "1.20"}
      right:
        text: (20, 4), because its x is far from the others.
        why: It is far from x̄. With it the slope is {all}; without it, {rest}.
      wrong:
        - text: (5, 19), because it has the largest residual.
          why: >-
            A point near x̄ lifts the whole line, but tilts it very little. And a point that tilts the
            line hides its own residual.
        - text: Both alike, because every point counts once.
          why: Each point enters Sxy multiplied by its x − x̄, so they do not count alike.
  hints:
    - The line turns about (x̄, ȳ). Which point is further from there, horizontally?
    - Cover each of the two points in turn, and lay a ruler through what is left.

- id: 5.8-7
  tier: challenge
  lecture: 9
  title: Where the formulas come from
  story: >-
    Least squares chooses b₀ and b₁ to make SSE = Σ(y − b₀ − b₁x)² as small as it can be. The x are
    not all equal.
  questions:
    done:
      ask: Derive the formulas for b₀ and b₁ from the partial derivatives of SSE.
      model:
        - "At a minimum both partial derivatives are zero. These are the normal equations:"
        - $$-2\sum (y_i - b_0 - b_1 x_i) = 0$$
        - $$-2\sum x_i (y_i - b_0 - b_1 x_i) = 0$$
        - "Dividing the first by −2n gives b₀ = ȳ − b₁x̄. Put that into the second:"
        - $$\sum x_i (y_i - \bar y) = b_1 \sum x_i (x_i - \bar x)$$
        - >-
          Deviations add up to zero, so the leading xᵢ on each side may be replaced by xᵢ − x̄. That
          leaves Sxy = b₁Sxx, and b₁ = Sxy / Sxx.
        - >-
          It is a minimum: any other line differs from this one by some dᵢ = a + cxᵢ. The normal
          equations make Σeᵢdᵢ = 0, so its sum of squares is SSE + Σdᵢ², which is larger.
      checklist:
        - Differentiates with respect to b₀ and b₁, with the data held fixed.
        - Gets b₀ from the first equation, and substitutes it in the second.
        - Reaches Sxy / Sxx, noting that Sxx is not zero.
        - Says why this is a minimum.
  hints:
    - The unknowns are b₀ and b₁; the x and y are constants. Use the chain rule on each square.
    - Solve the equation from b₀ first. In the other, use Σx(y − ȳ) = Σ(x − x̄)(y − ȳ).

- id: 5.8-8
  tier: challenge
  title: A line that touches nothing
  story: These four points lie exactly on ŷ = 2 + 0.5x.
  questions:
    lab:
      ask: >-
        Move every point at least 0.5 above or below the line, yet keep the least-squares line: b₀
        within 0.2 of 2, and b₁ within 0.05 of 0.5.
      start:
        x: [0, 2, 4, 6]
        y: [2, 3, 4, 5]
      example:
        x: [0, 2, 4, 6]
        y: [3, 2, 3, 6]
      conditions:
        four-points:
          measure: n
          at_least: 4
          why: Keep at least four points.
        off-the-line:
          measure: least-gap-from-start
          above: 0.499
          why: Some point is still within 0.5 of the line ŷ = 2 + 0.5x.
        slope:
          measure: b1
          above: 0.4499
          below: 0.5501
          why: The line has tilted. The moves on the left and on the right must balance.
        intercept:
          measure: b0
          above: 1.799
          below: 2.201
          why: The slope is right, but the line has shifted. The moves up and down must cancel.
  hints:
    - Your moves will be the residuals. Which two conditions do residuals always meet?
    - >-
      They must add up to zero, and show no trend in x. Treat the two outer points alike, and the
      two inner points alike.
  moral: >-
    Any residuals with Σe = 0 and Σxe = 0 leave the line where it is. So very different data can
    share one line.

- id: 5.8-9
  tier: standard
  title: A prediction from the formulas
  story: >-
    Turn the formulas for b₁ and b₀ into a function, and use it on the Gentoo penguins
    (`"Gentoo"`). One of them was not measured, so drop that row first.
  kind: line
  from:
    set: penguins
    where: {species: Gentoo}
    x: flipper_length_mm
    y: body_mass_g
    at: 220
  questions:
    predict:
      ask: >-
        Write `predict(x, y, at)`. It fits the least-squares line to the NumPy arrays `x` and `y`,
        and returns ŷ at the value `at`. Use no ready-made fitting function.
      measure: prediction
      takes: [x, y, at]
    grams:
      ask: Predict the body mass of a Gentoo whose flipper is 220 mm long.
      measure: prediction
      mistakes:
        adelie:
          from: {where: {species: Adelie}}
          why: This comes from the Adélies' line. Select the Gentoo rows.
  code: |
    def predict(x, y, at):
        dx = x - x.mean()
        b1 = (dx * (y - y.mean())).sum() / (dx**2).sum()
        b0 = y.mean() - b1 * x.mean()
        return b0 + b1 * at

    penguins = cl.load("penguins")
    gentoo = penguins[penguins.species == "Gentoo"].dropna(subset=["body_mass_g"])
    grams = predict(gentoo.flipper_length_mm, gentoo.body_mass_g, 220)
  hints:
    - The section "The same line in Python" has the lines for `b1` and `b0`.
    - Select the rows as the lesson selects the Adélies. Then add `.dropna(subset=["body_mass_g"])`.
