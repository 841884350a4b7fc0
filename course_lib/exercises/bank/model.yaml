# Several predictors, and checking a model.

- id: model-1
  tier: warm-up
  title: Two used cars
  story: >-
    A model of the price of a used car, in euros, is ŷ = 21,000 − 900x₁ − 40x₂. Here x₁ is the age
    in years, and x₂ is the distance driven, in thousands of km.
  questions:
    meaning:
      ask: What does the coefficient −900 say?
      right:
        text: Of two cars driven equally far, the one a year older is predicted to cost 900 less.
        why: A coefficient compares rows that are alike in the other predictors.
      wrong:
        - text: Among all the cars, those that are a year older cost 900 less on average.
          why: That is the slope of age alone. Older cars have usually been driven farther too.
        - text: Your own car will lose 900 of its value during the next year of driving.
          why: Does x₂ stay fixed while you drive? Also, the model compares different cars.
        - text: Age matters over twenty times as much as distance, since 900 is over 20 × 40.
          why: The two have different units. What would −40 become for distance in km?
    gap:
      ask: >-
        One car is 2 years older than another, and has been driven 30 thousand km farther. How much
        lower is its predicted price?
      answer: 3000
      decimals: 0
      rule: Multiply each difference by its own coefficient, and add.
      setup: 900 \cdot 2 + 40 \cdot 30
      mistakes:
        age-only: {value: 1800, why: This is the part for age. The distance differs too.}
        distance-only: {value: 1200, why: This is the part for distance. The age differs too.}
        sign: {value: -3000, why: 'The question asks how much lower, so give a positive number.'}
        price: {value: 18000, why: This is a predicted price. The intercept cancels in a difference.}
  hints:
    - Write ŷ for each of two cars, and subtract one from the other.

- id: model-2
  tier: warm-up
  title: Eight predictors for 21 shops
  story: A model of the sales of 21 shops has an intercept and 8 predictors. Its R² is 0.55.
  questions:
    adjusted:
      ask: Find adjusted R².
      answer: 0.25
      decimals: 2
      rule: Adjusted R² = 1 − (1 − R²)(n − 1)/(n − k), where k counts the intercept too.
      setup: 1 - (1 - 0.55) \cdot \frac{21 - 1}{21 - 9}
      mistakes:
        no-intercept: {value: 0.3077, why: You used k = 8. The intercept is a coefficient too.}
        unexplained: {value: 0.75, why: This is the share that is not explained. Take it from 1.}
        upside-down: {value: 0.73, why: "The fraction is n − 1 over n − k, so the result is below R²."}
  hints:
    - Count the coefficients first. How many degrees of freedom are left for SSE?
  moral: Eight columns of random numbers would give R² = 8/20 = 0.4 on average.

- id: model-3
  tier: standard
  title: Leverage and Cook's distance by hand
  story: >-
    A line is fitted to 10 points, with x̄ = 6, Sxx = 90 and s = 2. The point at x = 12 has the
    residual e = 3.
  questions:
    leverage:
      ask: Find the leverage h of that point.
      answer: 0.5
      decimals: 2
      rule: h = 1/n + (x − x̄)²/Sxx.
      setup: \frac{1}{10} + \frac{(12 - 6)^2}{90}
      mistakes:
        no-first-term: {value: 0.4, why: "Add 1/n. Even a point at x̄ has some leverage."}
        unsquared: {value: 0.1667, why: Square the distance from x̄.}
        uncentred: {value: 1.7, why: "Measure x from x̄, and not from 0. A leverage is at most 1."}
    cook:
      ask: Find its Cook's distance.
      answer: 2.25
      decimals: 2
      rule: D = (z²/k) · h/(1 − h), where z² = e²/(s²(1 − h)).
      setup: \frac{3^2}{2^2 \cdot (1 - 0.5)} \cdot \frac{1}{2} \cdot \frac{0.5}{1 - 0.5}
      mistakes:
        one-coefficient: {value: 4.5, why: "Divide z² by k = 2, for the slope and the intercept."}
        plain-residual: {value: 1.125, why: "You used z = e/s. Divide by √(1 − h) as well."}
        unsquared: {value: 1.0607, why: "The formula has z², and you used z."}
  hints:
    - Find h first, then the standardised residual z, and then D.

- id: model-4
  tier: standard
  title: One very large hospital
  story: >-
    A model of the costs of 60 hospitals gives p = 0.003 for the number of nurses. The largest
    hospital has Cook's distance 3.1, and its figures are correct. Without it, p = 0.4.
  questions:
    report:
      ask: What should the report say?
      right:
        text: Both results, and that the evidence depends on one hospital.
        why: The reader can then judge how much the finding is worth.
      wrong:
        - text: Only p = 0.003, because a correct row must always be kept.
          why: You may keep the row. But would a reader guess that 59 rows show no clear association?
        - text: Only p = 0.4, because a row with a distance above 1 is an error.
          why: Cook's distance measures influence. These figures were checked, and are correct.
        - text: Only the result of the fit that has the higher adjusted R².
          why: The two fits use different rows, so their R² are shares of different totals.
  hints:
    - What would you want to know, if you had to act on this report?

- id: model-5
  tier: standard
  title: Left foot and right foot
  story: >-
    A model predicts height from the lengths of the left foot and the right foot. These two
    predictors have r = 0.98. The F test gives p < 0.001, but both t tests give p above 0.2.
  questions:
    vif:
      ask: Find the variance inflation factor of each predictor.
      answer: 25.2525
      decimals: 1
      rule: VIF = 1/(1 − R²). With only one other predictor, R² = r².
      setup: \frac{1}{1 - 0.98^2}
      mistakes:
        unsquared: {value: 50, why: "You used r. The formula needs R², which is r² here."}
        root: {value: 5.0252, why: "This is √VIF, the factor for the standard error."}
    meaning:
      ask: What do the three tests show?
      right:
        text: Foot length predicts height, but a second foot adds little to the first.
        why: Each t test asks what one foot adds when the other is already in the model.
      wrong:
        - text: Neither foot predicts height, so both should leave the model.
          why: Then why is F significant? Think of what each t test holds fixed.
        - text: The tests disagree, so there must be a mistake in the data.
          why: They ask different questions. F tests the two coefficients together.
        - text: The model's predictions of height are five times less precise.
          why: That factor applies to single coefficients. Predictions for ordinary people hardly change.
  hints:
    - What is R² when one predictor is fitted on just one other?

- id: model-6
  tier: standard
  title: Violent crime, with and without one row
  story: >-
    Use the crime data to fit `violent ~ poverty + urban`. Then find the row with the largest Cook's
    distance, and fit the model again without that row.
  kind: model
  from:
    set: crime
    x: [poverty, urban]
    y: violent
  questions:
    with_row:
      ask: Find the coefficient of `urban` with all 51 rows.
      measure: b2
      mistakes:
        poverty: {measure: b1, why: This is the coefficient of `poverty`.}
        murder:
          from: {y: murder}
          why: This is for the murder rate. The response here is `violent`.
    without_row:
      ask: Find the coefficient of `urban` without that row.
      measure: b2
      from:
        without: {state: District of Columbia}
      mistakes:
        poverty: {measure: b1, why: This is the coefficient of `poverty`.}
        murder:
          from: {y: murder}
          why: This is for the murder rate. The response here is `violent`.
  code: |
    crime = cl.load("crime").set_index("state")
    model = cl.fit_model("violent ~ poverty + urban", crime)
    with_row = model.coef["urban"]

    row = model.cooks_distance.idxmax()
    rest = cl.fit_model("violent ~ poverty + urban", crime.drop(row))
    without_row = rest.coef["urban"]
  hints:
    - '`model.coef["urban"]` is one coefficient, and `model.cooks_distance` has a value for each row.'
    - "`.idxmax()` gives the name of the row with the largest value, and `crime.drop(name)` leaves it out."
  moral: >-
    That row's distance is 0.97, so the summary gives no warning. Still, the coefficient falls by
    30% without it. The limit of 1 is only a rough rule.

- id: model-7
  tier: challenge
  title: The sum of the leverages
  story: A line with an intercept is fitted to n points. Each has h = 1/n + (x − x̄)²/Sxx.
  questions:
    done:
      ask: >-
        Prove that the leverages add up to 2. Then show that raising one point's y by 1 raises its
        fitted value by h.
      model:
        - "The first terms add up to 1, and the squares add up to Sxx:"
        - $$\sum h_i = n \cdot \frac{1}{n} + \frac{S_{xx}}{S_{xx}} = 2$$
        - >-
          Now raise yᵢ by 1. The mean ȳ rises by 1/n. Since Sxy = Σ(x − x̄)y, it changes by xᵢ − x̄,
          and the slope changes by (xᵢ − x̄)/Sxx.
        - "The fitted value is ȳ + b₁(xᵢ − x̄), so it rises by:"
        - $$\frac{1}{n} + \frac{x_i - \bar x}{S_{xx}} \cdot (x_i - \bar x) = h_i$$
      checklist:
        - Uses Σ(x − x̄)² = Sxx to reach 2.
        - Finds the change in ȳ, and the change in the slope.
        - Puts both changes into ŷ = ȳ + b₁(x − x̄).
  hints:
    - Add up the two terms of h separately.
    - Write the line as ŷ = ȳ + b₁(x − x̄). Which of its parts depend on the y that you raise?
