# Interactions.

- id: interactions-1
  tier: warm-up
  title: Choose the formula
  story: >-
    A dealer suspects that petrol and electric cars start at different prices, and also lose value
    at different rates as they age.
  questions:
    formula:
      ask: Which formula allows both differences?
      right:
        text: "`price ~ fuel * age`"
        why: The star gives the dummy, the slope, and their product.
      wrong:
        - text: "`price ~ fuel + age`"
          why: This has one coefficient for age, which both kinds of car must share.
        - text: "`price ~ age + fuel:age`"
          why: The slopes may differ here. What does it predict for each at age 0?
        - text: "`price ~ fuel + age - 1`"
          why: This gives each kind its own intercept, but still only one slope.
  hints:
    - Two lines with nothing in common need four coefficients.
    - Write out the columns of the design matrix for each formula.

- id: interactions-2
  tier: warm-up
  title: The night fare
  story: A taxi firm models the fare y, in euros, by the distance x, in km.
  kind: two-lines
  data:
    coefficients: [3, 2, 1.2, 0.4]
    groups: [day, night]
    at: 8
  questions: [slope, prediction]
  hints:
    - Write the equation out twice, with D = 0 and with D = 1.

- id: interactions-3
  tier: standard
  title: A change of baseline
  story: >-
    A builder models a house's daily use of gas y, in kWh, by x, the degrees by which the day is
    colder than 15 °C. The fit is below. A colleague will fit the same model, ŷ = b₀ + b₁D + b₂x +
    b₃Dx, with the 0 and 1 of D exchanged.
  kind: two-lines
  data:
    coefficients: [14, -5, 6.5, -2.5]
    groups: [old house, new house]
    at: 5
  questions: [b0, b1, b2, b3]
  hints:
    - The two lines stay where they are. Find each one's intercept and slope first.

- id: interactions-4
  tier: standard
  title: Feed and water
  story: >-
    A gardener grows tomatoes in four ways. The table gives the mean crop of a bed, in kg, and the
    model is ŷ = b₀ + b₁D₁ + b₂D₂ + b₃D₁D₂.
  kind: two-dummies
  data:
    cell_means: [[20, 26], [23, 37]]
    rows: [Unfed, Fed]
    columns: [Dry, Watered]
  questions: [b1, b3]
  hints:
    - How much more do the fed beds give when dry? And when watered?

- id: interactions-5
  tier: challenge
  title: Three slopes or one
  story: >-
    Two models relate bill length to bill depth in the 342 measured penguins, which belong to three
    species.
  kind: nested-models
  data:
    n: 342
    formulas:
      - bill_length_mm ~ species + bill_depth_mm
      - bill_length_mm ~ species * bill_depth_mm
    sizes: [4, 6]
    sse: [2142.314563, 2008.063099]
  questions: [q, f]
  hints:
    - Count each model's coefficients. Its df is n less that count.

- id: interactions-6
  tier: challenge
  title: What the dummy's test shows
  story: >-
    In a model of the weight of adults, ŷ = b₀ + b₁D + b₂x + b₃Dx, x is height in cm and D is 1 for
    athletes. The t test of b₁ gives p = 0.7.
  questions:
    meaning:
      ask: What does that test show?
      right:
        text: "Little: it compares the groups at a height of 0 cm."
        why: The gap is b₁ + b₃x, and b₁ alone is its value far outside the data.
      wrong:
        - text: Athletes weigh about the same as others of their height.
          why: Write down the gap between the lines at 175 cm. Is b₁ all of it?
        - text: The two groups' lines are close to parallel.
          why: Which coefficient is the difference between the slopes?
        - text: D can be dropped from the model, as long as Dx stays.
          why: That would force the lines to meet at a height that nobody has.
    done:
      ask: >-
        Height is now centred, as u = x − 175. Find the new coefficients in terms of the old, and
        say what the new coefficient of D means.
      model:
        - "Put x = u + 175 and collect terms: ŷ = (b₀ + 175b₂) + (b₁ + 175b₃)D + b₂u + b₃Du."
        - >-
          The slopes and every prediction are as before. The coefficient of D is now the predicted
          weight of an athlete 175 cm tall, less that of another adult of that height.
      checklist:
        - Finds b₀ + 175b₂ and b₁ + 175b₃.
        - Says that b₂, b₃ and the predictions do not change.
        - Reads the new coefficient of D as the gap at 175 cm.
  hints:
    - Take the line for D = 0 from the line for D = 1. Where does that equal b₁?
    - Replace x by u + 175, and multiply out the brackets.

- id: interactions-7
  tier: standard
  title: Two slopes from one model
  story: >-
    Fit one model of the penguins' `body_mass_g` on `bill_length_mm`, in which each species has its
    own intercept and its own slope. Work out the answers from its coefficients.
  kind: line
  from:
    set: penguins
    where: {species: Chinstrap}
    x: bill_length_mm
    y: body_mass_g
  questions:
    adelie:
      ask: Find the Adélies' slope, in grams per millimetre.
      kind: model
      measure: b1
      from: {x: [bill_length_mm], where: {species: Adelie}}
      mistakes:
        parallel:
          from: {x: [bill_length_mm, species], where: {}}
          why: This is the shared slope of parallel lines. The formula needs the product too.
        all-rows:
          from: {where: {}}
          why: This comes from one line for all the birds. Put `species` into the formula.
    chinstrap:
      ask: Find the Chinstraps' slope.
      kind: model
      measure: b1
      from: {x: [bill_length_mm]}
      mistakes:
        baseline:
          from: {where: {species: Adelie}}
          why: This is the baseline's slope. Add the coefficient of the Chinstraps' product.
        product:
          value: -35.3820831
          why: This is the difference between two slopes. Add the baseline's slope to it.
        parallel:
          from: {x: [bill_length_mm, species], where: {}}
          why: This is the shared slope of parallel lines. The formula needs the product too.
        all-rows:
          from: {where: {}}
          why: This comes from one line for all the birds. Put `species` into the formula.
    predicted:
      ask: Predict the mass of a Chinstrap whose bill is 50 mm long.
      measure: prediction
      from: {at: 50}
      mistakes:
        baseline:
          from: {where: {species: Adelie}}
          why: This is on the baseline's line. The Chinstraps have their own intercept and slope.
        no-dummy:
          value: 2990.76961
          why: This uses the baseline's intercept. Add the coefficient of the Chinstraps' dummy.
        parallel:
          value: 3839.71854
          why: This comes from parallel lines. The formula needs the product too.
        all-rows:
          from: {where: {}}
          why: This comes from one line for all the birds. Put `species` into the formula.
  code: |
    penguins = cl.load("penguins")
    bill_model = cl.fit_model("body_mass_g ~ species * bill_length_mm", penguins)
    b = bill_model.coef
    adelie = b["bill_length_mm"]
    chinstrap = adelie + b["species[T.Chinstrap]:bill_length_mm"]
    predicted = b["Intercept"] + b["species[T.Chinstrap]"] + chinstrap * 50
  hints:
    - Print `bill_model.coef` to see the names of the coefficients. Which species is the baseline?
    - A product's coefficient is a difference between two slopes, and not a slope.
    - The Chinstraps' intercept is the model's intercept plus the coefficient of their dummy.
  moral: >-
    The coefficient of the Chinstraps' product is negative, but their slope is positive. It is only
    smaller than the baseline's.
