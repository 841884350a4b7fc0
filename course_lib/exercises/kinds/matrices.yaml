# The words for matrices.py, which works out each answer and the value of each mistake.

corner:
  ask: Find the bottom right entry of XᵀX.
  decimals: 0
  rule: It is the column of x times itself, Σx².
  setup: $terms
  mistakes:
    square-of-sum: This is (Σx)². Square first, then add.
    centred: &centred This is a centred sum. X holds the x themselves, so its products are raw sums.
    n: "This is the top left entry: the column of ones times itself."

xy:
  ask: Find the second entry of Xᵀy.
  decimals: 0
  rule: It is the column of x times y, Σxy.
  setup: $terms
  mistakes:
    product-of-sums: This is Σx · Σy. Multiply within each pair, then add.
    centred: *centred
    first: "This is the first entry: the column of ones times y."

det:
  ask: Find the determinant of XᵀX.
  decimals: 0
  rule: Δ = nΣx² − (Σx)².
  setup: $n \times $sum_xx - $sum_x^2
  mistakes:
    added: You added the products of the two diagonals. Subtract the second.
    one-factor: Σx stands in two corners of the matrix, and they are multiplied together.
    sxx: This is Sxx. A factor of n is missing.

matrices:
  setup: >-
    X^T X = \begin{pmatrix} $n & $sum_x \cr $sum_x & $sum_xx \end{pmatrix}, \qquad
    X^T y = \begin{pmatrix} $sum_y \cr $sum_xy \end{pmatrix}

b0:
  ask: Find the intercept b₀.
  decimals: 2
  rule: &rule Put Xᵀy in place of its column of XᵀX, and divide that determinant by Δ.
  setup: ($sum_y \times $sum_xx - $sum_x \times $sum_xy) / ($n \times $sum_xx - $sum_x^2)
  mistakes:
    b0-b1-swapped: &b0-b1-swapped >-
      Xᵀy went into the wrong column. The first belongs to b₀, the second to b₁.
    sign: In one determinant the two diagonals have changed places.
    undivided: You still need to divide this by Δ.
    diagonal: &diagonal You divided one entry by another. Each equation holds both unknowns.

b1:
  ask: Find the slope b₁.
  decimals: 2
  rule: *rule
  setup: ($n \times $sum_xy - $sum_y \times $sum_x) / ($n \times $sum_xx - $sum_x^2)
  mistakes:
    b0-b1-swapped: *b0-b1-swapped
    sign: In one determinant the two diagonals have changed places.
    undivided: You still need to divide this by Δ.
    diagonal: *diagonal

sse:
  ask: Find SSE for the line through (x̄, ȳ) with slope {slope}.
  decimals: 1
  rule: To the least SSE, Syy − Sxy² / Sxx, add Sxx(c − b₁)².
  setup: $syy - $sxy^2 / $sxx + $sxx \times ($slope - $sxy / $sxx)^2
  mistakes:
    excess: This is only what the wrong slope adds to SSE. The best line has some SSE too.
    unsquared: The error in the slope is squared.
    no-sxx: The added term must be multiplied by Sxx, the spread of x.
