# The words that the tests of several kinds have in common.

reject:
  ask: What do you conclude at α = {alpha}?
  right:
    text: "Reject H₀: the data give enough evidence of an association."
    why: "The statistic is beyond the critical value: under H₀ that is rare."
  wrong:
    - text: "Do not reject H₀: the evidence of association is too weak."
      why: &look-again >-
        Compare the size of the statistic with the critical value again. Which side of it is
        evidence against H₀?
    - text: &proved "Do not reject H₀: the data prove that there is no association."
      why: &no-proof No test can prove H₀. A small sample often fails to show a weak association.
    - text: "Reject H₀: the data show that one variable causes the other."
      why: &no-cause >-
        The test checks only whether the variables are associated. Whatever its result, it cannot
        say why.

keep:
  ask: What do you conclude at α = {alpha}?
  right:
    text: "Do not reject H₀: the evidence of association is too weak."
    why: >-
      The statistic does not reach the critical value: under H₀, a value of this size is not rare
      enough to reject at this α.
  wrong:
    - text: "Reject H₀: the data give enough evidence of an association."
      why: *look-again
    - text: *proved
      why: *no-proof
    - text: "Reject H₀: the data show that one variable causes the other."
      why: *no-cause

misread:
  tail: This is the critical value for another α. Check which row of the table you read.
  df: This is the critical value for df = {df}. Calculate the degrees of freedom again.
  both: >-
    This is from another row and another column of the table. Check the area of the tail, and the
    degrees of freedom.
