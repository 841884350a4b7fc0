# course exam.

# exam/files.py
bad exam seed: A seed is one line of text. Give one, or leave --seed out.
bad exam title: The title has a character that cannot be printed. Type it again.
bad minutes: --minutes takes a whole number from 1, such as 90.

# exam/moodle.py
how to type in Moodle: >-
  Type only a number, with a decimal point and the keyboard's minus, as in {example}: no comma,
  fraction or per cent sign.
comma in Moodle: These are the right digits. Type a decimal point, since Moodle may drop a comma.

# exam/pages.py
marks in all: >-
  Marks in all: {n}. The marks for a part are in square brackets.
write the number: Where a part has options, write the number of one.
use the back: If you need more room, use the back of the page.
keep the key: >-
  Keep this key and its seed from the students: the seed gives every answer.

# exam/roster.py
no column in the list: The class list has no column {name}. Its columns are {names}.
ids taken from: The ids are taken from {columns}.
not a student: >-
  Row {row} is not a student, and is left out: {cells}
no class list: There is no file {path}. Check the name of the class list.
which ids: Which column holds the ids? Name one of {names}, as in --column "{example}".
row without an id: Row {row} has no id.
repeated id: Row {row} repeats the id {id} of row {earlier}.
correct the ids: Correct the column {name}, or take the ids from another with --column.
number of students: An exam takes from 1 to {most} students, not {n}. Split a longer list.

# exam/variant.py
not for an exam: Exercise {id} is answered in a lab or in code, so it cannot go into an exam.
