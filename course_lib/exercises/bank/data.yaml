# Your own data.

- id: data-1
  tier: warm-up
  title: Numbers that are names
  story: >-
    A file of bus journeys has the columns `route` (7, 12, 38 or 114) and `delay` (in minutes). Both
    are read as numbers. You ask whether delay is related to route.
  questions:
    tool:
      ask: Which analysis suits the question?
      right:
        text: Take route as categories, and compare the mean delays.
        why: A route's number is a label. Renumbering the routes changes no mean.
      wrong:
        - text: Fit a line of delay on route, since both are numbers.
          why: Would the slope stay the same if the company renumbered its routes?
        - text: Take both as categories, and test the table of counts by χ².
          why: Minutes are amounts. As categories, 5 would be no nearer 6 than 60.
        - text: Find r, which needs no choice of X and Y.
          why: r treats route 114 as three times route 38. Is it?
  hints:
    - For each column, ask whether its mean would tell you anything.
    - Recall from 5.1 which tool goes with each pair of types.

- id: data-2
  tier: warm-up
  title: Rows with missing values
  story: A student keeps a diary of hours of sleep, cups of coffee and a quiz score.
  kind: complete-rows
  data:
    file: |
      day;sleep;coffee;score
      1;7,5;1;62
      2;;2;55
      3;6,0;;51
      4;8,0;0;70
      5;n/a;3;n/a
      6;5,5;;0
      7;7,0;2;64
      8;6,5;1;
      9;9,0;0;73
    use: [sleep, score]
  questions: [n]
  hints:
    - Cover the columns that the line does not use.

- id: data-3
  tier: standard
  title: The wrong decimal mark
  story: >-
    A clinic's file gives the mass of newborn babies, in kg, as `3,250`, `2,980` and `4,105`.
    `cl.read_data` asks which is the decimal mark. A colleague answers `decimal="."`, and
    then fits a line of length on mass.
  questions:
    effect:
      ask: What does that answer do to the results?
      right:
        text: The slope is 1,000 times too small; r is right.
        why: Each mass became 1,000 times larger. That is only a change of units.
      wrong:
        - text: The slope is 1,000 times too large; r is right.
          why: The lengths are as before. Are the masses further apart, or closer?
        - text: The slope and r are both 1,000 times too small.
          why: Does r depend on the units of x?
        - text: "Nothing: the slope and r are both right."
          why: If the point is the decimal mark, what number is `3,250`?
  hints:
    - If the comma is not the decimal mark, it separates thousands.
    - Think of measuring in grams while believing that they are kilograms.

- id: data-4
  tier: standard
  title: A broken thermometer
  story: >-
    Six weather stations report their altitude (km) and the temperature at noon (°C). A station with
    no reading writes −99. Give the text to `cl.read_data` or `cl.DataLab`, and fit the line of
    temperature on altitude.
  kind: coded-gap
  data:
    file: |
      altitude;temperature
      0,2;14,1
      0,5;12,6
      0,8;-99
      1,1;8,2
      1,4;6,9
      2,0;2,7
    use: [altitude, temperature]
    code: -99
  questions: [b1, b0]
  hints:
    - The reader cannot know that −99 is a code. Which argument tells it?

- id: data-5
  tier: challenge
  title: A table from a report
  story: >-
    A survey asks a random sample of students how they travel, and publishes this block. Test
    whether the way of travelling is independent of the year of study.
  kind: block-with-totals
  data:
    file: |
      ;Walk;Bus;Bicycle;Total
      First year;30;50;20;100
      Final year;45;35;40;120
      Total;75;85;60;220
    names: [Year of study, Way of travelling]
  questions: [chi2, df]
  hints:
    - These are counts already, so they go to `cl.TableLab`. Which cells are data?

- id: data-6
  tier: challenge
  title: An influential row
  story: >-
    Eight shops of a chain report their floor area and weekly sales. The lab cautions that the
    largest is influential. You check, and its figures are correct.
  picture:
    axes: [floor area (m²), sales (thousand euros)]
    plots:
      - x: [40, 55, 60, 75, 80, 95, 110, 400]
        y: [21, 30, 29, 41, 40, 52, 57, 60]
  questions:
    done:
      ask: Say what you would do, and what your report would claim and not claim.
      model:
        - >-
          Keep the row, since it is no error, and give the line both with and without it. Among the
          seven shops of 40 to 110 m², sales rise steeply with area. The eighth lies far below their
          line, and flattens the line of all eight until it fits most shops badly.
        - >-
          One shop cannot show whether sales stop rising in large shops or this one is unusual, so
          predict only for 40 to 110 m². Larger shops may also have better sites: the slope does not
          say how much more a shop would sell if it were made larger.
      checklist:
        - Reports both fits, and does not drop the row without saying so.
        - Limits its conclusion to the range of the seven smaller shops.
        - Speaks of association, and makes no claim of cause.
  hints:
    - Sketch the line with the largest shop, and the line without it.
    - For which floor areas do these data say anything?

- id: data-7
  tier: standard
  title: A real file with missing values
  story: >-
    Some cells of the penguins' file are empty. Keep only the Gentoo penguins, and fit the line of
    body mass on bill length with `stats.linregress`. Use every Gentoo that has both measurements.
  kind: line
  from:
    set: penguins
    where: {species: Gentoo}
    x: bill_length_mm
    y: body_mass_g
  questions:
    n:
      ask: How many birds does the line use?
    slope:
      ask: What is the slope, in grams per millimetre?
      measure: b1
      mistakes:
        depth:
          from: {x: bill_depth_mm}
          why: This is the slope on bill depth. The question asks about bill length.
  code: |
    penguins = cl.load("penguins")
    gentoo = penguins[penguins.species == "Gentoo"]
    gentoo = gentoo.dropna(subset=["bill_length_mm", "body_mass_g"])
    n = len(gentoo)
    slope = stats.linregress(gentoo.bill_length_mm, gentoo.body_mass_g).slope
  hints:
    - Choose the rows with `penguins[penguins.species == "Gentoo"]`.
    - >-
      SciPy does not skip empty cells. Drop them with `dropna(subset=[...])`, and list the two
      columns between the square brackets.
    - "`stats.linregress(x, y)` gives several numbers. Add `.slope` to take the slope."
  moral: >-
    `cl.fit_line` drops incomplete rows and says so. With SciPy you drop them yourself. Either way,
    report how many rows you used.
