# Confounding.

- id: confounding-1
  tier: warm-up
  title: Firefighters and damage
  story: In a city's records, the fires that had more firefighters also had more damage.
  questions:
    confounder:
      ask: Which variable is most likely to be a confounder?
      right:
        text: The size of the fire when it was reported.
        why: A larger fire brings more firefighters, and it also does more damage.
      wrong:
        - text: The amount that the insurance company paid.
          why: That is a result of the damage. A confounder must act on both variables.
        - text: The amount of water that the firefighters used.
          why: That comes after the firefighters arrive. Can it decide how many are first sent?
        - text: The number of fires in the records.
          why: That is the size of the sample. It does not differ from one fire to another.
  hints:
    - A confounder has an arrow to each of the two variables.
    - What is already true before anyone decides how many firefighters to send?

- id: confounding-2
  tier: warm-up
  title: Which study shows a cause?
  story: A university wants to know whether a new app improves its students' exam scores.
  questions:
    study:
      ask: Which study can best show whether the app is a cause?
      right:
        text: For each of 200 volunteers, a coin decides who gets the app.
        why: Nothing about a student can act on the coin, so there is no confounder.
      wrong:
        - text: A random sample of 2,000 students is asked who uses the app.
          why: Chance chose who was asked. But who chose whether to use the app?
        - text: All the users are compared with all the others, with age held fixed.
          why: That removes one confounder. What about the wish to do well?
        - text: The first 100 volunteers get the app, and the last 100 do not.
          why: Those who volunteer first may differ from the others in many ways.
  hints:
    - In each study, ask who or what decides that a student uses the app.
    - Random sampling and random assignment allow different conclusions.

- id: confounding-3
  tier: standard
  title: Six students and a tutor
  story: Three beginners and three advanced students took some lessons with a tutor, and then a test.
  table:
    - [Level, Lessons taken, Score]
    - [advanced, 0, 74]
    - [advanced, 1, 76]
    - [advanced, 2, 78]
    - [beginner, 4, 50]
    - [beginner, 5, 54]
    - [beginner, 6, 58]
  questions:
    crude:
      ask: Find the crude slope of score on lessons.
      answer: -4.285714
      decimals: 2
      rule: The crude slope is Sxy/Sxx, with deviations from the means of all the rows.
      setup: \frac{S_{xy}}{S_{xx}} = \frac{-120}{28}
      mistakes:
        adjusted: {value: 3, why: This holds the level fixed. The crude slope ignores the level.}
        group-means: {value: -5.5, why: This line joins the two groups' means. Use all six points.}
        sign: {value: 4.286, why: "Check the sign. Do the students with more lessons score higher?"}
    adjusted:
      ask: Find the slope with the level held fixed.
      answer: 3
      decimals: 2
      rule: Find Sxy and Sxx inside each slice. Divide the total of Sxy by the total of Sxx.
      setup: \frac{S_{xy,1} + S_{xy,2}}{S_{xx,1} + S_{xx,2}} = \frac{4 + 8}{2 + 2}
      mistakes:
        one-slice: {value: 2, why: This is the slope of the advanced students alone.}
        other-slice: {value: 4, why: This is the slope of the beginners alone.}
        added: {value: 6, why: You added the two slopes. Add the sums first and then divide.}
        crude: {value: -4.286, why: This is the crude slope. Use each level's own means.}
  hints:
    - For all six students, the means are 3 lessons and 65 points.
  moral: >-
    Slice 1, the advanced students, has Sxy = 4 and Sxx = 2. Slice 2, the beginners, has Sxy = 8 and
    Sxx = 2. The beginners took more lessons and scored less, so the crude slope has the opposite sign.

- id: confounding-4
  tier: standard
  title: Ice cream and swimmers in trouble
  story: >-
    A beach records each day's ice creams sold (x, in hundreds), its temperature (z, in °C), and the
    number of swimmers who need help (y). Least squares gives ŷ = −6 + {b1}x + {b2}z. The slope of z
    on x is 3.
  values: {b1: 0.1, b2: 0.4}
  questions:
    crude:
      ask: Find the crude slope of y on x.
      answer: 1.3
      decimals: 2
      rule: The crude slope is b₁ + b₂d, where d is the slope of z on x.
      setup: 0.1 + 0.4 \times 3
      mistakes:
        adjusted: {value: 0.1, why: This is the slope with the temperature held fixed.}
        only-the-gap: {value: 1.2, why: This is the part that comes from z. Add b₁.}
        added: {value: 0.5, why: "One more unit of x comes with 3 more units of z, and not 1."}
        exchanged: {value: 0.7, why: "Multiply d by the coefficient of z, and not that of x."}
        subtracted: {value: -1.1, why: "Hot days raise both x and y. So is the crude slope lower?"}
    meaning:
      ask: What does b₁ compare?
      right:
        text: Days with the same temperature, whose sales differ by 100.
        why: The other predictor in the equation is held fixed.
      wrong:
        - text: Any days whose sales differ by 100.
          why: Such days usually differ in temperature too. Which slope includes that?
        - text: One day, before and after we sell 100 more ice creams.
          why: That would be an effect. Could another confounder remain, such as the weekend?
  hints:
    - A day with 100 more sales is also warmer, on average. By how much?

- id: confounding-5
  tier: standard
  title: Running and the heart
  story: >-
    In a large experiment, people are assigned at random to run every week or not. At the end, the
    runners weigh less than the others, and have lower blood pressure. With the final weight held
    fixed, the two groups have almost the same blood pressure.
  questions:
    conclusion:
      ask: What is the best conclusion?
      right:
        text: Running lowers blood pressure, perhaps by lowering weight.
        why: The final weight is a result of running. Holding it fixed hides a part of the effect.
      wrong:
        - text: Weight is a confounder, so running has no effect.
          why: A confounder acts on X. Could a person's weight act on the random assignment?
        - text: The random assignment failed, since the groups differ in weight.
          why: The groups should be alike at the start. When was this weight measured?
        - text: Nothing about cause, because other variables were not held fixed.
          why: Which variables can be confounders when chance alone decides X?
  hints:
    - Draw the arrows between running, final weight and blood pressure.
    - Does the arrow go from weight to running, or from running to weight?

- id: confounding-6
  tier: standard
  title: Deep bills and heavy birds
  story: >-
    Are penguins with deeper bills heavier? Find three slopes of `body_mass_g` on `bill_depth_mm`.
    Use only the birds whose sex is known, so that all three describe the same birds.
  kind: model
  from:
    set: penguins
    where: {sex: [female, male]}
    x: [bill_depth_mm]
    y: body_mass_g
  questions:
    crude:
      ask: Find the crude slope.
      measure: b1
      mistakes:
        intercept: {measure: b0, why: This is the intercept. Take the coefficient of the bill's depth.}
    by_species:
      ask: Find the slope with species held fixed.
      measure: b1
      from: {x: [bill_depth_mm, species]}
      mistakes:
        crude:
          from: {x: [bill_depth_mm]}
          why: This is the crude slope. Add `species` to the formula.
        one-species:
          from: {where: {sex: [female, male], species: Adelie}}
          why: This is the slope of the Adélies alone. Use all three species in one model.
    by_both:
      ask: Find the slope with both species and sex held fixed.
      measure: b1
      from: {x: [bill_depth_mm, species, sex]}
      mistakes:
        no-species:
          from: {x: [bill_depth_mm, sex]}
          why: This holds only sex fixed. Keep `species` in the formula too.
        no-sex:
          from: {x: [bill_depth_mm, species]}
          why: This holds only species fixed. Add `sex` to the formula.
  code: |
    birds = cl.load("penguins").dropna(subset=["sex"])
    formula = "body_mass_g ~ bill_depth_mm"
    crude = cl.fit_model(formula, birds).coef["bill_depth_mm"]
    by_species = cl.fit_model(formula + " + species", birds).coef["bill_depth_mm"]
    by_both = cl.fit_model(formula + " + species + sex", birds).coef["bill_depth_mm"]
  hints:
    - '`dropna(subset=["sex"])` keeps the birds whose sex is known.'
    - Each variable that you add to the formula with `+` is held fixed.
  moral: Gentoos are heavy and have shallow bills, so the crude slope is negative.

- id: confounding-7
  tier: challenge
  title: From the adjusted slope to the crude slope
  story: >-
    Least squares gives y = b₀ + b₁x + b₂z + e. As in every least-squares fit with an intercept, the
    residuals e have mean 0 and are uncorrelated with each predictor.
  questions:
    done:
      ask: Prove that the slope of y on x alone is b₁ + b₂d, where d is the slope of z on x.
      model:
        - "Take the mean of the equation, and subtract it from the equation itself:"
        - $$y - \bar y = b_1 (x - \bar x) + b_2 (z - \bar z) + e$$
        - >-
          Multiply by x − x̄, and add over all the rows. The last sum is 0, because e is uncorrelated
          with x:
        - $$S_{xy} = b_1 S_{xx} + b_2 S_{xz}$$
        - "Divide by Sxx. The left side is the crude slope, and the last fraction is d:"
        - $$\frac{S_{xy}}{S_{xx}} = b_1 + b_2 \frac{S_{xz}}{S_{xx}}$$
      checklist:
        - Writes the equation in deviations from the means.
        - Says why the sum with the residuals is 0.
        - Recognises Sxz/Sxx as the slope of z on x.
  hints:
    - The crude slope is Sxy/Sxx. Write y − ȳ with the help of the long equation.
    - What is Σ(x − x̄)e?
  moral: Random assignment makes d zero on average, for every z that was fixed before it.
