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
  title: A roof in the sun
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
    A trial gives plots different doses of fertiliser. Its software reports r = {r} and p = {p}, and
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
    - Believe the plot before the summary.
    - Recall the three kinds of independence. Which is the only one that r can speak of?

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
    This is Simpson's paradox. The ward is a lurking variable: one has the graver cases, who get
    more exercise and also stay longer.
