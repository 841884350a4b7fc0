# The command itself, a student's copy, and handouts.

# cli.py
about topics: topics and ids of exercises, in order; by default all the topics
variants made: >-
  Variants made: {done} of {all}
files written: >-
  Written to {folder}: {files}
only the sheets: Only sheets.html is for the students. The seed is at the top of key.html.
same for everyone: >-
  These have the same numbers for everyone, and students can look up the solution of any exercise in
  their copy: {ids}
short seed: A student could guess so short a seed. For a real exam, leave --seed out.
about exercises: the lessons or ids that were set; by default the lessons that anyone worked on
hand-ins read: >-
  Hand-ins read: {done} of {all}
print this: >-
  Open in a browser, and print: {path}
site needs tools: The website needs more tools. In the course's folder, run {uv} or {pip}
site written: The website is in {folder}
site served: Open {address} in a browser. To stop, press Ctrl+C.
about lab: >-
  Bring your copy of the lessons in DIR ({folder} by default) up to date, and open JupyterLab there.
  Options, such as --port 8899 or --no-browser, go to JupyterLab.
about exam: Write sheets to print, a key, a table of answers and Moodle questions.

# copies.py
home of another: >-
  {path} would be the home folder of another user, and there is none. Write {home} for a name in
  your own home folder, or {here} for one in this folder.
names taken: >-
  {folder} already holds {files}. Name another folder with --out.
files not written: >-
  The files could not be written to {folder}: {cause}. Name another folder.

# launch.py
several folders: >-
  Name one folder, not several: {folders}. Put a name with spaces in quotes.
lessons not copied: >-
  The lessons could not be copied to {folder}: {cause}. Name another folder.
copy not updated: >-
  Your copy could not be brought up to date: {cause}.
copy is in: Your copy of the course is in {folder}
files copied:
  - >-
    {n} new file was copied there.
  - >-
    {n} new files were copied there.
never overwritten: Your work is never overwritten.
files replaced: >-
  Files brought up to date: {n}. The old ones, with their outputs: {folder}
new version beside: You have changed {own}, so it stays as it is. Its new version is {new}
for a fresh copy: For a fresh copy of a lesson, rename or delete yours and run this command again.
keep the window: Keep this window open while you work. To stop, press Ctrl+C twice.
not on a hub: >-
  Only JupyterHub runs this command. On your own, run: course lab

# updates.py
folder of originals: >-
  {folder} holds the course's originals. Name another folder, or name none.

# handout.py
handouts of one name: Several notebooks would be written as {files}. Give each its own --out.
not a notebook: >-
  {path} is not a notebook that can be read. Name a lesson's .ipynb file.
cells not run: >-
  {path} has cells that were not run. Choose Run All Cells, and save it.
see the answer: When you have decided, see answer {n} at the end.
labs are pictures: >-
  Labs are pictures here. To work them, and to check your answers, open the notebook.
no such picture: There is no picture {name}. Correct its link, or remove it.
exercise has changed: >-
  Exercise {id} has changed since the notebook was run, so its solution may not fit. Choose Restart
  Kernel and Run All Cells, and save it. If it was run in another language, give that with --lang.
