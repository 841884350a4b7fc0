# Transformations and assumptions.

- id: logs-1
  tier: warm-up
  title: Linear in what?
  story: Three of these models are linear, in the sense that regression gives the word.
  questions:
    model:
      ask: Which is not?
      right:
        text: $y = b_0 + x^{b_1}$
        why: A coefficient sits in a power, so its column cannot be made first.
      wrong:
        - text: $y = b_0 + b_1 x^3$
          why: Its graph is a curve. But could you work out a column of x³ first?
        - text: $y = b_0 + b_1 / x$
          why: Dividing by x is multiplying by 1/x, and that is a known number.
        - text: $y = b_0 + b_1 x + b_2 \sqrt{x}$
          why: x appears twice, which only gives the model one more column.
  hints:
    - Look at what is done to the coefficients, whatever is done to x.
    - Each coefficient must multiply something that can be computed from the data.

- id: logs-2
  tier: warm-up
  title: Yeast
  story: The number of yeast cells y in a flask after x hours is fitted by ln y = 5 + {b}x.
  values: {b: 0.3}
  kind: growth
  data:
    b: 0.3
    span: 4
  questions: [change, factor]
  hints:
    - Adding to ln y multiplies y. The intercept plays no part.

- id: logs-3
  tier: standard
  title: Residuals in a fan
  story: A line was fitted to 28 points. This is its residual plot.
  picture:
    axes: [x, residual]
    residuals: true
    plots:
      - x: [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7,
            7.5, 8, 8.5, 9, 9.5, 10, 10.5, 11, 11.5, 12, 12.5, 13, 13.5, 14]
        y: [-0.4, 1.8, 0.9, -3.5, -2.7, 2.2, -1.1, 4.7, -11.5, 11.6, 11.4, -11.5, -3.4, -6.2,
            -4.5, 8.4, -6.2, -10.9, 7.3, 15.6, -6.2, 3.4, -20.6, 14.1, 34.4, 9.2, -1.2, -35.1]
  questions:
    doubt:
      ask: Which result deserves the least trust?
      right:
        text: The usual prediction interval at x = 14.
        why: >-
          It assumes one spread for every x. It is too narrow on the right, and too wide on the
          left.
      wrong:
        - text: The finding that the mean of y follows a line.
          why: A wrong form shows as a bend. Does the middle of this band leave zero?
        - text: The predicted value at x = 3.
          why: Unequal spread does not bias the line, and the residuals there are small.
        - text: The value of r, as a summary of these points.
          why: Describing a sample needs no assumption about the errors.
  hints:
    - Is the trouble in the middle of the band, or in its width?
    - Which of the four uses the assumption of equal variance?

- id: logs-4
  tier: standard
  title: Bigger tanks
  story: >-
    For tanks of 5 to 100 m³, the price y in thousands of euros and the volume x are fitted by ln y
    = {a} + {b} ln x.
  values: {a: 1.2, b: 0.75}
  kind: power-law
  data:
    a: 1.2
    b: 0.75
    at: 40
  questions: [doubling, prediction]
  hints:
    - Undo the log on both sides, to get y as a power of x.
  moral: The prediction is a geometric mean. The ordinary mean price would be higher.

- id: logs-5
  tier: standard
  title: Those who spent nothing
  story: >-
    A shop wants to know how its customers' spending is associated with their age. Of 200 customers, 60 spent
    nothing last month. You were about to fit ln y.
  questions:
    plan:
      ask: Which plan is sound?
      right:
        text: Study who buys, and fit ln y to the buyers, saying so.
        why: Each of the two questions is answered on the rows that it applies to.
      wrong:
        - text: Fit ln y to the 140, and report it for all the customers.
          why: The 60 are not a random part of the sample. What have they in common?
        - text: Replace each 0 by 0.001, which is almost the same.
          why: Compare ln 0.001 with ln 0.000001. Your choice would change the line.
        - text: Take ln 0 to be 0, and keep all 200 rows.
          why: Which amount really has a log of 0? And would it in another currency?
  hints:
    - What happens to ln y as y comes down towards 0?
    - For each plan, ask whom the result describes, and what was made up.

- id: logs-6
  tier: challenge
  title: A slope without units
  story: >-
    Least squares gives ln y = a + b ln x. Both variables are then put into new units: u = kx and v
    = my, with k and m positive.
  questions:
    done:
      ask: Prove that the line of ln v on ln u keeps the slope. Find its intercept.
      model:
        - "The log of a product is a sum, so each variable gains a constant:"
        - $$\ln u = \ln x + \ln k, \qquad \ln v = \ln y + \ln m$$
        - >-
          Each mean gains the same constant, so the deviations from the means do not change. Neither
          do Sxy and Sxx, nor their ratio b.
        - "The new line passes through the new point of means. Its intercept is:"
        - $$(\overline{\ln y} + \ln m) - b(\overline{\ln x} + \ln k) = a + \ln m - b \ln k$$
      checklist:
        - Turns each change of units into an added constant.
        - Shows that the deviations, and so the slope, stay as they were.
        - Reaches a + ln m − b ln k.
  hints:
    - What is ln(kx), in terms of ln x?
    - The slope is made of deviations from means. What does a constant do to those?
  moral: So slopes of this kind can be compared between countries with different money.

- id: logs-7
  tier: standard
  title: Penguins on log scales
  story: >-
    Let x be `flipper_length_mm` and y be `body_mass_g`, for all the measured penguins. Fit two
    models, with natural logarithms.
  kind: line
  from: {set: penguins, x: flipper_length_mm, y: body_mass_g}
  questions:
    per_mm:
      ask: Find b in ln y = a + bx.
      measure: b1
      from: {log: [body_mass_g]}
      mistakes:
        no-logs: {from: {log: []}, why: This is the slope with no logs. Use `np.log` first.}
        log-x:
          from: {log: [flipper_length_mm]}
          why: You took the log of x only. This model needs the log of y.
        both-logs:
          from: {log: [flipper_length_mm, body_mass_g]}
          why: You took both logs. In this model, x stays in millimetres.
        base-10:
          value: 0.00500541979
          why: This uses logarithms to base 10. The natural logarithm is `np.log`.
    elasticity:
      ask: Find b in ln y = a + b ln x.
      measure: b1
      from: {log: [flipper_length_mm, body_mass_g]}
      mistakes:
        no-logs: {from: {log: []}, why: This is the slope with no logs. Use `np.log` first.}
        log-x:
          from: {log: [flipper_length_mm]}
          why: You took only one log. This model needs the logs of both variables.
        log-y:
          from: {log: [body_mass_g]}
          why: You took only one log. This model needs the logs of both variables.
  code: |
    penguins = cl.load("penguins").dropna(subset=["body_mass_g"])
    x = penguins.flipper_length_mm
    y = penguins.body_mass_g
    per_mm = cl.fit_line(x, np.log(y)).b1
    elasticity = cl.fit_line(np.log(x), np.log(y)).b1
  hints:
    - "`np.log` takes the natural logarithm of a whole column. `np.log10` is a different logarithm."
    - Give the logs to `cl.fit_line`, and take `.b1` from the result.
  moral: >-
    With the three species together, 1 mm more flipper is associated with about 1.2% more mass, and
    1% more flipper with about 2.3% more. Both relations still bend a little, so these are averages.
