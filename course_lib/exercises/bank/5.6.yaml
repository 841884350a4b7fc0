# Scatter plots.

- id: 5.6-1
  tier: warm-up
  title: A cup of tea
  story: A thermometer stands in a fresh cup of tea, and is read every five minutes.
  picture:
    axes: [Time (min), Temperature (°C)]
    plots:
      - x: [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55]
        y: [92, 76, 66, 55, 49, 41, 38, 33, 31, 28, 27, 26]
  questions:
    pattern:
      ask: Which description fits the plot?
      right:
        text: Negative, curved and strong
        why: The points fall more and more slowly, and lie very close to their curve.
      wrong:
        - text: Negative, straight and strong
          why: Compare the drop in the first ten minutes with the drop in the last ten.
        - text: Negative, curved and weak
          why: >-
            Strength is how closely the points follow their pattern, whatever its shape. How well
            could you guess a missing reading?
        - text: Positive, curved and strong
          why: Direction is what y does as you move to the right.
  hints:
    - "Take three things in turn: direction, form and strength."
    - >-
      Hold a ruler from the first point to the last. Then ask how far the points lie from a smooth
      curve.

- id: 5.6-2
  tier: warm-up
  title: Steep or strong?
  story: >-
    Two new shops count their orders in each of their first ten weeks. The plots share one scale.
  picture:
    axes: [Week, Orders]
    plots:
      - x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
        y: [14, 5, 31, 16, 44, 25, 57, 36, 48, 66]
      - x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
        y: [21, 22, 24, 25, 27, 28, 29, 31, 32, 34]
  questions:
    stronger:
      ask: Where is the relation between week and orders stronger?
      right:
        text: In B, where the scatter is small compared with the rise.
        why: >-
          In B the scatter is small compared with the whole spread of the orders, so the week tells
          you the orders almost exactly.
      wrong:
        - text: In A, where the orders climb more steeply from week to week.
          why: >-
            A does climb more steeply, but it also scatters far more. In which plot is the scatter
            smaller, compared with the rise?
        - text: In A, where the orders cover a wider range.
          why: A wide range can be mostly noise. How much of it follows the weeks?
        - text: In neither, as the orders rise in both plots.
          why: They share a direction, but direction and strength are separate things.
  hints:
    - Cover week 6 in each plot, and guess it from the others.
    - Imagine a band just wide enough to hold all the points. Compare its width with its rise.

- id: 5.6-3
  tier: standard
  title: The wrong fare
  story: An accountant plots twelve taxi receipts. One fare was typed in wrongly.
  picture:
    axes: [Distance (km), Fare (euros)]
    plots:
      - x: [2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 20]
        y: [6, 7, 10, 11, 14, 17, 19, 8, 24, 25, 28, 41]
  questions:
    distance:
      ask: Give the distance of that trip, in whole kilometres.
      answer: 10
      decimals: 0
      mistakes:
        extreme:
          value: 20
          why: >-
            That trip is unusually long, but its fare is just what the others would lead you to
            expect.
        x-y-swapped:
          value: 8
          why: This looks like a reading from the wrong axis. Distance runs along the bottom.
  hints:
    - Far from the other points is not the same as far from their pattern.
    - Lay a ruler along the points, and look for the one that it misses.
  moral: >-
    Neither the distance nor the fare of that trip is unusual alone. Only the plot shows that they
    do not belong together.

- id: 5.6-4
  tier: standard
  title: Dogs and their walks
  story: A vet plots the length of twelve dogs' daily walks against their weight.
  picture:
    axes: [Weight (kg), Walk (min)]
    plots:
      - x: [3, 4, 5, 6, 7, 8, 27, 29, 31, 33, 35, 37]
        y: [35, 44, 33, 42, 36, 40, 88, 80, 91, 79, 89, 84]
  questions:
    pattern:
      ask: Which sentence describes the plot best?
      right:
        text: There are two groups, with no clear trend inside either.
        why: All of the rise lies between the groups. Find out what separates them, and study each.
      wrong:
        - text: Each extra kilogram goes with a steadily longer walk.
          why: Cover the right half of the plot, and then the left. Does what remains rise?
        - text: The six heavy dogs are outliers, and should be left out.
          why: Outliers are a few exceptions, and these dogs are half of the data.
        - text: Weight tells you nothing about the length of the walk.
          why: Guess the walk of a 5 kg dog, and then of a 30 kg dog. Did the weight help?
  hints:
    - Look at where there are no points, as well as where there are.
    - Describe the left half alone, and then the right half alone.

- id: 5.6-5
  tier: standard
  title: Sales at kiosks
  story: A company plots the daily sales of 21 kiosks against the number of staff.
  picture:
    axes: [Staff, Sales (tens of euros)]
    plots:
      - x: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7]
        y: [8, 10, 13, 16, 21, 24, 23, 28, 36, 29, 42, 49, 35, 47, 64, 41, 63, 77, 44, 68, 95]
  questions:
    pattern:
      ask: What does the plot show?
      right:
        text: Larger kiosks sell more, and are harder to predict.
        why: "The centre rises and the spread grows with it: a fan."
      wrong:
        - text: Larger kiosks sell more, and all are equally predictable.
          why: >-
            Compare the kiosks that have one worker with those that have seven. How similar are the
            sales in each group?
        - text: Larger kiosks vary more, but sell the same on average.
          why: Mark the middle of each column of points. Are those marks at the same height?
        - text: Sales rise at first, and then stop rising.
          why: >-
            You may be following the lower edge alone. Follow the middle of the cloud, and its upper
            edge too.
  hints:
    - Cut the plot into vertical slices.
    - "Follow two things from left to right: the centre of each slice, and its spread."

- id: 5.6-6
  tier: standard
  title: What to do with an outlier
  story: >-
    In a plot of heating bills against floor area for eighty houses, one house lies far below the
    rest. You do not yet know why.
  questions:
    action:
      ask: What is the best next step?
      right:
        text: Check its record; if that is right, report with and without it.
        why: >-
          It may be a typing error, an empty house or very good insulation. Each needs a different
          action.
      wrong:
        - text: Delete it, since a single house should not spoil a clear pattern.
          why: >-
            Removing whatever disagrees makes any pattern look clear. This house might be the most
            useful one in the data.
        - text: Move its bill to the average for houses of that size.
          why: >-
            That replaces a measurement with an invention, and makes the relation look stronger than
            it is.
        - text: Keep it without remark, since data must never be questioned.
          why: >-
            Records do contain errors, and your reader should know if a conclusion depends on one
            house.
  hints:
    - List three reasons why a house might have so low a bill.
    - Would you treat the point in the same way under all three?

- id: 5.6-7
  tier: challenge
  title: Hide an outlier
  story: >-
    Nine essays were each marked by two examiners, who nearly agree: the points lie close to y = x.
  questions:
    lab:
      ask: >-
        Add one essay whose two marks are at least 4 apart, though neither is the highest or the
        lowest that its examiner gave. Leave the other nine close to y = x.
      lab: ShapesLab
      start:
        x: [1, 2, 3, 4, 5, 6, 7, 8, 9]
        y: [1, 2.5, 2.5, 4, 5.5, 6, 6.5, 8.5, 9]
      example:
        x: [1, 2, 3, 4, 5, 6, 7, 8, 9, 2]
        y: [1, 2.5, 2.5, 4, 5.5, 6, 6.5, 8.5, 9, 8]
      conditions:
        ten-points:
          measure: n
          equals: 10
          why: "There should be ten points: the nine, and one of yours."
        band:
          measure: points-near-diagonal
          at_least: 9
          why: Nine of the points must stay within 1 of y = x.
        hidden:
          measure: inner-gap-from-diagonal
          at_least: 4
          why: >-
            The new essay's marks, x and y, must be at least 4 apart. Each examiner must also have
            given a higher and a lower mark to other essays.
  hints:
    - Draw the smallest rectangle that holds the nine points. Which parts of it are empty?
    - Go towards a corner that the band does not reach, but stay inside the rectangle.
  moral: >-
    The example adds the essay (2, 8). A check of each column for extreme values would not find it.
    A scatter plot does.

- id: 5.6-8
  tier: standard
  title: Find an outlier in real data
  story: >-
    In the crime data, draw a scatter plot of the violent crime rate, `violent`, against the poverty
    rate, `poverty`. One point is far from the pattern. Find its row, and compare it with the states
    that have a similar poverty rate.
  kind: summary
  from:
    set: crime
    y: violent
  questions:
    outlier:
      ask: What is the violent crime rate of that point?
      measure: mean
      from: {where: {state: District of Columbia}}
      mistakes:
        extreme:
          from: {where: {state: Mississippi}}
          why: >-
            This is Mississippi, the point furthest to the right. Its poverty rate is the highest,
            but its crime rate is ordinary.
        x-y-swapped:
          from: {y: poverty}
          why: This is the poverty rate of that point. The question asks for its crime rate.
    others:
      ask: >-
        What is the mean violent crime rate of the other rows whose poverty rate is 16% or more?
      measure: mean
      from: {where: {poverty: {at_least: 16}}, without: {state: District of Columbia}}
      mistakes:
        outlier-kept:
          from: {without: {}}
          why: This mean includes the outlier. Leave its row out.
        every-state:
          from: {where: {}}
          why: This is the mean of all 50 states. Keep only those with a poverty rate of 16% or more.
  code: |
    import matplotlib.pyplot as plt

    crime = cl.load("crime")
    plt.scatter(crime.poverty, crime.violent)
    outlier = crime.violent.max()
    states = crime[crime.violent < outlier]
    others = states[states.poverty >= 16].violent.mean()
  hints:
    - "`plt.scatter(crime.poverty, crime.violent)` draws the plot. Which point is the highest?"
    - "`crime.violent.max()` gives the largest value in that column."
    - >-
      `crime[crime.poverty >= 16]` keeps the rows that meet a condition. Choose rows twice, once for
      each condition, and then use `.mean()`.
  moral: >-
    The outlier is the District of Columbia again. Its rate is about three times the mean of the
    states with similar poverty, so its poverty rate does not explain it.
