# Settings for generated problems on confounding.
# Adding, removing or reordering them changes what each seed gives.
# Any of the others may be drawn as the confounder. Its sign is that of its link to both variables.

- id: study-app
  story: A university finds that students who use its study app for longer score higher in the exam.
  names: [Time in the app, Exam score]
  others: [Entrance score, Hours of paid work, Distance from campus]
  signs: [1, -1, -1]

- id: shops
  story: A chain finds that those of its shops that spend more on advertising sell more.
  names: [Advertising, Sales]
  others: [Floor area, Size of the town, Distance from the centre]
  signs: [1, 1, -1]

- id: farms
  story: A survey of farms finds that those which use more fertiliser have a higher yield of wheat.
  names: [Fertiliser, Yield]
  others: [Quality of the soil, Area of the farm, Height above the sea]
  signs: [1, 1, -1]

- id: walkers
  story: A clinic finds that patients who walk more each day sleep for longer.
  names: [Walking, Sleep]
  others: [Age of the patient, Household income, Length of the working day]
  signs: [-1, 1, -1]
