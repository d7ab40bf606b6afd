"""The steps that a child learns, what she knows, and what she gets next.

It is pure: no keys, lights, clock or files.

    step.py        what a step's declaration holds
    steps.py       the built-in steps, each declared once; their names for a reader are in written/
    mechanics.py   the kinds of question that steps are built on
    slips.py       the usual wrong answers
    course.py      all the steps on one board, in order
    answer.py      one answer, on its way from the judge to the record
    knowledge.py   her rating in each step, and how an answer moves it
    choosing.py    `what_next`: her next step, question and game
"""
