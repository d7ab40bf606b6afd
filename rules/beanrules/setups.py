"""How each game can be set up. A menu reads this, and need not load the rules themselves."""

STARS_TO_BUY = 3  # in JELLY BEANS
STRENGTHS = ("gentle", "clever")  # of its computer

GET_AND_GIVE_COLOURS = ("red", "yellow", "blue", "green", "orange")
GET_AND_GIVE_PLAYERS = range(3, 6)

RACE_PLAYERS = range(1, 3)
