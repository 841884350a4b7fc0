# Expected counts.

- id: 5.4-1
  tier: warm-up
  title: One expected count
  story: A railway asks passengers on its day and night trains where they ate.
  kind: expected-counts
  data:
    counts: [[33, 27], [37, 103]]
    names: [Kind of train, Kind of meal]
    rows: [Day train, Night train]
    columns: [Dining car, Own food]
    cell: [1, 1]
  questions: [expected]
  hints:
    - >-
      What share of all passengers used the dining car? Suppose that the day train had just that
      share.

- id: 5.4-2
  tier: warm-up
  title: Twelve and a half people
  story: In a table of patients by ward and blood group, one expected count comes out as 12.5.
  questions:
    meaning:
      ask: What should you do with it?
      right:
        text: "Keep it: it is an average over many possible samples."
        why: >-
          An expected count is a mean, like the 3.5 of a die. It need not be a value that can occur.
      wrong:
        - text: "Round it: a count of patients has to be a whole number."
          why: An observed count has to be whole. Does a mean? Rounding would also spoil the totals.
        - text: "Look for a mistake: correct totals give whole numbers."
          why: Try totals of 25 and 50 with N = 100. The division need not give a whole number.
        - text: "Report a dependence: O can never be equal to it."
          why: >-
            O differs from E by chance even when the variables are independent. A fraction is no
            evidence.
  hints:
    - How many heads do you expect in 25 tosses of a coin?
    - “Expected” has the sense of “expected value”, not of “what will happen”.

- id: 5.4-3
  tier: standard
  title: Who borrows what
  story: A library sorts a sample of loans by the reader's age and the kind of book.
  kind: expected-counts
  data:
    counts: [[42, 18, 20], [30, 45, 25], [18, 12, 40]]
    names: [Age, Kind of book]
    rows: [Under 25, 25 to 60, Over 60]
    columns: [Fantasy, Crime, History]
    cell: [3, 1]
  questions:
    expected:
    gap:
    meaning:
      ask: What does that difference say about readers over 60 in this sample?
      right:
        text: They choose fantasy less often than readers as a whole.
        why: E is what they would borrow at everyone's rate, and O is smaller.
      wrong:
        - text: They choose fantasy more often than readers as a whole.
          why: Which is larger in this cell, O or E? E is what everyone's rate would give.
        - text: They borrow fewer books than readers of other ages.
          why: >-
            They do have the fewest loans, but O − E does not show that. It is about what they
            choose.
        - text: They choose fantasy less often than any other kind of book.
          why: >-
            O − E compares a cell with its own expectation, not with its neighbours. Check the row,
            too.
  hints:
    - "You need just three totals: this cell's row, its column, and the whole table."

- id: 5.4-4
  tier: standard
  title: The missing count
  story: >-
    In a ferry's log, the kind of ticket is exactly independent of the deck chosen. One count cannot
    be read.
  table:
    - ["", Upper deck, Lower deck]
    - [Single, 12, 30]
    - [Return, 20, "?"]
  questions:
    count:
      ask: Find the missing count.
      answer: 50
      decimals: 0
      rule: Under independence, each row is a multiple of every other.
      setup: 20 \times 30 / 12
      mistakes:
        same-difference:
          value: 38
          why: You kept the difference between the columns. Independence keeps their ratio.
        inverted:
          value: 8
          why: The ratio is upside down. Which deck is the busier in the first row?
  hints:
    - Among holders of single tickets, how many choose the lower deck for each one on the upper deck?

- id: 5.4-5
  tier: standard
  title: One difference gives all four
  story: In a 2×2 table, the top left cell holds {gap} more cases than independence would give.
  values: {gap: 7}
  questions:
    beside:
      ask: Find O − E in the top right cell.
      answer: -7
      decimals: 0
      mistakes:
        sign:
          value: 7
          why:
            - The sign is wrong.
            - The differences in each row and each column must cancel.
        unmoved:
          value: 0
          why: Then some row or column of O would not have the same total as in E.
    opposite:
      ask: Find O − E in the bottom right cell.
      answer: 7
      decimals: 0
      mistakes:
        sign:
          value: -7
          why:
            - The sign is wrong.
            - The differences in each row and each column must cancel.
        unmoved:
          value: 0
          why: Then some row or column of O would not have the same total as in E.
  hints:
    - The table of E has the same totals as the table of O. What must O − E add up to along a row?
    - The differences add up to 0 along the top row. Then they do the same down the right-hand column.
  moral: >-
    The differences cancel in every row and column, so a 2×2 table has only one way to depart from
    independence. In 5.5 we will call this one degree of freedom.

- id: 5.4-6
  tier: challenge
  title: Make the table independent
  story: >-
    A theatre sold 40 tickets at the door and 80 online (the rows). Of these, 60 were cheap, 45 were
    standard and 15 were expensive (the columns).
  questions:
    lab:
      ask: >-
        Keep all those totals, and make the price exactly independent of where the ticket was
        bought.
      lab: ExpectedLab
      start:
        counts: [[30, 5, 5], [30, 40, 10]]
        rows: [At the door, Online]
        columns: [Cheap, Standard, Expensive]
      example:
        counts: [[20, 15, 5], [40, 30, 10]]
      conditions:
        totals:
          measure: same-totals
          equals: true
          why: >-
            The totals have changed. The rows must add up to 40 and 80, and the columns to 60, 45
            and 15.
        independent:
          measure: independent
          equals: true
          why: The totals are right, but the two rows do not yet split in the same proportions.
  hints:
    - What share of all the tickets was sold at the door?
    - Every column must give that same share to the first row.
  moral: "Just one table has these totals and is independent: the table of expected counts."

- id: 5.4-7
  tier: challenge
  title: Why the totals stay the same
  story: A table has row totals Rᵢ, column totals Cⱼ and N cases in all.
  questions:
    done:
      ask: >-
        Without looking back, derive E = RᵢCⱼ / N from the product rule. Then prove that the
        expected counts in row i add up to Rᵢ.
      model:
        - >-
          Estimate the row's probability by Rᵢ / N and the column's by Cⱼ / N. Under independence
          the cell's probability is their product, and N cases each have that probability of being
          in it:
        - $$E_{ij} = N \frac{R_i}{N} \frac{C_j}{N} = \frac{R_i C_j}{N}$$
        - "Along a row Rᵢ does not change, and the column totals add up to N:"
        - $$\sum_j E_{ij} = \frac{R_i}{N} \sum_j C_j = R_i$$
      checklist:
        - Says where independence is used.
        - Multiplies by N to turn a probability into a count.
        - Takes Rᵢ / N out of the sum, and uses ΣCⱼ = N.
  hints:
    - >-
      Write the cell's probability as a product of two shares. How many of N cases should be in it?
    - When you add along a row, which factors are the same in every term?

- id: 5.4-8
  tier: standard
  title: A function for one expected count
  story: >-
    At Berkeley, 108 women applied to department A. How many would you expect, if the choice of
    department were independent of sex? Write the formula yourself, without SciPy.
  kind: table
  from: {set: berkeley, x: sex, y: department, cell: [Women, A]}
  questions:
    expected_count:
      ask: >-
        Write a function `expected_count(counts, i, j)` that returns E for row `i` and column `j` of a
        NumPy table. Rows and columns are counted from 0.
      measure: expected
      takes: [counts, i, j]
    women_in_a:
      ask: What is the expected count of women who applied to department A?
      measure: expected
      mistakes:
        men:
          from: {cell: [Men, A]}
          why: This is the expected count of men. They are row 0, and the women are row 1.
        next-column:
          from: {cell: [Women, B]}
          why: This is for department B. Python counts from 0, so department A is column 0.
  code: |
    def expected_count(counts, i, j):
        row_total = counts.sum(axis=1)[i]
        column_total = counts.sum(axis=0)[j]
        return row_total * column_total / counts.sum()

    berkeley = cl.load("berkeley")
    table = berkeley.pivot_table("count", index="sex", columns="department", aggfunc="sum")
    counts = table.to_numpy()
    women_in_a = expected_count(counts, 1, 0)
  hints:
    - "`counts.sum(axis=1)` gives all the row totals. Add `[i]` to take one of them."
    - Multiply the row total by the column total, and divide by `counts.sum()`.
  moral: >-
    Independence would give about 378 women, and only 108 applied. This association between sex and
    department produced the paradox of 5.3.
