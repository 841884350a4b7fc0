# Settings for generated problems on three groups.
# Adding, removing or reordering them changes what each seed gives.
# The mean is drawn from its range, and values stray up to 14 from it.

- id: commuter
  story: A commuter tries three ways of getting to work, and times a few journeys by each.
  names: [Transport, Duration]
  units: ["", min]
  groups: [Bicycle, Bus, Tram]
  mean: [28, 50]

- id: orchard
  story: An orchard weighs the crop from a few trees of each of three varieties of apple.
  names: [Variety, Harvest]
  units: ["", kg]
  groups: [Early, Mid-season, Winter]
  mean: [35, 75]

- id: bakery
  story: A bakery counts the loaves sold at each of its three stalls on a few ordinary days.
  names: [Stall, Sales]
  units: ["", loaves]
  groups: [Campus, Market, Station]
  mean: [45, 95]

- id: college
  story: A college teaches one course in three ways, and samples a few final scores from each.
  names: [Teaching, Score]
  units: ["", points]
  groups: [Blended, Classroom, Online]
  mean: [58, 82]

- id: batteries
  story: A testing laboratory runs a few batteries of each of three grades until they run out.
  names: [Battery grade, Life]
  units: ["", hours]
  groups: [Plus, Pro, Ultra]
  mean: [30, 70]

- id: shifts
  story: A factory counts the chairs finished by each of its three shifts on a few ordinary days.
  names: [Shift, Output]
  units: ["", chairs]
  groups: [Day, Evening, Night]
  mean: [40, 90]
