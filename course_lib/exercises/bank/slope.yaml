# How sure is the line?

- id: slope-1
  tier: warm-up
  title: What a standard error measures
  story: >-
    In a random sample of 40 flats, the line of monthly rent on floor area has a slope of 7 euros per
    m². The standard error of the slope is 0.5.
  questions:
    meaning:
      ask: What does the 0.5 estimate?
      right:
        text: How much the slope would vary among samples of 40 flats.
        why: It estimates the SD of the histogram of slopes that many such samples would give.
      wrong:
        - text: How far the rent of one flat typically is from the line.
          why: That is s, which is measured in euros. The standard error is in euros per m².
        - text: How much the price of one m² varies among the 40 flats.
          why: The slope belongs to the whole sample, and not to one flat. What would change it?
        - text: The largest possible distance from 7 to the true slope.
          why: It is a typical distance. In the lab, about a third of the slopes are further away.
  hints:
    - In the first lab, which number was the SE close to?

- id: slope-2
  tier: warm-up
  title: Reading an interval
  story: >-
    For a random sample of 15 shops, the slope of sales on advertising has a 95% confidence interval
    from −0.4 to 3.2.
  questions:
    level:
      ask: What does the 95% mean?
      right:
        text: About 95% of such samples give an interval that covers the true slope.
        why: The true slope is fixed. The interval changes from sample to sample, and usually covers.
      wrong:
        - text: About 95% of the shops have a slope between −0.4 and 3.2.
          why: The interval is about one number, the slope of the true line. It does not describe shops.
        - text: About 95% of such samples give a slope between −0.4 and 3.2.
          why: >-
            Other samples' slopes are centred on the true slope. This interval is centred on our own
            slope, which may be far from it.
    zero:
      ask: The interval contains 0. What follows?
      right:
        text: The true slope may be 0, but it may also be as large as 3.
        why: The test does not reject β₁ = 0 at α = 0.05. The data are too few to say more.
      wrong:
        - text: The true slope is 0, so sales are not related to advertising.
          why: The interval contains 0, but it contains 1, 2 and 3 as well.
        - text: The true slope is positive, as most of the interval is above 0.
          why: At this level, the data rule out no value inside the interval, and some are negative.
  hints:
    - Think of the lab's picture of intervals. What moved from sample to sample, and what stayed?

- id: slope-3
  tier: standard
  title: An interval by hand
  story: >-
    For 12 randomly chosen orders, the line of delivery time on the number of pizzas has b₁ = 2.5,
    with SSE = 140 and Sxx = 40. Find t* in a table, or with `stats.t.ppf`.
  questions:
    s:
      ask: Find s, the estimate of the errors' standard deviation.
      answer: 3.74166
      decimals: 2
      rule: s = √(SSE / (n − 2)).
      setup: \sqrt{140 / 10}
      mistakes:
        n: {value: 3.41565, why: You divided SSE by n. The line has two fitted coefficients.}
        n-1: {value: 3.56753, why: You divided SSE by n − 1. The line has two fitted coefficients.}
        no-root: {value: 14, why: This is the variance. Take its square root.}
    se:
      ask: Find the standard error of the slope.
      answer: 0.59161
      decimals: 2
      rule: SE = s / √Sxx.
      setup: 3.7417 / \sqrt{40}
      mistakes:
        no-root: {value: 0.09354, why: You divided s by Sxx. Divide by its square root.}
        n: {value: 0.54006, why: This comes from dividing SSE by n. Correct s first.}
        n-1: {value: 0.56408, why: This comes from dividing SSE by n − 1. Correct s first.}
        variance: {value: 2.21359, why: You used s² in place of s. Take its square root first.}
        of-a-mean:
          value: 1.08012
          why: This is s / √n, as for a mean. A slope also depends on how widely x is spread.
    high:
      ask: Find the upper limit of the 95% confidence interval for the slope.
      answer: 3.81818
      decimals: 1
      rule: Add t* times SE to b₁, where t* has n − 2 degrees of freedom.
      setup: 2.5 + 2.228 \times 0.5916
      mistakes:
        one-se: {value: 3.09161, why: You added one standard error. Multiply it by t* first.}
        normal:
          value: 3.65955
          why: You used about 2 in place of t*. With 10 degrees of freedom, t* is larger.
        one-sided:
          value: 3.57227
          why: This t* leaves 5% in one tail. A 95% interval leaves 2.5% in each.
        margin: {value: 1.31818, why: This is the distance from b₁ to each limit. Add it to b₁.}
        lower: {value: 1.18182, why: This is the lower limit.}
  hints:
    - Each answer is used in the next one.

- id: slope-4
  tier: standard
  title: Which interval?
  story: >-
    A line predicts the price of a used bicycle from its age. At 4 years, one 95% interval is 310 to
    350 euros, and the other is 190 to 470 euros.
  questions:
    mine:
      ask: You are selling one bicycle, 4 years old. Which range should you expect its price in?
      right:
        text: From 190 to 470, the prediction interval.
        why: One price differs from the mean price by its own error, so it needs the wider interval.
      wrong:
        - text: From 310 to 350, the prediction interval.
          why: A prediction interval includes one bicycle's own error. Can it be the narrower one?
        - text: From 310 to 350, the interval for the mean.
          why: That interval is about the mean of all such bicycles. Most single prices are outside it.
    more:
      ask: What would happen with a hundred times as much data?
      right:
        text: Only the narrow interval would become much shorter.
        why: The line would be known almost exactly, but bicycles would differ as much as before.
      wrong:
        - text: Both intervals would become about ten times shorter.
          why: More data tell us where the line is. Do they move single prices closer to it?
        - text: Both would keep their length, and cover more often.
          why: The level stays at 95%. It is the length that depends on the amount of data.
  hints:
    - Ask whether the question is about a mean or about one individual.
    - In the two formulas, which terms become smaller as n grows?

- id: slope-5
  tier: standard
  title: Making a resample
  story: You have the height and the weight of 50 people, and want a bootstrap interval for the slope.
  questions:
    resample:
      ask: How do you make one resample?
      right:
        text: Draw 50 people with replacement, each with their own height and weight.
        why: This imitates taking a new sample of 50, and it keeps each pair together.
      wrong:
        - text: Draw 50 people without replacement, each with their own height and weight.
          why: You would get the same 50 people in another order. Would the slope change?
        - text: Draw 50 heights with replacement, and then 50 weights separately.
          why: That breaks the pairs, as a shuffle does. The slopes would be centred on 0.
        - text: Draw 500 people with replacement, each with their own height and weight.
          why: Slopes from 500 points vary less than slopes from 50. The interval would be too short.
  hints:
    - A resample should be as much like a new sample as possible.

- id: slope-6
  tier: standard
  title: The slope of the Gentoos
  story: >-
    Is the slope of body mass on flipper length the same for Gentoos (`"Gentoo"`) as for Adélies?
    Compare their intervals. One Gentoo was not measured, so n = 123.
  kind: line
  from:
    set: penguins
    where: {species: Gentoo}
    x: flipper_length_mm
    y: body_mass_g
  questions:
    standard_error:
      ask: >-
        Write `standard_error(x, y)`, which returns the standard error of the slope for two NumPy
        arrays. You may take the residuals from `cl.fit_line`.
      measure: se_b1
      takes: [x, y]
      mistakes:
        s: {measure: s, why: This is s. Divide it by the square root of Sxx.}
    low:
      ask: Find the lower limit of the 95% interval for the Gentoos' slope.
      mistakes:
        upper: {measure: high, why: This is the upper limit.}
        adelie:
          from: {where: {species: Adelie}}
          why: This is for the Adélies. Fit a new line to the Gentoos.
    high:
      ask: Find the upper limit.
      mistakes:
        lower: {measure: low, why: This is the lower limit.}
        adelie:
          from: {where: {species: Adelie}}
          why: This is for the Adélies. Fit a new line to the Gentoos.
  code: |
    def standard_error(x, y):
        sse = (cl.fit_line(x, y).residuals ** 2).sum()
        s = np.sqrt(sse / (len(x) - 2))
        return s / np.sqrt(((x - x.mean()) ** 2).sum())

    penguins = cl.load("penguins")
    gentoo = penguins[penguins.species == "Gentoo"]
    low, high = cl.fit_line(gentoo.flipper_length_mm, gentoo.body_mass_g).slope_interval()
  hints:
    - Find SSE, then s, then Sxx. For s, divide SSE by n − 2.
    - A fitted line has the method `slope_interval()`, which returns both limits.
  moral: >-
    The Gentoos' interval lies wholly above the Adélies'. That is good evidence that their true slope
    is larger.

- id: slope-7
  tier: challenge
  title: Planning a larger study
  story: >-
    A first study with 20 points gave a slope with SE = 1.2. You want SE = 0.4. The noise will stay
    the same, and the true line is straight.
  questions:
    points:
      ask: About how many points do you need, if x is spread as before?
      answer: 180
      decimals: 0
      rule: Sxx grows in proportion to n, so SE falls in proportion to 1 / √n.
      setup: 20 \times (1.2 / 0.4)^2
      mistakes:
        unsquared: {value: 60, why: Three times the points divide SE only by √3.}
        extra: {value: 160, why: This is the number of extra points. Give the total.}
    wider:
      ask: About how many do you need, if you also double the range of x?
      answer: 45
      decimals: 0
      rule: Twice the range makes Sxx four times as large.
      setup: 180 / 2^2
      mistakes:
        unsquared: {value: 90, why: The deviations of x are squared in Sxx.}
    done:
      ask: >-
        Prove that b₁ has the variance σ² / Sxx, if the x are fixed and the errors are independent
        with variance σ².
      model:
        - "The deviations of x add up to zero, so ȳ can be left out of Sxy:"
        - $$b_1 = \sum \frac{x_i - \bar x}{S_{xx}} \, y_i$$
        - >-
          The yᵢ are independent, so their variances add. A constant factor is squared in a variance,
          which gives
        - $$\sum \frac{(x_i - \bar x)^2}{S_{xx}^2} \, \sigma^2 = \frac{\sigma^2}{S_{xx}}$$
      checklist:
        - Writes b₁ as a sum of the yᵢ, each multiplied by a constant.
        - Uses independence to add the variances.
        - Squares the constants, and recognises Sxx in their sum.
  hints:
    - By what factor must Sxx grow, if SE is to be three times smaller?
    - For the proof, write b₁ as a weighted sum of the yᵢ.
