# Kinds of dependence.

- id: 5.2-1
  tier: warm-up
  title: The product rule
  story: >-
    It rains on 30% of days, and the lift in a dormitory is broken on 20% of days.
    Suppose that the two are independent.
  questions:
    both:
      ask: Find the probability that a day has both rain and a broken lift.
      answer: 0.06
      decimals: 2
      rule: Under independence, P(X, Y) = P(X)P(Y).
      setup: 0.3 \times 0.2
      mistakes:
        added:
          value: 0.5
          why: You added the probabilities. Both together cannot be likelier than each alone.
        either:
          value: 0.44
          why: This is the probability of at least one of the two.
        percentage:
          value: 6
          why: This looks like a percentage. Divide it by 100, to give a share of 1.
    given:
      ask: You look out and see rain. Find the probability that the lift is broken.
      answer: 0.2
      decimals: 2
      rule: Divide the probability of both by the probability of rain.
      setup: 0.06 / 0.3
      mistakes:
        joint:
          value: 0.06
          why: This is the probability of both, before you look. Now the rain is certain.
        reversed:
          value: 0.3
          why: This is a probability of rain, and the question is about the lift.
        percentage:
          value: 20
          why: This looks like a percentage. Divide it by 100, to give a share of 1.
  hints:
    - Think of 100 days. On how many does it rain, and on how many of those is the lift broken?
  moral: >-
    Independence means that knowing one variable leaves the probabilities of the other as they were.

- id: 5.2-2
  tier: warm-up
  lecture: 2
  title: Uncorrelated, yet dependent
  story: >-
    A report finds that the correlation r between two variables is 0, which is to say that their
    covariance is 0. It concludes that they are independent.
  questions:
    done:
      ask: Explain why that does not follow, with a small counterexample of your own.
      model:
        - >-
          Covariance measures only whether Y tends to rise or fall as X grows, so a fall and a rise
          can cancel. Let X be −1, 0 or 1, each equally likely, and let Y = |X|. Then E(X) = 0 and
          E(XY) = (−1 + 0 + 1)/3 = 0, so the covariance is 0. Yet X fixes Y: P(Y = 0) is 1/3, but it
          is 1 once you know that X = 0.
      checklist:
        - Says that covariance sees only an overall rise or fall.
        - Gives an example, and shows that its covariance is 0.
        - Shows that knowing X changes some probability for Y.
  hints:
    - Look for a shape whose falling half cancels its rising half.
    - Take values of X that are symmetric about 0, and a Y that ignores the sign of X.

- id: 5.2-3
  tier: standard
  title: Equally late?
  story: >-
    A student has made 200 journeys to class. X is 0 for the tram and 1 for the bus, and Y is the
    delay: 0, 1 or 4 minutes. Treat these counts as the whole population.
  table:
    - ["", Y = 0, Y = 1, Y = 4]
    - [Tram, 20, 70, 10]
    - [Bus, 50, 30, 20]
  questions:
    tram:
      ask: Find the mean of Y for {row}.
      values: {row: Tram}
      answer: 1.1
      decimals: 2
      rule: Multiply each value of Y by its count, add, and divide by the row's total.
      setup: (0 \times 20 + 1 \times 70 + 4 \times 10) / 100
      mistakes:
        joint:
          value: 0.55
          why: >-
            You weighted by joint probabilities, out of everyone. A conditional mean uses only one
            row.
        unweighted:
          value: 1.666667
          why: This treats the values of Y as equally common. Weight each by its count.
        mean-count:
          value: 33.333333
          why: This is the mean of the counts. The values of Y are at the top of the columns.
    bus:
      ask: Find the mean of Y for {row}.
      values: {row: Bus}
      answer: 1.1
      decimals: 2
      rule: Multiply each value of Y by its count, add, and divide by the row's total.
      setup: (0 \times 50 + 1 \times 30 + 4 \times 20) / 100
      mistakes:
        joint:
          value: 0.55
          why: >-
            You weighted by joint probabilities, out of everyone. A conditional mean uses only one
            row.
        unweighted:
          value: 1.666667
          why: This treats the values of Y as equally common. Weight each by its count.
        mean-count:
          value: 33.333333
          why: This is the mean of the counts. The values of Y are at the top of the columns.
    kind:
      ask: Which is the strictest condition that holds?
      right:
        text: Mean independence of Y from X
        why: The means agree, but the bus is more often on time and more often very late.
      wrong:
        - text: Independence
          why: >-
            Independence needs the whole distribution of Y, including its spread, to be the same at
            every X. Is it?
        - text: Zero covariance
          why: This does hold, but so does something stricter. Compare the means of Y at each X.
        - text: None of the three
          why: "At least one holds. Start with the weakest: does Y rise or fall on the whole?"
  hints:
    - Take one row at a time. Compare the rows' means first, and then the rows themselves.
  moral: >-
    If you care only about the average, X tells you nothing. If you must not be 4 minutes late, it
    tells you a lot.

- id: 5.2-4
  tier: standard
  title: Three scatter plots
  story: >-
    Each plot shows a whole population, in which every point is equally likely. For each, choose the
    strictest condition that holds.
  picture:
    axes: [X, Y]
    plots:
      - x: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
        y: [1, 3, 4, 6, 7, 9, 4, 6, 1, 3]
      - x: [1, 1, 1, 3, 3, 3, 5, 5, 5]
        y: [2, 4, 8, 2, 4, 8, 2, 4, 8]
      - x: [1, 2, 2, 3, 3, 3, 4, 4, 5]
        y: [5, 3, 7, 1, 5, 9, 3, 7, 5]
  questions:
    a:
      ask: Plot A
      right:
        text: Zero covariance
        why: The mean of Y rises and then falls, and the two halves cancel exactly.
      wrong:
        - text: Independence
          why: >-
            Independence needs the whole distribution of Y, including its spread, to be the same at
            every X. Is it?
        - text: Mean independence of Y from X
          why: Mean independence needs the mean of Y to be the same at every X. Is it?
        - text: None of the three
          why: "At least one holds. Start with the weakest: does Y rise or fall on the whole?"
    b:
      ask: Plot B
      right:
        text: Independence
        why: Every X has the same three values of Y, with the same probabilities.
      wrong:
        - text: Mean independence of Y from X
          why: >-
            This does hold, but so does something stricter. Compare the distributions of Y at each
            X.
        - text: Zero covariance
          why: This does hold, but so does something stricter. Compare the means of Y at each X.
        - text: None of the three
          why: "At least one holds. Start with the weakest: does Y rise or fall on the whole?"
    c:
      ask: Plot C
      right:
        text: Mean independence of Y from X
        why: The mean of Y is 5 at every X, but the spread changes.
      wrong:
        - text: Independence
          why: >-
            Independence needs the whole distribution of Y, including its spread, to be the same at
            every X. Is it?
        - text: Zero covariance
          why: This does hold, but so does something stricter. Compare the means of Y at each X.
        - text: None of the three
          why: "At least one holds. Start with the weakest: does Y rise or fall on the whole?"
  hints:
    - Cut each plot into vertical slices, one for each value of X.
    - >-
      Are the slices identical? If not, are their centres at the same height? If not, do the
      centres' rises and falls cancel?

- id: 5.2-5
  tier: standard
  title: When the covariance is not zero
  story: >-
    An insurer knows one thing about its whole population of drivers: the covariance of age and
    yearly claims is not zero.
  questions:
    follows:
      ask: What follows?
      right:
        text: Mean claims vary with age, so the two are dependent.
        why: >-
          Independence gives mean independence, which gives zero covariance. When the weakest fails,
          all three do.
      wrong:
        - text: The two are dependent, but mean claims may be the same at every age.
          why: Suppose that the mean were the same at every age. What would the covariance be?
        - text: Nothing, because covariance says nothing about independence.
          why: >-
            A covariance of zero would not decide the question. Is the same true of one that is not
            zero?
        - text: Mean claims change along a straight line with age.
          why: A curve can have a covariance too, as long as its rises and falls do not cancel.
  hints:
    - Write the three conditions in a chain, with an arrow from each to the one that it implies.
    - If A implies B, and B is false, what do you know about A?

- id: 5.2-6
  tier: challenge
  title: Same mean, different risk
  story: >-
    Three workshops (X = 1, 2 and 3) each take Y = 1, 2 or 3 days over a repair. The lab's table
    counts their repairs.
  questions:
    lab:
      ask: >-
        Edit the counts so that every workshop averages exactly 1.5 days, and yet the time is not
        independent of the workshop.
      lab: DependenceLab
      start:
        counts: [[6, 3, 1], [3, 4, 3], [1, 3, 6]]
      example:
        counts: [[5, 5, 0], [6, 3, 1], [15, 0, 5]]
      conditions:
        shape:
          measure: same-shape
          equals: true
          why: Keep three rows and three columns, with some repairs in every row.
        same-means:
          measure: mean-independent
          equals: true
          why: The mean time still differs between the workshops.
        mean:
          measure: mean
          equals: 1.5
          why: The means agree, but they are not 1.5.
        dependent:
          measure: independent
          equals: false
          why: "The means agree, but so do the whole distributions: this table is independent."
  hints:
    - What can you change in a row without moving its mean?
    - Start with as many 1s as 2s. Turning two 2s into a 1 and a 3 keeps the mean.

- id: 5.2-7
  tier: challenge
  title: From means to covariance
  story: X and Y each take finitely many values, and E(Y | X = x) = E(Y) for every x.
  questions:
    done:
      ask: Prove that their covariance, E(XY) − E(X)E(Y), is zero.
      model:
        - "Work out E(XY) one value of X at a time. Where X = x, the factor x is a constant:"
        - $$E(XY) = \sum_x P(X = x)\, x\, E(Y \mid X = x)$$
        - "Every conditional mean equals E(Y), which therefore comes out of the sum:"
        - $$E(XY) = E(Y) \sum_x x\, P(X = x) = E(Y)\,E(X)$$
      checklist:
        - Splits E(XY) by the values of X.
        - Replaces each conditional mean by E(Y).
        - Recognises the remaining sum as E(X), and nowhere assumes independence.
  hints:
    - An overall mean is a weighted average of the means within groups. Group by X.
    - Within the group X = x, the mean of XY is x · E(Y | X = x). Weight that by P(X = x), and add.

- id: 5.2-8
  tier: standard
  title: A function for the covariance
  story: >-
    For a sample, the covariance is the sum of the products of the deviations, divided by n − 1.
    Write this formula yourself, and use it on the penguins.
  kind: line
  from: {set: penguins, x: bill_length_mm, y: bill_depth_mm}
  questions:
    covariance:
      ask: Write a function `covariance(x, y)` that returns the sample covariance of two arrays.
      takes: [x, y]
      mistakes:
        correlation:
          measure: r
          why: This is the correlation r. Do not divide by the standard deviations.
    bills:
      ask: What is the covariance of `bill_length_mm` and `bill_depth_mm`?
      measure: covariance
      mistakes:
        correlation:
          measure: r
          why: This is the correlation r. Do not divide by the standard deviations.
  code: |
    def covariance(x, y):
        products = (x - x.mean()) * (y - y.mean())
        return products.sum() / (len(x) - 1)

    penguins = cl.load("penguins")
    measured = penguins.dropna(subset=["bill_length_mm", "bill_depth_mm"])
    bills = covariance(measured.bill_length_mm, measured.bill_depth_mm)
  hints:
    - "`x - x.mean()` gives all the deviations of x at once, and `len(x)` is n."
    - >-
      Multiply the two arrays of deviations, add the products with `.sum()`, and divide by
      `(len(x) - 1)`, with the brackets.
  moral: >-
    The covariance is negative: with all species together, longer bills tend to be less deep. It is
    not zero, so none of the three conditions holds here.
