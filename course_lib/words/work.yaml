# Kept work, and the progress page.
not a work file: This is not a file of the course's work, or it is damaged.
work is newer: >-
  Your work is not being saved, because a newer version of the course wrote {file}.
  Update the course. The file is left as it is.
work not saved: >-
  Your work is not being saved, because {file} cannot be written. You can go on, but to keep
  your work, use a copy of the course in a folder of your own.
work set aside: >-
  The file of your work was damaged. What could be read is kept, and the damaged file is now {file}.
download not merged: >-
  The work in {file} was not added: the file is damaged, or from a newer version of the course.
  Download it again, or update the course.
work offered: You worked in this lab before.
work kept: Your work from before Reset is kept.
work restored: Your work is restored.
cannot restore: "This saved work does not fit the lab, and stays in the file as it is. {cause}"
progress begin: '**Next:** begin with {lesson}.'
progress finish: '**Next:** finish exercise {id} in {lesson}.'
progress go on: '**Next:** exercise {id} in {lesson}.'
progress all done: '**Next:** the lessons are done. Set yourself a mock paper with `cl.practice("exam")`.'
progress legend: '{done} done · {tried} tried · {new} new. The signs of a lesson''s challenges only count them, in no order.'
progress practice: 'Practice problems solved: {done} of {n}.'
progress practise: Run `cl.practice()` for fresh problems that lean towards your mistakes.
progress mistake: '{why} *Answers with this mistake: {n} ({ids}). The advice is for {last}.*'
