# Dummy variables.

- id: 5.10-1
  tier: warm-up
  title: Read the equation
  story: >-
    A café models its daily customers as ŷ = 140 − 35D, where D is 1 on rainy days and 0 on dry
    ones.
  questions:
    meaning:
      ask: What does the −35 tell you?
      right:
        text: Rainy days average 35 fewer customers than dry days.
        why: "A dummy's coefficient is its group's mean minus the baseline's: 105 against 140."
      wrong:
        - text: Rainy days average 35 fewer customers than all days.
          why: The comparison is with the days on which D = 0. Are those all days?
        - text: Each extra millimetre of rain goes with 35 fewer customers.
          why: D does not measure how much rain falls. It is only ever 0 or 1.
        - text: On rainy days the café has 35 customers, on average.
          why: Put D = 1 into the equation. The coefficient is only a part of that prediction.
  hints:
    - The equation can give only two different predictions. Find both.
    - Which days does each prediction belong to, and how far apart are they?

- id: 5.10-2
  tier: warm-up
  title: Two groups, one line
  story: >-
    A student times eight journeys to the university. Let D be 1 for the bicycle and 0 for the bus.
  kind: dummies
  data:
    groups: [Bus, Bicycle]
    samples: [[34, 41, 36, 45, 39], [27, 33, 30]]
    names: [Transport, Duration]
    units: ["", min]
    baseline: 1
  questions: [b0, b1]
  hints:
    - You need no sums of squares. At each value of D, the line passes through that group's mean.

- id: 5.10-3
  tier: standard
  title: Hotel prices in three districts
  story: >-
    A travel site samples hotel prices in three districts, and fits a regression on dummies with an
    intercept.
  kind: dummies
  data:
    groups: [Centre, Seafront, Suburb]
    samples: [[88, 95, 102], [112, 124, 115, 121], [58, 66, 62]]
    names: [District, Price]
    units: ["", euros]
    baseline: 1
  questions: [dummies, b0, b1, b2]
  hints:
    - Find the three means. One of them is the intercept, and the others are measured from it.

- id: 5.10-4
  tier: standard
  title: A new baseline
  story: >-
    A phone company models monthly data use in GB by plan. With Basic as the baseline, the intercept
    is {0}, the Family dummy has the coefficient {1}, and the Student dummy {2}. It now refits the
    model with Family as the baseline.
  values: {0: 12, 1: 19, 2: 5}
  kind: dummies
  data:
    groups: [Basic, Family, Student]
    samples: [[11, 13], [29, 33], [16, 18]]
    names: [Plan, Data]
    units: ["", GB]
    baseline: 2
  show_data: false
  show_working: false
  questions:
    b0:
      setup: 12 + 19
      mistakes:
        old-coefficient:
          value: 19
          why: This is the old coefficient, a difference from Basic. Find the means first.
    b1:
    b2:
      setup: (12 + 5) - 31
      mistakes:
        old-coefficient:
          value: 5
          why: This is the old coefficient, a difference from Basic. Find the means first.
    fit:
      ask: What else changes?
      right:
        text: Neither the predictions nor R².
        why: The same three means are described from another starting point.
      wrong:
        - text: The predictions, but not R².
          why: Work out the prediction for Student from each set of coefficients.
        - text: R², but not the predictions.
          why: R² is made from the data and the predictions. Could it change on its own?
        - text: Both the predictions and R².
          why: Each group is predicted by its own mean. Does that mean depend on the coding?
  hints:
    - Recover the three group means from the old coefficients first.

- id: 5.10-5
  tier: standard
  title: Cities coded as 0, 1 and 2
  story: >-
    To save a column, an analyst codes three cities as 0, 1 and 2, and fits a line of wages on that
    code. The cities' mean wages are 30, 50 and 31 thousand, with equally many workers in each. The
    slope comes out close to zero.
  questions:
    meaning:
      ask: What has happened?
      right:
        text: The coding forces equal steps, which these means do not take.
        why: >-
          A line cannot go up by 20 and then down by 19. Two dummies would fit all three means
          exactly.
      wrong:
        - text: The fit has shown that wages differ very little between the cities.
          why: Look at the three means again. Are they close to one another?
        - text: The codes should have been 1, 2 and 3, since a 0 is not counted.
          why: Adding 1 to every x shifts the points sideways, and leaves the slope as it was.
        - text: The analyst has fallen into the dummy trap.
          why: >-
            The trap is having one column too many, so that many sets of coefficients fit equally
            well. Here there is a column too few.
  hints:
    - Plot the three means against their codes, and try to draw one line through them.
    - What does b₀ + b₁x say about the step from 0 to 1, and the step from 1 to 2?

- id: 5.10-6
  tier: challenge
  lecture: 11
  title: Four seasons
  story: "A museum wants to model its daily visitors by season: winter, spring, summer and autumn."
  kind: dummy-count
  data:
    categories: 4
  questions:
    dummies:
    done:
      ask: >-
        Define the dummies, say what each coefficient means, and explain why there is not one for
        every season.
      model:
        - >-
          Take winter as the baseline, and let D₁, D₂ and D₃ be 1 in spring, summer and autumn
          respectively, and 0 otherwise. In ŷ = b₀ + b₁D₁ + b₂D₂ + b₃D₃, b₀ is the winter mean, and
          each other coefficient is its season's mean minus the winter mean.
        - >-
          With a fourth dummy, the four would add up to 1 on every day, and so copy the intercept's
          column. You could then add any number to b₀ and take it from all four coefficients without
          changing a single prediction. No one set of coefficients would be best: this is the dummy
          trap.
      checklist:
        - Names a baseline, and defines a 0/1 variable for each other season.
        - Reads b₀ as the baseline's mean, and the rest as differences from it.
        - >-
          Shows that dummies for all the seasons add up to the intercept's column, so that the
          coefficients are not unique.
  hints:
    - If you are told that it is not spring, not summer and not autumn, what more do you need?
    - Write out a row of dummies for each season, with one for every season. Add up each row.

- id: 5.10-7
  tier: challenge
  title: The F test for three groups
  story: >-
    A farm gives each of three feeds to three lambs, chosen at random, and records the weight that
    they gain.
  kind: dummies
  data:
    groups: [Barley, Maize, Oats]
    samples: [[18, 20, 22], [23, 27, 28], [21, 22, 26]]
    names: [Feed, Gain]
    units: ["", kg]
    baseline: 1
  questions:
    f:
    meaning:
      ask: Suppose that such a test rejects H₀. What is that evidence of?
      right:
        text: At least one feed's true mean differs from another's.
        why: >-
          H₀ says that all the means are equal, or that every dummy's true coefficient is 0. F does
          not say which means differ.
      wrong:
        - text: Each feed's true mean differs from both of the others.
          why: One feed that differs from two equal ones is enough to make F large.
        - text: The baseline feed has the lowest true mean of the three.
          why: >-
            F is the same whichever feed is the baseline, so it can say nothing special about that
            one.
        - text: The gains are more variable on some feeds than on others.
          why: Despite its name, the analysis of variance compares means. It assumes equal spreads.
  hints:
    - The regression on dummies predicts each lamb by its group's mean. Split SST just as in 5.9.
  moral: >-
    For these nine lambs, F = 4.5 is below the critical value 5.14 at α = 0.05 (p = 0.064), so this
    test does not reject H₀.

- id: 5.10-8
  tier: standard
  title: Adélies on three islands
  story: >-
    Adélie penguins live on Biscoe, Dream and Torgersen. Does their mean mass differ between the
    islands? Keep only the Adélies, and regress `body_mass_g` on `island` with `smf.ols`. Make Dream
    the baseline.
  kind: dummies
  from:
    set: penguins
    where: {species: Adelie}
    x: island
    y: body_mass_g
    baseline: Dream
  questions:
    intercept:
      ask: What is the intercept, in grams?
      measure: b0
    biscoe:
      ask: What is the coefficient of the dummy for Biscoe?
      measure: b1
      mistakes:
        other-dummy:
          measure: b2
          why: This is the coefficient for Torgersen.
    p:
      ask: What is the p-value of the F test?
      mistakes:
        statistic:
          measure: f
          why: This is F itself. Its p-value is `result.f_pvalue`.
  code: |
    penguins = cl.load("penguins")
    adelie = penguins[penguins.species == "Adelie"]
    result = smf.ols("body_mass_g ~ C(island, Treatment(reference='Dream'))", adelie).fit()
    intercept = result.params.iloc[0]
    biscoe = result.params.iloc[1]
    p = result.f_pvalue
  hints:
    - In the data the species is written `"Adelie"`, with no accent.
    - The lesson chose a baseline with `C(department, Treatment(reference='B'))`. Do the same here.
    - >-
      Print `result.params` to see the coefficients. `result.params.iloc[0]` is the first of them,
      and `result.f_pvalue` is the p-value of F.
  moral: >-
    The Adélies give no evidence of a difference between the islands. Among all the penguins, those
    on Biscoe are about 1,000 g heavier, but that is because the large Gentoos live only there.
