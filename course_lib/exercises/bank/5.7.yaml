# The correlation coefficient.

- id: 5.7-1
  tier: warm-up
  lecture: 4
  title: Height and weight
  story: In a sample of adults, the correlation between height and weight is r = 0.8.
  questions:
    meaning:
      ask: How should that be read?
      right:
        text: "A strong positive relation: taller people tend to be heavier."
        why: >-
          The sign gives the direction, and 0.8 is strong on the usual scale. It is a tendency, with
          exceptions.
      wrong:
        - text: Each extra centimetre goes with about 0.8 kg more weight.
          why: >-
            r has no units, so it cannot be kilograms for each centimetre. It would be the same in
            inches and pounds.
        - text: For 80% of the people, weight can be worked out from height.
          why: r is not a share of the people. It describes how the whole cloud lies about a line.
        - text: A weak positive relation, since r is clearly less than 1.
          why: Real measurements almost never reach 1. Look again at the rough scale for |r|.
    share:
      ask: >-
        The square of r is the share of the variation in weight that a line on height explains. Find
        it.
      answer: 0.64
      decimals: 2
      setup: 0.8^2
      mistakes:
        r:
          value: 0.8
          why: This is r itself, which is not a share of anything.
        unexplained:
          value: 0.36
          why: This is the share that the line leaves unexplained.
        percentage:
          value: 64
          why: This looks like a percentage. Divide it by 100, to give a share of 1.
  hints:
    - Read the sign and the size of r separately. Does r have units?
  moral: >-
    Even a strong correlation leaves much unexplained: here, 36%. Lesson 5.9 shows why r² is the
    explained share.

- id: 5.7-2
  tier: warm-up
  title: Judge r by eye
  story: The two plots share one scale. Do not calculate.
  picture:
    axes: [x, y]
    plots:
      - x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
        y: [14, 31, 8, 26, 44, 17, 33, 52, 24, 39, 58, 36]
      - x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
        y: [38, 37, 37, 34, 34, 33, 30, 31, 28, 27, 27, 24]
  questions:
    a:
      ask: What is r in plot A?
      right:
        text: 0.61
        why: >-
          The sign gives the direction. The size is near 1 when the scatter about the line is small,
          compared with the whole spread of y.
      wrong:
        - text: -0.61
          why: "Check the direction: does y rise or fall as x grows?"
        - text: 0.98
          why: The points are more scattered than that.
        - text: -0.98
          why: Look again at both the direction and the scatter.
    b:
      ask: What is r in plot B?
      right:
        text: -0.98
        why: >-
          The sign gives the direction. The size is near 1 when the scatter about the line is small,
          compared with the whole spread of y.
      wrong:
        - text: 0.98
          why: "Check the direction: does y rise or fall as x grows?"
        - text: -0.61
          why: >-
            The line falls slowly, but the scatter about it is very small compared with that fall.
        - text: 0.61
          why: Look again at both the direction and the scatter.
  hints:
    - Decide the sign first, and then the size.
    - >-
      For the size, compare two heights in each plot: the scatter about the line, and the whole
      spread of y.
  moral: >-
    Here the steeper cloud has the weaker correlation, because it scatters far more. With the same
    scatter, it would have the stronger one.

- id: 5.7-3
  tier: standard
  title: Sleep and typing errors
  story: Five volunteers report how long they slept, and then take a typing test.
  values: {sxy: -43, sxx: 30, syy: 70}
  kind: line
  data:
    x: [4, 5, 7, 8, 11]
    y: [13, 9, 10, 6, 2]
    names: [Sleep, Errors]
    units: [hours, ""]
  questions: [covariance, r]
  hints:
    - >-
      Find both means, and make a table of x − x̄, y − ȳ, their squares and their product. Which
      sign do you expect?
  moral: >-
    A table of deviations gives the centred sums directly: Sxy = {sxy}, Sxx = {sxx} and Syy = {syy}.
    The raw sums give n times as much.

- id: 5.7-4
  tier: standard
  title: New units
  story: >-
    For forty towns, the correlation between altitude in metres and mean temperature is r = −0.6. A
    colleague converts the altitudes to kilometres, and also swaps the axes.
  questions:
    result:
      ask: What happens to r, and to the size of the covariance?
      right:
        text: r stays as it was; the covariance shrinks.
        why: >-
          The covariance carries the units, and shrinks 1,000 times. In r the units cancel, and
          swapping x and y changes nothing.
      wrong:
        - text: Both r and the covariance shrink.
          why: >-
            The top of r's fraction does shrink. What happens to the standard deviation underneath?
        - text: r changes its sign; the covariance shrinks.
          why: >-
            Swap the factors in (x − x̄)(y − ȳ). Does the product change? High towns are still the
            cold ones.
        - text: Both r and the covariance stay as they were.
          why: One of the two is measured in metres × degrees, so it must change.
  hints:
    - Write down the units of the covariance, and then those of r.
    - r = cov / (s_x · s_y). Divide every x by 1,000, and follow each of the three parts.

- id: 5.7-5
  tier: standard
  title: Could it be chance?
  story: >-
    In a random sample of {n} employees, the correlation between commuting time and days off sick is
    r = {r}. The plot shows an oval cloud with no outliers.
  values: {n: 27, r: 0.3}
  kind: sums
  data:
    n: 27
    sxx: 100
    sxy: 30
    syy: 100
  questions: [t, critical, decision]
  hints:
    - >-
      Even when ρ = 0, a sample's r is rarely 0. The test asks whether this r is large for a sample
      of this size.
  moral: >-
    This does not show that ρ = 0. The same r from 100 employees would give t = 3.11, and H₀ would
    be rejected.

- id: 5.7-6
  tier: challenge
  title: One point against six
  story: These six points have a correlation close to −1.
  questions:
    lab:
      ask: >-
        Add one point that brings r above +0.5, while the other six still have r below −0.9. For
        more room, drop your point at the edge of the picture, and the axes will grow.
      start:
        x: [1, 2, 3, 4, 5, 6]
        y: [6, 5.5, 4, 3.5, 2, 1.5]
      example:
        x: [1, 2, 3, 4, 5, 6, 20]
        y: [6, 5.5, 4, 3.5, 2, 1.5, 20]
      conditions:
        seven-points:
          measure: n
          equals: 7
          why: "There should be seven points: the six, and one of yours."
        positive:
          measure: r
          above: 0.5
          why: r is not yet above 0.5. Where would one point's rectangle be large and positive?
        rest:
          measure: least-r-without-one
          below: -0.9
          why: >-
            r is high enough, but no six of the points have r below −0.9. Leave the first six as
            they were.
  hints:
    - Each point adds (x − x̄)(y − ȳ) to Sxy. Where is that product positive?
    - The product is an area, so it grows quickly. Go a long way up and to the right.
  moral: >-
    One point can count for more than all the others together. Never report r without looking at the
    plot.

- id: 5.7-7
  tier: challenge
  lecture: 12
  title: Significant, so causal?
  story: >-
    Across 300 fires, the number of firefighters sent and the cost of the damage have r = 0.7, with
    p < 0.001. A politician proposes to send fewer firefighters.
  questions:
    done:
      ask: >-
        Explain why significance proves no cause. Then give a spurious correlation of your own, name
        its lurking variable, and say how you would check it.
      model:
        - >-
          A small p says only that chance is a poor explanation of r. It does not choose among the
          others: X affects Y, Y affects X, or something else affects both. Here the size of the
          fire brings both more firefighters and more damage. More data would make p even smaller,
          but would not support the proposal.
        - >-
          Likewise, children with larger shoes read better, because both grow with age; among
          children of one age the correlation is much weaker. To show a cause, assign X at random,
          so that no third factor can go with it.
      checklist:
        - Says that the test gives evidence only against chance.
        - Names the size of the fire as the lurking variable.
        - Gives a new example, with a third factor that affects both variables.
        - "Suggests a check: hold that factor fixed, or run an experiment."
  hints:
    - What exactly does H₀ say? Does its opposite mention a cause?
    - What decides how many firefighters are sent? Would it affect the damage too?

- id: 5.7-8
  tier: challenge
  title: Why r lies between −1 and 1
  story: >-
    Rescale the deviations: u = (x − x̄) / √Sxx and v = (y − ȳ) / √Syy. Neither x nor y is constant.
  questions:
    done:
      ask: Prove that −1 ≤ r ≤ 1, and say when r is exactly 1 or −1.
      model:
        - "By their definitions Σu² = Σv² = 1 and Σuv = r. A sum of squares cannot be negative, so:"
        - $$0 \le \sum (u - v)^2 = 2 - 2r, \qquad 0 \le \sum (u + v)^2 = 2 + 2r$$
        - >-
          The first gives r ≤ 1, and the second r ≥ −1. Equality needs v = u at every point, or v =
          −u at every point: the points then lie on one straight line.
      checklist:
        - Shows that Σu² = Σv² = 1 and Σuv = r.
        - Gets each bound from a sum of squares.
        - Links equality to all the points lying on a line.
  hints:
    - Work out Σu², Σv² and Σuv.
    - Expand Σ(u − v)². What sign must it have? Then try Σ(u + v)².

- id: 5.7-9
  tier: standard
  title: Your own function for r
  story: >-
    In the crime data, `hs_grad` is the percentage of people who finished high school, and `murder`
    is the murder rate. Measure their correlation with a function of your own.
  kind: line
  from:
    set: crime
    x: hs_grad
    y: murder
  questions:
    correlation:
      ask: >-
        Write a function `correlation(x, y)` that returns r for two NumPy arrays. Build it from the
        three centred sums.
      measure: r
      takes: [x, y]
    r_all:
      ask: Use it on all 51 rows.
      measure: r
      mistakes:
        outlier-dropped:
          from: {without: {state: District of Columbia}}
          why: This is r for the 50 states. Here, keep the District of Columbia.
    r_states:
      ask: Use it on the 50 states, without the District of Columbia.
      measure: r
      from: {without: {state: District of Columbia}}
  code: |
    def correlation(x, y):
        dx = x - x.mean()
        dy = y - y.mean()
        return (dx * dy).sum() / np.sqrt((dx**2).sum() * (dy**2).sum())

    crime = cl.load("crime")
    states = crime[crime.state != "District of Columbia"]
    r_all = correlation(crime.hs_grad, crime.murder)
    r_states = correlation(states.hs_grad, states.murder)
  hints:
    - Follow the code for the apple trees, and end the function with `return`.
    - Your function also works on two columns of a table, such as `crime.hs_grad` and `crime.murder`.
    - '`crime[crime.state != "District of Columbia"]` leaves out that row.'
  moral: >-
    In the lesson, this row made a correlation stronger. Here it makes one weaker, because it lies
    far from the line that the states follow.
