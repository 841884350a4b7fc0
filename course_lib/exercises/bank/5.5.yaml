# Pearson's χ² test.

- id: 5.5-1
  tier: warm-up
  lecture: 3
  title: Degrees of freedom
  story: >-
    A survey sorts people by three age groups and four ways of getting the news, which makes a 3×4
    table.
  kind: table-shape
  data:
    shape: [3, 4]
  questions: [df]
  hints:
    - >-
      Draw the table, with its totals given. How many cells can you fill in freely before the rest
      are fixed?

- id: 5.5-2
  tier: standard
  lecture: 5
  title: Do reminders work?
  story: >-
    A library picks 100 borrowers at random, and finds that 40 had signed up for a reminder. Test
    H₀: returning a book on time is independent of being reminded.
  kind: chi-square
  data:
    counts: [[30, 10], [20, 40]]
    names: [Use of reminders, Time of return]
    rows: [Reminder, No reminder]
    columns: [On time, Late]
  questions: [expected, chi2, df, critical, decision]
  hints:
    - >-
      Half of all the borrowers were on time. What would each row look like if reminders made no
      difference?
  moral: >-
    The borrowers chose their own group, and those who sign up may be the more careful anyway. To
    learn whether reminders work, send them out at random.

- id: 5.5-3
  tier: standard
  title: What p says
  story: A χ² test of customers' region against their way of paying gives p = 0.03.
  questions:
    meaning:
      ask: What does the 0.03 mean?
      right:
        text: Under independence, 3% of samples would give a χ² at least this large.
        why: p starts by supposing H₀, and asks how unusual the data would then be.
      wrong:
        - text: Given these data, there is a 3% chance that the two are independent.
          why: >-
            This reverses a conditional probability, as in 5.3. p is worked out by assuming H₀, so
            it cannot be the probability of H₀.
        - text: Region makes a difference to the way of paying for 3% of customers.
          why: >-
            p does not measure the size of an effect. With more data, the same effect gives a
            smaller p.
        - text: If the study were run again, 97% of samples would reject independence.
          why: That depends on how strong the true association is, which p does not tell you.
  hints:
    - Recall the shuffled tables. What was true of all of them, and which ones were counted?
    - p is a conditional probability. Decide what stands after the sign “|”.

- id: 5.5-4
  tier: standard
  title: Faults on three shifts
  story: >-
    A factory inspects a random sample of circuit boards. Changing the shifts is costly, so it has
    chosen α = 0.01 in advance. Test H₀: faults are independent of the shift.
  kind: chi-square
  data:
    counts: [[12, 10, 18], [48, 70, 42]]
    names: [Inspection result, Shift]
    rows: [Faulty, Functional]
    columns: [Day, Evening, Night]
    cell: [1, 3]
    alpha: 0.01
  questions: [chi2, df, critical, decision]
  hints:
    - One board in five is faulty overall. Apply that share to each shift.
  moral: >-
    At α = 0.05 the decision would be the opposite, which is why α is chosen before looking. “Not
    rejected” does not show that the night shift is as good: it means that this sample is not
    enough.

- id: 5.5-5
  tier: standard
  title: The conditions of the test
  story: >-
    Four students each take a random sample of people and make a 2×2 table. Each wants to compare
    its χ² with the critical value.
  questions:
    suitable:
      ask: Whose table can be tested in this way?
      right:
        text: Counts of 90 people; one O is 3, and the smallest E is 8.
        why: The rule E ≥ 5 is about expected counts. A small observed count is allowed.
      wrong:
        - text: Percentages of 900 people; the smallest cell is 15%.
          why: >-
            Percentages hide how much evidence there is. The formula would treat 900 people as 100.
        - text: Counts of 300 answers, ten from each of 30 people.
          why: Ten answers from one person are not ten independent observations.
        - text: Counts of 16 people; no O is 0, and the smallest E is 2.
          why: >-
            With so small an E, the χ² curve is a poor guide. Use a shuffle test or
            Fisher's exact test.
  hints:
    - The test has four conditions. Three of the tables break one each.
    - >-
      It needs a random sample or random assignment, independent observations, counts, and enough
      cases expected in each cell.

- id: 5.5-6
  tier: standard
  title: Larger, or stronger?
  story: >-
    A website tries two colours of button, with the counts below, and gets χ² = {large}. A trial of
    two wordings, on just {n} visitors, gave χ² = {small} and V = {v}.
  values: {large: 40, n: 60, small: 21.6, v: 0.6}
  kind: chi-square
  data:
    counts: [[1100, 900], [900, 1100]]
    names: [Button colour, Response]
    rows: [Green button, Blue button]
    columns: [Clicked, Ignored]
  questions:
    v:
      ask: Find Cramér's V for the colours.
    stronger:
      ask: Which is more strongly associated with clicking?
      right:
        text: The wording, since its V is the larger.
        why: χ² grows with N as well as with strength. V removes the effect of N.
      wrong:
        - text: The colour, since its χ² is the larger.
          why: >-
            Multiply every count by 10, and χ² grows ten times while no share changes. Can it
            measure strength?
        - text: The colour, since its p is the smaller.
          why: >-
            p measures the evidence that there is some association. A huge sample can give strong
            evidence of a tiny one.
        - text: Neither, since both reject independence.
          why: Both associations seem to be real. They can still differ in size.
  hints:
    - The two trials differ greatly in size. Which measure does not depend on the size?

- id: 5.5-7
  tier: challenge
  title: Significant, and tiny
  story: A news report calls a finding “highly significant”. Show how little that can mean.
  questions:
    lab:
      ask: >-
        Make a table with p below 0.001 and Cramér's V below 0.05, in which every E is at least 5.
      start:
        counts: [[26, 24], [24, 26]]
        rows: [Treated, Not treated]
        columns: [Recovered, Not recovered]
      example:
        counts: [[5200, 4800], [4800, 5200]]
      conditions:
        expected:
          measure: least-expected
          at_least: 5
          why: Some expected count is below 5, so p cannot be trusted.
        weak:
          measure: v
          below: 0.05
          why: V is still 0.05 or more. Make the rows' shares more alike.
        significant:
          measure: p
          below: 0.001
          why: The association is weak enough, but p is not yet below 0.001.
  hints:
    - What can you do to a table that changes p but leaves V alone?
    - >-
      For a 2×2 table χ² = N · V², and p falls below 0.001 once χ² passes 10.83. How large must N
      be?
  moral: With enough data, almost any association is significant. Report its strength as well.

- id: 5.5-8
  tier: standard
  title: Test one department at Berkeley
  story: >-
    Keep only the applicants to department A. Make the table of `sex` and `decision`, and test it with
    `stats.chi2_contingency`, without Yates' correction. Remember that each row of the data holds a
    `count` of applicants.
  kind: table
  from:
    set: berkeley
    where: {department: A}
    x: sex
    y: decision
  questions:
    chi2:
      ask: What is χ²?
    p:
      ask: What is the p-value?
    v:
      ask: What is Cramér's V?
      mistakes:
        n-rows:
          value: 2.07653639
          why: &size N is the number of applicants to department A. Add up its column `count`.
        n-all: {value: 0.0617322727, why: *size}
  code: |
    berkeley = cl.load("berkeley")
    rows = berkeley[berkeley.department == "A"]
    table = rows.pivot_table("count", index="sex", columns="decision", aggfunc="sum")
    result = stats.chi2_contingency(table, correction=False)
    chi2 = result.statistic
    p = result.pvalue
    v = np.sqrt(chi2 / rows["count"].sum())
  hints:
    - Choose the rows with `berkeley[berkeley.department == "A"]`.
    - '`rows.pivot_table("count", index="sex", columns="decision", aggfunc="sum")` makes the table.'
    - In a 2×2 table k − 1 = 1, so V is the square root of χ² / N.
  moral: >-
    Shuffling would seldom give so large a χ². V is small, partly because few applicants were women:
    82% of them were admitted, and 62% of the men. So report the shares beside V. These are all the
    applicants of one year, with no random sample or random assignment. So the test says nothing
    about other years, or about why women were admitted at the higher rate.
