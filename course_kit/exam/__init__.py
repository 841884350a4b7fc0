"""A different exam for each student: sheets, a key, a table of answers and Moodle questions."""
