# These replace the library's sentences that tell of cells and kernels.
numbers out of date: &slow Python is still busy. Wait, and reload only if this lasts a minute.
form is stale: *slow
practice again: &kept Your answers are kept in this browser.
paper again: *kept
paste the code: "This link opens the lab with the data that it has now:"
progress all done: "**Next:** the lessons are done. Try the review’s mock exam."
progress practise: The review has fresh problems that lean towards your mistakes.

# And these are the browser's own.
loaded file is newer: A newer version of the course wrote this file.
browser not saving: This browser is not saving your work. Download it before you leave the page.
