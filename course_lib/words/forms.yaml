# What forms and mock papers say.
form_is_stale: >-
  Python is not answering, so nothing here is being marked or saved. If a cell is running, wait for
  it. If the kernel was restarted, run the notebook again down to this cell.
form_needs_a_number: >-
  This needs one number, such as 1.25, 5/4 or 12.5%. Work out any other arithmetic first.
form_open_is_blank: Write your answer in the box, or tick that you answered on paper.
form_mark_yourself: "**Mark yourself.** A full answer does each of these. Tick what yours does."
form_all_right: All correct.
form_some_right: "Correct: {right} of {n}."
form_start_from: Start from `{call}`.
practice_again: To see this problem again, run `{call}`.
paper_title: "Mock exam, problem {i} of {n}"
paper_note: >-
  Nothing is marked until you hand in. Then each problem shows its marks, and offers hints and a
  solution. To see this paper again, run `{call}`.
paper_score: "Marks when you handed in: {right} of {n}. Each part above shows its own."
