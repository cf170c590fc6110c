"""Grading a class: from a key and a file of answers to marks, with feedback for each student.

`trees`, `hitori`, `sentences` and `theories` each make a `Key`, with a judge for every exercise.
`answers` reads what was handed in, `marking` takes it to the judges, and `summary` and
`marks_file` show what came of it. The way in is `hw grade`: nothing here is public API.
"""
