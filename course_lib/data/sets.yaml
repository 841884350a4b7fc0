# What each column of each shipped data set is called. The names and units are translated.
anscombe:
  set: {name: set}
  x: {name: x}
  y: {name: y}
berkeley:
  department: {name: department}
  sex: {name: sex}
  decision: {name: decision}
  count: {name: number of applicants}
crime:
  state: {name: state}
  urban: {name: urban share, unit: "%"}
  poverty: {name: poverty rate, unit: "%"}
  hs_grad: {name: share who finished high school, unit: "%"}
  single: {name: share of families with no married couple, unit: "%"}
  murder: {name: murder rate, unit: "per 100,000"}
  violent: {name: violent crime rate, unit: "per 100,000"}
engel:
  income: {name: income, unit: francs}
  food: {name: food spending, unit: francs}
galton:
  parent: {name: mid-parent height, unit: inches}
  child: {name: height of the child, unit: inches}
penguins:
  species: {name: species}
  island: {name: island}
  bill_length_mm: {name: bill length, unit: mm}
  bill_depth_mm: {name: bill depth, unit: mm}
  flipper_length_mm: {name: flipper length, unit: mm}
  body_mass_g: {name: body mass, unit: g}
  sex: {name: sex}
