"""The routes along which a child may count to an answer, for `Question.routes`."""

from beanboard.engine.answers.counting import Term, count_line, counting_all, counting_on, routes
from beanboard.engine.answers.finger import Route, Stop, count_from, count_from_one, from_stop

__all__ = [
    "Route",
    "Stop",
    "Term",
    "count_from",
    "count_from_one",
    "count_line",
    "counting_all",
    "counting_on",
    "from_stop",
    "routes",
]
