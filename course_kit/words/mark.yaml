# course mark.

# mark/files.py
not in the class: >-
  This matches no student of the class list, or more than one, so it is not in marks.csv. If it is
  a student's, name the file after their id.
other work handed in: >-
  Nobody has answered the exercises to be marked. The files hold answers to: {ids}. Check
  --exercises. For exercises of your own, run the command in the folder of their file.
unknown exercises: >-
  These exercises were answered, but are not marked, since their file is not in this folder: {ids}
grades given: "Students with a grade in marks.csv: {n} of {all}."
copies of one file: >-
  These files began as copies of one file: {students}

# mark/gradebook.py
is a worksheet: This is Moodle's grading worksheet. Upload marks.csv in its place.
worksheet of others: >-
  No participant of this worksheet has handed in these files. Download the worksheet and the
  submissions from the same assignment. Submissions by groups cannot be marked.

# mark/worksheet.py
spoilt worksheet: >-
  This looks like Moodle's grading worksheet, but a column or a participant is missing or out of
  place. Download it again, from an assignment that is graded in points. If it is a plain class list,
  name its column of ids with --column.

# mark/handins.py
no folder or ZIP: >-
  {path} is neither a folder nor a whole ZIP file. Check its name.
no hand-ins: No file was handed in there.
hand-in not opened: >-
  {file} cannot be opened.
hand-in too large: >-
  {file} is over {most} MB, and was not read.
hand-in is newer: >-
  {file} is from a newer version of the course. Update yours to mark it.
hand-in damaged: >-
  {file} is damaged. What could be read of it was marked.
other files: >-
  Not a work file: {files}
hand-ins merged: Several work files were handed in. They were merged.

# mark/report.py
class in brief: >-
  Students marked: {n}. Exercises: {exercises}. Points: {points}.
marks show practice: >-
  These marks show practice: a student can try again, and can edit the file.
