# Contingency tables.

- id: 5.3-1
  tier: warm-up
  title: Joint and marginal probabilities
  story: >-
    A café sorts one morning's orders by the drink, and by whether cake came with it. One order is
    picked at random.
  kind: probabilities
  data:
    counts: [[54, 21], [36, 89]]
    names: [Drink, Food]
    rows: [Tea, Coffee]
    columns: [Cake, No cake]
    cell: [1, 1]
  questions: [joint, marginal]
  hints:
    - Begin by adding the totals of the rows, of the columns and of the whole table.

- id: 5.3-2
  tier: warm-up
  title: Which probability is it?
  story: "A newspaper reports: “70% of road accidents happen within 10 km of home.”"
  questions:
    meaning:
      ask: Which probability is 0.70?
      right:
        text: P(near home | accident)
        why: >-
          The 70% is out of accidents. It does not show that driving near home is riskier: most
          driving may be done there.
      wrong:
        - text: P(accident | near home)
          why: >-
            That would mean that seven in ten trips near home end in an accident. The 70% is out of
            what?
        - text: P(accident and near home)
          why: >-
            That would mean that seven in ten of all trips end in an accident near home. The 70% is
            out of what?
        - text: P(near home)
          why: >-
            That would be a share of all trips, with or without an accident. Did the newspaper count
            those?
  hints:
    - Which cases did the newspaper have to collect to get its figure?
    - The group after “70% of” is the denominator, and the denominator goes after the sign “|”.

- id: 5.3-3
  tier: standard
  title: Cracks and alarms
  story: A scanner checks bottles for cracks. In a trial, every bottle was also inspected by hand.
  kind: probabilities
  data:
    counts: [[18, 2], [72, 708]]
    names: [Condition of the bottle, Scanner result]
    rows: [Cracked, Intact]
    columns: [Alarm, No alarm]
    cell: [1, 1]
  questions:
    conditional:
      ask: A bottle is cracked. Find the probability that it causes an alarm.
    reverse:
      ask: A bottle causes an alarm. Find the probability that it is cracked.
  hints:
    - >-
      Both answers have the same count on top. For each, use only the row or the column that you are
      given.
  moral: >-
    The scanner catches most cracks, and yet most alarms are false, because intact bottles are so
    much more common.

- id: 5.3-4
  tier: standard
  title: Damaged parcels at two depots
  story: >-
    A manager sees that most damaged parcels come from the Central depot, and proposes to retrain
    its staff.
  kind: probabilities
  data:
    counts: [[48, 752], [18, 132]]
    names: [Depot, Condition of the parcel]
    rows: [Central, Harbour]
    columns: [Damaged, Intact]
    cell: [2, 1]
  questions:
    conditional:
      ask: Find the probability that a parcel from Harbour is damaged.
      mistakes:
        share-of-damage:
          value: 0.72727
          why: >-
            This is Central's share of the damaged parcels, the manager's figure. Use only the
            parcels from Harbour.
    verdict:
      ask: Which depot is less safe for a parcel?
      right:
        text: Harbour, which damages a larger share of its parcels.
        why: Harbour damages 12% of its parcels, and Central 6%. Central simply handles more.
      wrong:
        - text: Central, which damages a larger number of parcels.
          why: >-
            A depot that handles more parcels will damage more, even with equal care. Divide by its
            total.
        - text: Central, which accounts for most of the damaged parcels.
          why: >-
            That is P(depot | damaged), which reflects the depots' sizes too. Find P(damaged |
            depot).
        - text: Neither, as depots of unequal size cannot be compared.
          why: "They can: this is just what conditional probabilities are for."
  hints:
    - Through which depot would you rather send your own parcel?

- id: 5.3-5
  tier: standard
  title: A sample of twenty students
  story: >-
    You ask twenty students whether they eat breakfast. Of the ten who live in a dormitory, six do.
    Of the ten who live at home, seven do.
  questions:
    meaning:
      ask: What can you say about breakfast and housing?
      right:
        text: The shares differ in this sample, but that may well be chance.
        why: >-
          One different answer would make them equal. To go from a sample to the population we need
          a test: see 5.5.
      wrong:
        - text: They are dependent among all students, since 0.6 is not 0.7.
          why: >-
            Would twenty other students give the same two shares? Think how few answers make this
            difference.
        - text: They are independent among all students, since the difference is small.
          why: >-
            So few people could easily hide a real difference. A small one here proves nothing about
            everyone.
        - text: Living at home makes a student likelier to eat breakfast.
          why: >-
            That claims a cause, and for all students. This survey shows neither.
  hints:
    - How many people would have to answer differently for the shares to be equal?
    - Toss a coin ten times, then ten times more. Do you expect the same number of heads?

- id: 5.3-6
  tier: challenge
  title: Rebuild the table
  story: >-
    One message in five is spam. A filter flags 90% of the spam, and 5% of the genuine messages.
  kind: probabilities
  data:
    counts: [[180, 20], [40, 760]]
    names: [Kind of message, Filter result]
    rows: [Spam, Genuine]
    columns: [Flagged, Passed on]
    cell: [1, 1]
  show_data: false
  questions:
    marginal:
      ask: Find the probability that a message is flagged.
      mistakes:
        added:
          value: 0.95
          why: You added shares of two different groups. Multiply each by its group's share first.
    reverse:
      ask: A message has been flagged. Find the probability that it is spam.
  hints:
    - Imagine 1,000 messages, and fill in a table of counts.
    - Of the 1,000, there are 200 spam and 800 genuine. How many of each are flagged?

- id: 5.3-7
  tier: challenge
  title: P(B | A) large, P(A | B) small
  story: >-
    Nearly all professional basketball players are tall, yet very few tall people play
    professionally. Let A, the first row of a table, be the players. Let B, its first column, be the
    tall people.
  questions:
    lab:
      ask: Make a table in which P(B | A) is at least 0.9, while P(A | B) is at most 0.1.
      lab: ProbabilityLab
      start:
        counts: [[20, 20], [20, 20]]
        rows: ["A: player", Not a player]
        columns: ["B: tall", Not tall]
      example:
        counts: [[19, 1], [200, 800]]
      conditions:
        by-row:
          measure: share-of-row
          at_least: 0.9
          why: P(B | A) is not yet 0.9. It depends on the first row alone.
        by-column:
          measure: share-of-column
          at_most: 0.1
          why: P(B | A) is high enough, but P(A | B) is still above 0.1.
  hints:
    - The two probabilities share a numerator. Which cells enter each denominator?
    - Choose the first row, and then keep it. One cell outside it changes P(A | B).
  moral: P(B | A) is many times P(A | B) when A is much rarer than B.

- id: 5.3-8
  tier: standard
  title: Adélies and Dream Island
  story: >-
    Make the contingency table of the penguins' `species` and `island`. One of these birds is chosen
    at random. In the data, the species is written `"Adelie"`.
  kind: table
  from: {set: penguins, x: species, y: island, cell: [Adelie, Dream]}
  questions:
    joint:
      ask: What is the probability that it is an Adélie and lives on Dream?
    on_dream:
      ask: What is P(Dream | Adélie)?
      measure: conditional
    is_adelie:
      ask: What is P(Adélie | Dream)?
      measure: reverse
  code: |
    penguins = cl.load("penguins")
    table = pd.crosstab(penguins.species, penguins.island, margins=True)
    count = table.loc["Adelie", "Dream"]
    joint = count / table.loc["All", "All"]
    on_dream = count / table.loc["Adelie", "All"]
    is_adelie = count / table.loc["All", "Dream"]
  hints:
    - "`pd.crosstab(penguins.species, penguins.island, margins=True)` gives the counts and totals."
    - >-
      `table.loc["Adelie", "Dream"]` takes one cell, by its row and its column. The totals are in the
      row and the column named `"All"`.
  moral: All three fractions have the same numerator. Only the total below it changes.
