# What a live page says by itself, some of it before Python has loaded.
loading: Loading the labs and exercises…
failed: >-
  The labs and exercises could not start. You can still read the page. Check your connection, or try
  a newer browser.
again: Try again
close: Close
still: This part cannot run in a browser. It shows what the notebook stored.
damaged: This link is damaged or out of date, so you see the lesson’s own data.
topic: Topic, or mock exam
work: My work
where: >-
  Your work is kept in this browser only. To move it, download it, and load the file on the other
  device. For JupyterLab, put the file in your course folder. To bring work from JupyterLab, load
  my-work.json here.
download: Download my work
load: Load work from a file
forget: Forget my work
sure: >-
  Remove all your work on this course from this browser? Only a file that you have downloaded can
  bring it back.
loaded: The file’s work has been added to yours.
forgotten: Your work has been removed from this browser.
