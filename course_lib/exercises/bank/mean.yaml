# Regression to the mean.

- id: mean-1
  tier: warm-up
  title: Two races
  story: >-
    The times of the same runners in two races have r = {r}. In the first race, Olha's time was 2
    standard deviations below the mean.
  values: {r: 0.6}
  questions:
    z:
      ask: Predict her time in the second race, in standard units.
      answer: -1.2
      decimals: 2
      rule: In standard units, the prediction is r times the known value.
      setup: 0.6 \times (-2)
      mistakes:
        no-regression: {value: -2, why: This expects all of her luck to repeat. It needs r = 1.}
        r-squared: {value: -0.72, why: You multiplied by r². The slope in standard units is r.}
        divided: {value: -3.333, why: You divided by r. The prediction must be nearer to the mean.}
        sign: {value: 1.2, why: A time below the mean is negative in standard units.}
        the-change: {value: -0.8, why: This is the part of her lead that she is predicted to lose.}
  hints:
    - First write her time in the first race in standard units, with its sign.

- id: mean-2
  tier: warm-up
  title: Praise and criticism
  story: >-
    A coach praises a diver after each of her best dives, and the next dive is usually worse. He
    criticises her after each of her worst dives, and the next is usually better.
  questions:
    lesson:
      ask: What does this show about praise and criticism?
      right:
        text: Nothing yet. The same pattern would appear if he stayed silent.
        why: An extreme dive is partly luck, so the next is usually nearer to her own mean.
      wrong:
        - text: Criticism helps her, and praise harms her.
          why: What would usually follow her very best dive, if he said nothing at all?
        - text: Neither of them has any effect on her.
          why: They may have an effect. Can these observations separate it from luck?
        - text: Her dives are becoming more and more alike.
          why: He watches only what follows an extreme dive. What can follow an ordinary one?
  hints:
    - How does the coach choose the dives after which he speaks?
    - Imagine that each dive's quality is decided by throwing dice.

- id: mean-3
  tier: standard
  title: Predicting in both directions
  story: >-
    A course has a test in October and an exam in January. The cloud of the two scores is oval, with
    r = {r}.
  values: {r: 0.5}
  table:
    - ["", Mean, Standard deviation]
    - [October, 30, 4]
    - [January, 65, 12]
  questions:
    january:
      ask: Predict the January score of a student who scored 38 in October.
      answer: 77
      decimals: 1
      rule: Convert to standard units, multiply by r, and convert to the other score's units.
      setup: 65 + 0.5 \times \frac{38 - 30}{4} \times 12
      mistakes:
        no-regression: {value: 89, why: This is equally far out in standard units. Multiply by r.}
        slope-is-r: {value: 69, why: "The slope is r only in standard units, and these SDs differ."}
        r-squared: {value: 71, why: You multiplied by r². The slope in standard units is r.}
    october:
      ask: Another student scored 77 in January. Predict that student's October score.
      answer: 32
      decimals: 1
      rule: Take the same three steps, starting from January.
      setup: 30 + 0.5 \times \frac{77 - 65}{12} \times 4
      mistakes:
        same-line: {value: 38, why: You used the first line backwards. This needs the other line.}
        no-regression: {value: 34, why: This is equally far out in standard units. Multiply by r.}
        slope-is-r: {value: 36, why: "The slope is r only in standard units, and these SDs differ."}
  hints:
    - How many standard deviations above its mean is the score that you know?
  moral: In standard units, each prediction is half as far from its mean as the known score.

- id: mean-4
  tier: standard
  title: A medicine for blood pressure
  story: >-
    In a town, blood pressure has a mean of 130. With no treatment, two readings taken a month apart
    have equal means, equal SDs, and an oval cloud with r = {r}. A clinic picks the people with the
    highest readings, whose mean is 160. After a month on a new medicine, their mean is 146.
  values: {r: 0.7}
  questions:
    untreated:
      ask: What mean would you predict for this group with no medicine?
      answer: 151
      decimals: 1
      rule: With equal SDs, a group keeps the share r of its distance from the mean.
      setup: 130 + 0.7 \times (160 - 130)
      mistakes:
        no-regression: {value: 160, why: Some of these readings were high by chance.}
        whole-reading: {value: 112, why: "Multiply the distance from the mean by r, not the reading."}
        wrong-share: {value: 139, why: The group keeps the share r of its distance. It loses 1 − r.}
        all-the-way: {value: 130, why: A group returns all the way to the mean only if r = 0.}
    effect:
      ask: Estimate by how many units the medicine itself lowered the mean.
      answer: 5
      decimals: 1
      rule: Compare the result with what was expected without the medicine.
      setup: 151 - 146
      mistakes:
        whole-fall: {value: 14, why: This is the whole fall. A part of it needed no medicine.}
        regression: {value: 9, why: This is the part of the fall that needed no medicine.}
        sign: {value: -5, why: "The question asks for the size of the fall, so give a positive number."}
  hints:
    - The group was picked for being extreme. How far above the town's mean was it?
  moral: A control group, chosen by chance from the same patients, would be better evidence.

- id: mean-5
  tier: standard
  title: A test for new workers
  story: >-
    A firm tests all who apply, and hires the top tenth. Among those hired, the test score and the
    later quality of work have r = {r}. A manager says that the test is nearly useless.
  values: {r: 0.2}
  questions:
    reply:
      ask: What is the best reply?
      right:
        text: Among all who apply, r may be much higher.
        why: Those hired have nearly equal scores, and a restricted range lowers r.
      wrong:
        - text: The manager is right, since the test explains only 4% of the variation.
          why: That is 4% among whom? The test is used to choose among all who apply.
        - text: Hiring only the top twentieth would raise r.
          why: Their scores would be even more alike. What does that do to r?
        - text: More years of data on those hired would raise r.
          why: More data would make r more precise. The range of the scores would stay the same.
  hints:
    - Sketch a rising oval cloud, and cover everything except its right end.
    - Does the part that you can still see look as narrow and as tilted as the whole?

- id: mean-6
  tier: standard
  title: The parents of the tallest children
  story: >-
    In Galton's data, pick the children who are at least 72 inches tall. Were their parents as tall
    as they are?
  kind: summary
  from: {set: galton}
  questions:
    child_mean:
      ask: Find the mean height of these children.
      measure: mean
      from: {y: child, where: {child: {at_least: 72}}}
      mistakes:
        picked-by-parent:
          from: {where: {parent: {at_least: 72}}}
          why: You picked the rows with tall parents. Pick them by the column `child`.
    parent_mean:
      ask: Find the mean mid-parent height of the same children.
      measure: mean
      from: {y: parent, where: {child: {at_least: 72}}}
      mistakes:
        picked-by-parent:
          from: {where: {parent: {at_least: 72}}}
          why: You picked the rows with tall parents. Pick them by the column `child`.
    predicted:
      ask: Fit a line to all the rows, and predict the mid-parent height for a child of 73 inches.
      kind: line
      measure: prediction
      from: {x: child, y: parent, at: 73}
      mistakes:
        only-the-tallest:
          from: {where: {child: {at_least: 72}}}
          why: You fitted the line to the tallest children only. Use all the rows.
  code: |
    galton = cl.load("galton")
    tallest = galton[galton.child >= 72]
    child_mean = tallest.child.mean()
    parent_mean = tallest.parent.mean()
    predicted = cl.fit_line(galton.child, galton.parent).predict(73)
  hints:
    - "`galton[galton.child >= 72]` keeps the rows that you need for the two means."
    - In `cl.fit_line(x, y)`, x is what you know, and y is what you predict.
  moral: >-
    The parents are taller than average, but much less extreme than their children. The line
    predicts too little for the tallest children, because the slice means bend at the top.

- id: mean-7
  tier: challenge
  title: Why the spread does not shrink
  story: >-
    Two tests are in standard units, so each has variance 1. The least-squares predictions of the
    second test are r times the scores on the first.
  questions:
    done:
      ask: >-
        Find the variance of the predictions, and that of the residuals. Then explain how every
        slice can regress while the class keeps its spread.
      model:
        - "Multiplying by r multiplies a variance by r², so the predictions have variance r²:"
        - $$\operatorname{var}(\hat z_y) = r^2 \operatorname{var}(z_x) = r^2$$
        - >-
          Each real score is its prediction plus its residual. These two are uncorrelated, so their
          variances add:
        - $$1 = r^2 + \operatorname{var}(e), \qquad \operatorname{var}(e) = 1 - r^2$$
        - >-
          Only the means of the slices move towards the centre. The students of each slice scatter
          around its mean, and this scatter returns exactly the variance that the means lost.
      checklist:
        - Finds that the predictions have variance r².
        - Uses the zero correlation of predictions and residuals to reach 1 − r².
        - Says that the means of slices regress, while individuals scatter around them.
  hints:
    - What happens to a variance when every value is multiplied by r?
    - Divide SST = SSR + SSE by n − 1.
