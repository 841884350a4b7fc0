# Bivariate data.

- id: 5.1-1
  tier: warm-up
  title: Which is the response?
  story: >-
    A bakery wants to know how many loaves to bake. For sixty days it writes down the morning's
    rainfall and the number of customers.
  questions:
    response:
      ask: Which variable should be the response, Y?
      right:
        text: Customers, since the bakery wants to predict them.
        why: The response is whatever the question sets out to explain or predict.
      wrong:
        - text: Rainfall, since the bakery has no control over it.
          why: >-
            Control does not decide the roles. Think of what the bakery knows in the morning, and
            what it would like to know.
        - text: Whichever of the two varies more.
          why: >-
            Spread depends on the units: rain in millimetres varies more than the same rain in
            metres. The roles come from the question.
    observation:
      ask: What is one observation, (xᵢ, yᵢ)?
      right:
        text: One day, with both of its numbers.
        why: The day is what links a rainfall to a count of customers, so n = 60.
      wrong:
        - text: One customer, with the time of the visit.
          why: >-
            Nothing was recorded about single customers. What does one line of the bakery's notebook
            describe?
        - text: One number, of either kind.
          why: A number alone says nothing about a relation. An observation here has two parts.
  hints:
    - "Finish the sentence: “Knowing …, the bakery would like to guess …”."
    - >-
      Think of the notebook as a table with two columns. An observation is a row, and Y is the
      column to be guessed.

- id: 5.1-2
  tier: warm-up
  lecture: 1
  title: A pair of your own
  story: >-
    Think of two things that can be recorded about the same person, place or object, and that you
    suspect are related.
  questions:
    done:
      ask: >-
        Say what one observation is, which variable is X and which is Y. Who decides that? Could the
        roles be reversed?
      model:
        - >-
          One observation is one flat for rent; X is its floor area and Y its rent. A tenant who
          asks what 50 m² will cost has chosen these roles. One who asks how much room 500 euros
          will buy has reversed them, with the very same data. The researcher assigns the roles, to
          suit the question: nothing in the numbers does it.
      checklist:
        - Names two variables that are recorded for the same individual.
        - Makes Y the variable to be explained or predicted.
        - Says that the researcher assigns the roles, and that another question could reverse them.
  hints:
    - Start from something that you would like to predict. What would help you to guess it?
    - Now imagine someone who knows your Y and wants your X. Would they need different data?

- id: 5.1-3
  tier: standard
  title: Choose the tool
  story: >-
    A bus company records, for each trip, the route number (3, 12 or 47), the number of passengers,
    the delay in minutes, and whether anyone complained. Choose the tool for each question.
  questions:
    crowding:
      ask: Are fuller buses delayed for longer?
      right:
        text: Correlation and regression
        why: Correlation and regression are for two numeric variables.
      wrong:
        - text: A table of counts and χ²
          why:
            - A table of counts is for two categorical variables.
            - For each variable here, ask whether its average would mean anything.
        - text: Group means and dummies
          why:
            - Group means are for a categorical X with a numeric Y.
            - For each variable here, ask whether its average would mean anything.
    delays:
      ask: Does the delay differ from route to route?
      right:
        text: Group means and dummies
        why: Group means are for a categorical X with a numeric Y.
      wrong:
        - text: A table of counts and χ²
          why:
            - A table of counts is for two categorical variables.
            - For each variable here, ask whether its average would mean anything.
        - text: Correlation and regression
          why:
            - Correlation and regression are for two numeric variables.
            - For each variable here, ask whether its average would mean anything.
    complaints:
      ask: Are complaints more common on some routes?
      right:
        text: A table of counts and χ²
        why: A table of counts is for two categorical variables.
      wrong:
        - text: Correlation and regression
          why:
            - Correlation and regression are for two numeric variables.
            - For each variable here, ask whether its average would mean anything.
        - text: Group means and dummies
          why:
            - Group means are for a categorical X with a numeric Y.
            - For each variable here, ask whether its average would mean anything.
  hints:
    - Sort the four variables into numeric and categorical before you look at the tools.
    - Is route 12 four times route 3? Digits can be names.
  moral: >-
    A column of digits is not always numeric. Route numbers, postcodes and shirt numbers are labels.

- id: 5.1-4
  tier: standard
  title: Which plot is shuffled?
  story: >-
    One plot shows the floor area and the rent of ten flats. In the other, the same ten rents have
    been given to the flats at random.
  picture:
    axes: [Area (m²), Rent (euros)]
    plots:
      - x: [30, 35, 42, 48, 55, 61, 68, 74, 80, 88]
        y: [600, 380, 730, 450, 310, 640, 520, 360, 620, 490]
      - x: [30, 35, 42, 48, 55, 61, 68, 74, 80, 88]
        y: [310, 380, 360, 450, 520, 490, 600, 640, 620, 730]
  questions:
    real:
      ask: Which plot is likely to show the true pairs?
      right:
        text: Plot B, in which the area helps you to guess the rent.
        why: A shuffle very seldom puts ten points so close to a line.
      wrong:
        - text: Plot A, in which the points are spread more naturally.
          why: >-
            Shuffling breaks any link between the columns. What would a plot with no link
            look like?
        - text: Either, as both plots hold exactly the same numbers.
          why: They do hold the same numbers, but a relation lies in which goes with which.
    kept:
      ask: What is sure to be the same in both plots?
      right:
        text: The mean rent of all ten flats.
        why: A shuffle keeps everything that can be worked out from one column alone.
      wrong:
        - text: The mean rent of the five largest flats.
          why: "To find that you need both columns: one to pick the flats, and one for their rents."
        - text: The highest rent per square metre.
          why: That divides a rent by its own flat's area, so it depends on the pairing.
  hints:
    - In each plot, try to guess the rent of a flat of 80 m². Where does the area help?
    - A shuffle changes whatever needs both columns, and nothing else.

- id: 5.1-5
  tier: standard
  title: Columns sorted separately
  story: >-
    A clinic has the height and the pulse of 200 patients in two columns. To tidy the sheet, someone
    sorts each column separately, from smallest to largest. The plot now shows a beautiful rising
    curve.
  questions:
    meaning:
      ask: What does the curve say about height and pulse?
      right:
        text: "Nothing at all: any two columns rise together once both are sorted."
        why: >-
          A row no longer belongs to one patient. The smallest height now sits beside the lowest
          pulse, whoever they came from.
      wrong:
        - text: Taller patients have a faster pulse, as the sorting has revealed.
          why: Look at the first row after sorting. Whose height is it, and whose pulse?
        - text: There is a relation, though the sorting has made it look stronger.
          why: >-
            Try it with two columns of dice throws, which have no relation at all. What would the
            plot show?
        - text: Height and pulse are unrelated, since the curve is artificial.
          why: The curve is artificial, but would it have looked any different if they were related?
  hints:
    - "Try it on three patients: (160, 80), (170, 70), (180, 60)."
    - Compare the direction of those three points before and after you sort each column.
  moral: Always sort whole rows. Once the pairing is lost, no method can bring it back.

- id: 5.1-6
  tier: standard
  title: Three different questions
  story: >-
    An energy company studies the outdoor temperature and a town's use of electricity. Its report
    says: “Use is high on very cold days, falls to a low near 18 °C, and rises again in the heat.”
  questions:
    aim:
      ask: Which question about the relation does this sentence mainly answer?
      right:
        text: "Its form: what shape does it take?"
        why: It describes a U. It does not say how closely single days follow that shape.
      wrong:
        - text: "Its strength: how closely do days follow it?"
          why: Could you tell from the sentence how far a single day may be from the pattern?
        - text: "Its existence: could it be chance alone?"
          why: The sentence assumes a relation. It gives no evidence against chance.
  hints:
    - Try to sketch the plot from the sentence. What can you draw, and what must you guess?
    - >-
      Existence is about chance, strength about the scatter round a pattern, and form about the
      pattern itself.

- id: 5.1-7
  tier: challenge
  title: Same columns, opposite relation
  story: >-
    Six hotel guests stayed for x nights and spent y euros in the café. As recorded, those who
    stayed longer spent more.
  questions:
    lab:
      ask: >-
        Keep the same six values of x and the same six of y, but pair them so that y always falls as
        x rises. Type in the table of points: dragging is not exact.
      lab: ShapesLab
      start:
        x: [1, 2, 3, 4, 5, 6]
        y: [12, 15, 21, 26, 30, 38]
      example:
        x: [1, 2, 3, 4, 5, 6]
        y: [38, 30, 26, 21, 15, 12]
      conditions:
        same-values:
          measure: same-values
          equals: true
          why: >-
            The values themselves have changed. Keep each column's six numbers exactly, and change
            only which goes with which.
        falling:
          measure: always-falls
          equals: true
          why: Somewhere a guest who stayed longer still spent more.
  hints:
    - Which value of y must go with the shortest stay?
    - Keep the row of x as it is, and change the order of the row of y.
  moral: >-
    Both columns keep their means, spreads and histograms, yet the relation is reversed. No summary
    of single columns can tell you how two variables are related.

- id: 5.1-8
  tier: standard
  title: Are birds with deeper bills heavier?
  story: >-
    A bill's depth is its height from top to bottom. Split the penguins into two groups by the column
    `bill_depth_mm`, and compare their mean `body_mass_g`. First guess which group is heavier.
  kind: summary
  from: {set: penguins, y: body_mass_g}
  questions:
    shallow:
      ask: What is the mean mass, in grams, of the birds whose bill depth is under 17 mm?
      measure: mean
      from: {where: {bill_depth_mm: {at_most: 16.95}}}
      mistakes:
        other-group:
          from: {where: {bill_depth_mm: {at_least: 17}}}
          why: This is the mean of the other group. Check the direction of your comparison.
        boundary:
          from: {where: {bill_depth_mm: {at_most: 17}}}
          why: You included the bills of exactly 17 mm. They belong to the other group.
        other-column:
          from: {y: bill_depth_mm}
          why: This is a mean bill depth. Select the birds by depth, but average their mass.
    deep:
      ask: What is the mean mass of those whose bill depth is 17 mm or more?
      measure: mean
      from: {where: {bill_depth_mm: {at_least: 17}}}
      mistakes:
        other-group:
          from: {where: {bill_depth_mm: {at_most: 16.95}}}
          why: This is the mean of the other group. Check the direction of your comparison.
        boundary:
          from: {where: {bill_depth_mm: {at_least: 17.05}}}
          why: You left out the bills of exactly 17 mm. Use `>=` to include them.
        other-column:
          from: {y: bill_depth_mm}
          why: This is a mean bill depth. Select the birds by depth, but average their mass.
  code: |
    penguins = cl.load("penguins")
    depth = penguins.bill_depth_mm
    mass = penguins.body_mass_g
    shallow = mass[depth < 17].mean()
    deep = mass[depth >= 17].mean()
  hints:
    - Take the two columns first. One of them is `penguins.bill_depth_mm`.
    - The lesson used `mass[flipper < 200].mean()`. Change the column and the boundary.
  moral: >-
    With all species together, the birds with deeper bills are lighter, because Gentoos are heavy
    and have shallow bills. Within each species, the birds with deeper bills are heavier.
