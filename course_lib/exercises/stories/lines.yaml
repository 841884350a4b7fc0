# Settings for generated problems on lines.
# Adding, removing or reordering them changes what each seed gives.
# Each mean is drawn from its range; x strays up to 7 from its mean, and y up to 14.

- id: lemonade
  story: >-
    A park kiosk notes the midday temperature and its sales of lemonade on a few days picked at
    random.
  names: [Temperature, Sales]
  units: [°C, cups]
  sign: 1
  x_mean: [18, 26]
  y_mean: [35, 80]

- id: boiler
  story: >-
    A school notes the outdoor temperature and the gas that its boiler burns on a few days picked at
    random.
  names: [Temperature, Gas]
  units: [°C, m³]
  sign: -1
  x_mean: [7, 10]
  y_mean: [45, 90]

- id: courier
  story: >-
    A courier firm picks a few trips at random, and records the length and the duration of each.
  names: [Distance, Duration]
  units: [km, min]
  sign: 1
  x_mean: [9, 15]
  y_mean: [28, 50]

- id: vans
  story: >-
    A dealer picks a few used vans of one model at random, and records the age and the price of
    each.
  names: [Age, Price]
  units: [years, hundreds of euros]
  sign: -1
  x_mean: [8, 12]
  y_mean: [45, 85]

- id: compost
  story: >-
    A gardening club picks a few members at random, and asks how much compost each used and what
    weight of tomatoes each picked.
  names: [Compost, Harvest]
  units: [kg, kg]
  sign: 1
  x_mean: [8, 16]
  y_mean: [30, 70]

- id: packers
  story: A warehouse picks a few packers at random, and times each on the same standard order.
  names: [Experience, Packing time]
  units: [months, min]
  sign: -1
  x_mean: [8, 16]
  y_mean: [30, 55]

- id: language-school
  story: >-
    A language school picks a few learners at random, and compares their weekly practice with their
    test scores.
  names: [Practice, Score]
  units: [hours, points]
  sign: 1
  x_mean: [8, 12]
  y_mean: [55, 82]

- id: cinema
  story: >-
    A cinema picks a few of last year's late shows at random, and looks up the ticket price and the
    audience of each.
  names: [Ticket price, Audience]
  units: [euros, people]
  sign: -1
  x_mean: [10, 14]
  y_mean: [40, 95]
