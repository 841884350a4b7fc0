"""Exercises that say what went wrong, and endless practice."""

from course_lib.exercises.notebook import answer_line, check, find, hint, solution
from course_lib.exercises.posing import exercise, practice

__all__ = ["answer_line", "check", "exercise", "find", "hint", "practice", "solution"]
