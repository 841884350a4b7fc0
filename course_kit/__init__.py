"""The `course` command: a student's copy in JupyterLab, slides, handouts and exams."""
