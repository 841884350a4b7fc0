# Settings for generated problems on 2×3 tables.
# Adding, removing or reordering them changes what each seed gives.

- id: parcels
  story: >-
    A parcel firm draws a random sample of last month's deliveries, to see whether lateness goes
    with the kind of address.
  names: [Time of arrival, Kind of address]
  rows: [On time, Late]
  columns: [City, Suburb, Village]

- id: checkout
  story: >-
    An online shop lets each visitor choose one of three checkout pages. For a random sample of
    visits, it records who completes the order.
  names: [Order completion, Checkout page]
  rows: [Completed, Abandoned]
  columns: [One step, Two steps, Guided]

- id: acorns
  story: >-
    A forester marks a random sample of acorns where they fell, notes the soil under each, and
    counts the seedlings in spring.
  names: [Sprouting, Kind of soil]
  rows: [Sprouted, Failed]
  columns: [Sand, Loam, Peat]

- id: gym
  story: >-
    A gym picks members at random, and looks up when they usually train and whether they renewed for
    a second year.
  names: [Renewal, Time of training]
  rows: [Renewed, Left]
  columns: [Morning, Midday, Evening]

- id: main-square
  story: >-
    A city asks randomly chosen residents how they get to work, and whether they support closing the
    main square to traffic.
  names: [Opinion, Way of travelling]
  rows: [For, Against]
  columns: [Car, Tram, On foot]

- id: help-desk
  story: >-
    A help desk samples its requests at random, noting how each came in and whether one reply was
    enough.
  names: [Result, Channel]
  rows: [Solved at once, Reopened]
  columns: [Phone, Chat, Email]

- id: textbooks
  story: >-
    A university library asks a random sample of students in which form they prefer their textbooks.
  names: [Preferred format, Faculty]
  rows: [Print, Screen]
  columns: [Law, Medicine, Engineering]

- id: driving-test
  story: >-
    A driving test centre draws a random sample of first attempts, and notes how each candidate had
    learnt.
  names: [Result, Way of learning]
  rows: [Passed, Did not pass]
  columns: [School, Instructor, Relative]
