"""The `course` command: a student's copy, handouts, exams, marks and the website."""

from course_lib.text import wording, words_beside

wording().update(words_beside(__file__))
