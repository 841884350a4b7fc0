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
