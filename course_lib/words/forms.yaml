# What forms and mock papers say.
form is stale: >-
  Python is not answering, so nothing here is being marked or saved. If a cell is running, wait for
  it. If the kernel was restarted, run the notebook again down to this cell.
form needs a number: >-
  This needs one number with no unit, such as 1.25, 5/4 or 12.5%. Work out any other arithmetic first.
form open is blank: Write your answer in the box, or tick that you answered on paper.
form mark yourself: "**Mark yourself.** A full answer does each of these. Tick what yours does."
form all right: All correct.
form some right: "Correct: {right} of {n}."
form start from: Start from `{call}`.
practice again: To see this problem again, run `{call}`.
paper title: "Mock exam, problem {i} of {n}"
paper note: >-
  Nothing is marked until you hand in. Then each problem shows its marks, and offers hints and a
  solution.
paper again: To see this paper again, run `{call}`.
paper score: "Marks when you handed in: {right} of {n}. Each part above shows its own."
