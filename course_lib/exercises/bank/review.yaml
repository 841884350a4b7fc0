# A mixed set, in which choosing the method is part of the question.

- id: review-1
  tier: warm-up
  title: Which tool?
  story: >-
    A streaming service knows each customer's plan (coded 1, 2 or 3) and whether they cancelled
    (coded 0 or 1). It asks whether the two are related.
  questions:
    tool:
      ask: Which analysis suits the question?
      right:
        text: A χ² test on the table of counts
        why: Both variables are categories, whatever their codes look like.
      wrong:
        - text: A t test of the correlation
          why: >-
            r would change if the plans were numbered in another order. Are the codes measurements?
        - text: A line of cancelling on plan
          why: A line would force equal steps from plan 1 to 2 and from 2 to 3.
        - text: A comparison of the mean plan codes
          why: What would a mean plan of 1.8 be? Decide the type of each variable first.
  hints:
    - The types of the two variables choose the tool.
    - Replace each code with a word. Has any information been lost?

- id: review-2
  tier: warm-up
  title: Late payers
  story: A credit union sorts last year's loans.
  kind: probabilities
  data:
    counts: [[27, 63], [33, 277]]
    names: [Kind of loan, Time of repayment]
    rows: [First loan, Repeat loan]
    columns: [Late, On time]
    cell: [1, 1]
  questions:
    conditional:
      ask: What share of first loans were repaid late?
    reverse:
      ask: What share of the late loans were first loans?
  hints:
    - In each question, the words after “share of” name the denominator.

- id: review-3
  tier: standard
  title: Helmets
  story: >-
    Observers at a junction note, for cyclists picked at random, whether the bicycle is hired and
    whether its rider wears a helmet. Are the two associated?
  kind: chi-square
  data:
    counts: [[38, 22], [32, 48]]
    names: [Bicycle ownership, Helmet use]
    rows: [Own bicycle, Hired bicycle]
    columns: [Helmet, No helmet]
  questions: [chi2, critical, decision, v]
  hints:
    - "Two categorical variables: compare the counts with those that independence would give."

- id: review-4
  tier: standard
  title: Bees and blossom
  story: >-
    A beekeeper samples six hives at different distances from an orchard, and weighs the honey from
    each. Is the amount of honey related to the distance?
  kind: line
  data:
    x: [1, 2, 4, 5, 8, 10]
    y: [31, 24, 27, 19, 20, 11]
    names: [Distance to the orchard, Honey]
    units: [hundreds of metres, kg]
  questions: [r, t, critical, decision]
  hints:
    - "Two numeric variables: sketch them, and then find Sxx, Sxy and Syy."

- id: review-5
  tier: standard
  title: Solar panels
  story: >-
    A household records the sunshine and the output of its solar panels on five spring days. It
    wants a forecast for a long day in June.
  kind: line
  data:
    x: [2, 4, 5, 6, 8]
    y: [9, 11, 17, 16, 22]
    names: [Sunshine, Output]
    units: [hours, kWh]
    at: 14
  questions: [b1, b0, r2, prediction, reach]
  hints:
    - One table of deviations serves for all four numbers.

- id: review-6
  tier: standard
  title: Three ways to ask for help
  story: >-
    A help desk samples the time that it takes to solve a request, and fits a regression on dummies
    with an intercept.
  kind: dummies
  data:
    groups: [Chat, Email, Phone]
    samples: [[9, 14, 13], [25, 31, 28, 32], [6, 9, 6]]
    names: [Channel, Time to solve]
    units: ["", min]
    baseline: 1
  questions: [dummies, b0, b1, b2]
  hints:
    - "A categorical X with a numeric Y: begin with the group means."

- id: review-7
  tier: challenge
  title: No effect?
  story: >-
    A trial gives fields different doses of fertiliser. Its software reports r = {r} and p = {p}, and
    the draft report says: “Yield is independent of the dose.”
  values: {r: "0.00", p: "1.00"}
  picture:
    axes: [Dose (kg), Yield (kg)]
    plots:
      - x: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
        y: [20, 34, 43, 53, 55, 59, 57, 51, 45, 32, 21]
  questions:
    verdict:
      ask: What should the report say?
      right:
        text: Yield depends strongly on the dose, but not along a line.
        why: >-
          The rise and the fall cancel in r. The test of ρ = 0 looks for a straight-line trend, and
          for nothing else.
      wrong:
        - text: The draft is right, since p is far above any usual α.
          why: A large p proves no H₀, and this H₀ is only that ρ = 0. What does the plot show?
        - text: A larger trial is needed before any pattern can be seen.
          why: >-
            More points of the same shape would give the same r. Is the sample too small, or the
            measure unsuitable?
        - text: Mean yield is the same at every dose; only the spread changes.
          why: Compare the yield at a dose of 0 with the yield at a dose of 5.
  hints:
    - Look at the plot first, and at the numbers second.
    - Recall the three kinds of “no relation” in 5.2. Which one does r = 0 show?

- id: review-8
  tier: challenge
  title: Build a paradox
  story: >-
    In each of two hospital wards, patients who do more exercise go home sooner. With the wards
    pooled, more exercise goes with a longer stay.
  questions:
    lab:
      ask: >-
        Make such data, with exercise as x, the stay as y, and one ward on each side of x = 5. Give
        each ward at least three points, with r below −0.8 in each and above +0.5 overall.
      start:
        x: [1, 2, 3, 6, 7, 8]
        y: [8, 7, 6, 4, 3, 2]
      example:
        x: [1, 2, 3, 6, 7, 8]
        y: [3, 2, 1, 9, 8, 7]
      conditions:
        two-groups:
          measure: fewest-x-on-a-side
          split: 5
          at_least: 3
          why: Each side of x = 5 needs at least three points with different x.
        within:
          measure: greatest-r-on-a-side
          split: 5
          below: -0.8
          why: On at least one side, r is not below −0.8.
        pooled:
          measure: r
          above: 0.5
          why: Each group falls, as it should, but r for all the points is not above 0.5.
  hints:
    - Moving a whole group leaves its own r alone.
    - Keep each group's shape, and lift the right-hand one well above the other.
  moral: >-
    This is Simpson's paradox. The ward is a lurking variable: one has the more serious cases, who get
    more exercise and also stay longer.

# A whole analysis, in four steps.

- id: review-9
  tier: standard
  title: Step 1, choose the rows and look
  story: >-
    Keep the Gentoo penguins that have both a bill depth and a body mass. Draw the scatter plot of
    body mass against bill depth, and look for a curve or an outlier. Then measure the relation.
  kind: line
  from:
    set: penguins
    where: {species: Gentoo}
    x: bill_depth_mm
    y: body_mass_g
  questions:
    n:
      ask: How many birds do you have?
    r:
      ask: Find the correlation coefficient r.
      mistakes:
        length: &length
          from: {x: bill_length_mm}
          why: This uses the length of the bill. The question asks about its depth.
  code: |
    penguins = cl.load("penguins")
    gentoo = penguins[penguins.species == "Gentoo"]
    gentoo = gentoo.dropna(subset=["bill_depth_mm", "body_mass_g"])
    gentoo.plot.scatter(x="bill_depth_mm", y="body_mass_g")
    n = len(gentoo)
    r = stats.pearsonr(gentoo.bill_depth_mm, gentoo.body_mass_g).statistic
  hints:
    - >-
      First choose the rows whose `species` is `"Gentoo"`. Then drop the incomplete rows with
      `dropna(subset=[...])`, naming the two columns.
    - >-
      `gentoo.plot.scatter(x="bill_depth_mm", y="body_mass_g")` draws the plot, and
      `stats.pearsonr(x, y).statistic` is r.
  moral: >-
    The cloud rises, and is roughly straight. One bird, of 6,300 g, lies well above the rest, but
    it hardly changes r or the line. So r is a fair summary, and a line is worth fitting.

- id: review-10
  tier: standard
  title: Step 2, fit the line and check it
  story: >-
    Fit the line of body mass on bill depth to the birds of step 1. Plot its residuals against bill
    depth, and look for a bend or a fan.
  kind: line
  from:
    set: penguins
    where: {species: Gentoo}
    x: bill_depth_mm
    y: body_mass_g
    at: 16
  questions:
    b1:
      ask: Find the slope, in grams per millimetre.
      mistakes:
        length: *length
    r2:
      ask: What share of the variation in body mass does the line explain?
    prediction:
      ask: Predict the mass, in grams, of a Gentoo whose bill is 16 mm deep.
  code: |
    penguins = cl.load("penguins")
    gentoo = penguins[penguins.species == "Gentoo"].dropna(subset=["body_mass_g"])
    line = stats.linregress(gentoo.bill_depth_mm, gentoo.body_mass_g)
    b0, b1, r2 = line.intercept, line.slope, line.rvalue**2
    prediction = b0 + b1 * 16
    gentoo["residual"] = gentoo.body_mass_g - (b0 + b1 * gentoo.bill_depth_mm)
    gentoo.plot.scatter(x="bill_depth_mm", y="residual")
  hints:
    - >-
      `line = stats.linregress(x, y)` has the parts `line.slope`, `line.intercept` and `line.rvalue`.
      The last one is r.
    - >-
      A residual is y − (b₀ + b₁x). Python works this out for a whole column at once. Keep it as
      `gentoo["residual"]`, and plot it as in step 1.
  moral: >-
    The residuals form a band of nearly even width. Most of the few deepest bills lie below the line,
    so trust it less at that end. A depth of 16 mm lies well inside the data.

- id: review-11
  tier: challenge
  title: Step 3, look for a third variable
  story: >-
    Male penguins are larger than females, in the bill and in the body. So a part of the slope of
    step 2 may come from mixing the two sexes. Fit the same line to each sex separately.
  kind: line
  from:
    set: penguins
    x: bill_depth_mm
    y: body_mass_g
  questions:
    female_slope:
      ask: Find the slope among the female Gentoos.
      measure: b1
      from: {where: {species: Gentoo, sex: female}}
      mistakes:
        both-sexes: &both-sexes
          from: {where: {species: Gentoo}}
          why: This is the slope of step 2, with both sexes together.
        other-sex:
          from: {where: {species: Gentoo, sex: male}}
          why: This is the slope of the males.
        all-species:
          from: {where: {sex: female}}
          why: &all-species This uses all three species. Start from the Gentoos.
    male_slope:
      ask: Find the slope among the male Gentoos.
      measure: b1
      from: {where: {species: Gentoo, sex: male}}
      mistakes:
        both-sexes: *both-sexes
        other-sex:
          from: {where: {species: Gentoo, sex: female}}
          why: This is the slope of the females.
        unknown-sex:
          from: {where: {species: Gentoo}, without: {sex: female}}
          why: This counts the birds of unknown sex as males. Choose the males by `== "male"`.
        all-species:
          from: {where: {sex: male}}
          why: *all-species
    gap:
      ask: >-
        By how many grams is the mean mass of the males above that of the females? This is the slope
        on a dummy for males.
      kind: dummies
      measure: b1
      from: {x: sex, where: {species: Gentoo}}
  code: |
    penguins = cl.load("penguins")
    gentoo = penguins[penguins.species == "Gentoo"]
    females = gentoo[gentoo.sex == "female"]
    males = gentoo[gentoo.sex == "male"]
    female_slope = stats.linregress(females.bill_depth_mm, females.body_mass_g).slope
    male_slope = stats.linregress(males.bill_depth_mm, males.body_mass_g).slope
    gap = males.body_mass_g.mean() - females.body_mass_g.mean()
  hints:
    - >-
      `gentoo[gentoo.sex == "female"]` keeps the females. The sex of a few birds is not known, so
      choose the males by `== "male"` too.
    - Fit each part as in step 2. For the gap, subtract one mean of `body_mass_g` from the other.
  moral: >-
    Within each sex, the line is much flatter than for all the birds together. Much of the steep
    slope is the difference between males and females.

- id: review-12
  tier: challenge
  title: Step 4, report what you found
  story: >-
    The biologist asks for a short answer. Use your results from steps 1 to 3. These penguins were
    observed at their nests near one station in Antarctica, and nobody changed their bills.
  questions:
    claim:
      ask: Which sentence do your results support?
      right:
        text: Bill depth helps to predict mass, in large part because it reveals the bird's sex.
        why: The slope is steep for all the birds together, and much flatter within each sex.
      wrong:
        - text: A bill that grew 1 mm deeper would add the slope of step 2 to the bird's mass.
          why: >-
            That is a claim of cause. The line compares different birds, and many of them differ in
            sex too.
        - text: Bill depth is useless for predicting mass, since sex is a third variable.
          why: >-
            A third variable changes the explanation, but the prediction still works. Look again at
            R² in step 2.
        - text: Of two females, the one with a bill 1 mm deeper is heavier by the slope of step 2.
          why: Which of your three slopes compares a female with a female?
    report:
      ask: Write the report, in four or five sentences.
      model:
        - >-
          Among 123 Gentoo penguins, a bill that is 1 mm deeper is associated with about 369 g more
          body mass. The relation is roughly straight, and the line explains 52% of the variation in
          mass. A prediction is typically wrong by about 350 g. One more bird had no measurements.
        - >-
          Much of this is a difference between the sexes: the slope is only 194 g per mm among
          females, and 107 among males (four birds of unknown sex are left out). So bill depth gives
          a rough estimate of mass, but these data show no cause. The line applies to Gentoos like
          these, with bills from 13.1 to 17.3 mm deep.
      checklist:
        - Says which birds were used, and how many.
        - Gives the slope with its units, and says how close the relation is.
        - Reports the slopes within each sex.
        - Says “is associated with”, and limits the claim to birds like these.
  hints:
    - "Answer in this order: which data, what form, how close, what else could explain it."
    - Someone who has not seen your code should understand every number, so give its unit.
