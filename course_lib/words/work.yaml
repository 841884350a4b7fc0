# Kept work, and the progress page.
not_a_work_file: This is not a file of the course's work, or it is damaged.
work_is_newer: >-
  Your work is not being saved, because a newer version of the course wrote {file}.
  Update the course. The file is left as it is.
work_not_saved: >-
  Your work is not being saved, because {file} cannot be written. You can go on, but to keep
  your work, use a copy of the course in a folder of your own.
work_set_aside: >-
  The file of your work was damaged. What could be read is kept, and the damaged file is now {file}.
work_offered: You worked in this lab before.
work_restored: Your work is restored.
cannot_restore: "This saved work does not fit the lab, and stays in the file as it is. {cause}"
progress_begin: '**Next:** begin with {lesson}.'
progress_finish: '**Next:** finish exercise {id} in {lesson}.'
progress_go_on: '**Next:** exercise {id} in {lesson}.'
progress_all_done: '**Next:** the lessons are done. Set yourself a mock paper with `cl.practice("exam")`.'
progress_legend: '{done} done · {tried} tried · {new} new'
progress_practice: 'Practice problems solved: {done} of {n}.'
progress_practise: Run `cl.practice()` for fresh problems that lean towards your mistakes.
progress_mistake: '{why} *Answers with this mistake: {n} ({ids}).*'
