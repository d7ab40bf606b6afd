"""Walks GET & GIVE into everything that it can say."""

from beanboard.engine.platform import KeyEvent, Stroke
from beanrules.getandgive import ALONE, COLOURS, CROWDED, PIECES, SQUARES, crowding

GAME = "get-and-give"
APART = [(1, 2, 3, 4, 5), (6, 7, 8, 9, 10), (11, 12, 13, 14, 15)]


def walk(walker):
    menu(walker)
    for first in range(len(COLOURS)):
        colours = COLOURS[first:] + COLOURS[:first]
        finding(walker, colours)
        on_paper(walker, colours)
        for count in range(1, 6):
            start(walker, colours, players=3)
            play_round(walker, scoring(count, 0))
            start(walker, colours, players=3)
            play_round(walker, scoring(0, count))
        start(walker, colours, players=3, scoring="children")
        play_round(walker, scoring(2, 1))
    the_boards_pieces(walker)
    sums(walker)
    many_chips(walker)


def start(walker, colours=COLOURS, **options):
    walker.start(GAME, seat_colours=colours, **options)


def scoring(get, back):
    """Plans for three, in which the first player has this score."""
    crowded, pairs = [*range(1, back + 1)], [*range(6, 11 - get - back)]
    third = [*crowded, *range(6 + len(pairs), 11), *range(11, 16)][:5]
    second = [*crowded, *pairs, *range(6 + len(pairs), 11)][:5]
    return [[*crowded, *pairs, *range(16, 16 - get, -1)], second, third]


def menu(walker):
    start(walker, short=True)
    walker.session.handle(KeyEvent(Stroke.HOLD, "menu"), walker.now)
    walker.press("a7", "dice", "b1", *["b6"] * 3, "b2", *["b6"] * 3)
    walker.press("a7", "a8", "b9", "b9", "b10", "b10")
    for players in PIECES:
        start(walker, players=players)


def finding(walker, colours):
    """Three rounds' worth of colours find every square, as the first player."""
    for squares in (*APART, (16, 1, 2, 3, 4)):
        start(walker, colours, players=3)
        play_round(walker, [squares] * 3)


def on_paper(walker, colours):
    start(walker, colours, players=3, plans="paper")
    walker.press(*["g5"] * 5)
    for _ in range(6):  # drumming
        walker.session.handle(KeyEvent(Stroke.PRESS, "g9"), walker.now)
        walker.now += 1
    start(walker, colours, players=3)
    hand_in(walker, APART)
    while (status := walker.session.status()).phase == "place":
        walker.press(f"g{sum(status.dice) if status.turn else 16}")


def the_boards_pieces(walker):
    wanted = {f"takes_{colour}_{square}" for colour in COLOURS for square in SQUARES}
    for _ in range(200):
        if wanted <= walker.heard:
            return
        start(walker, tuple(walker.chance.sample(COLOURS, 5)), players=1, computers=4)
        play_round(walker, [(1, 2, 3)])


def sums(walker):
    for get in range(1, 5):
        for back in range(1, 6 - get):
            start(walker, players=3, scoring="children")
            play_round(walker, scoring(get, back))
    start(walker, players=3)
    play_round(walker, scoring(1, 0))
    play_round(walker, scoring(0, 1))


def many_chips(walker):
    """A tie keeps the game going up to 25 chips each, and down again a chip at a time."""
    start(walker, players=3)
    for plans in [APART] * 5 + [[(1, 2, 3, 4, 5), (1, 2, 3, 6, 7), (1, 4, 5, 6, 7)]] * 25:
        walker.press("help")  # or they would know the game, and not be told their chips
        play_round(walker, plans)


def hand_in(walker, plans):
    if walker.session.status().phase == "score":
        walker.press("dice")
    while (status := walker.session.status()).phase == "plan":
        walker.press(*(f"g{square}" for square in plans[status.turn]), "dice")


def play_round(walker, plans):
    session = walker.session
    hand_in(walker, plans)
    rounds = len(session.for_a_screen()["sheet"]["rounds"])
    while (status := session.status()).phase == "place":
        walker.press(f"g{sum(status.dice)}")
    company = crowding(status.filled)
    while len(session.for_a_screen()["sheet"]["rounds"]) == rounds:
        status = session.status()
        if status.dice:
            walker.press(f"g{status.dice[0] - status.dice[1]}")
            continue
        own = status.filled[status.turn]
        slips = [it for it in own if company[it] != ALONE] + [min(set(SQUARES) - set(own))]
        lone, crowded = ([it for it in own if company[it] == kind] for kind in (ALONE, CROWDED))
        squares = [*slips, *lone, *lone[-1:], *lone[:1], *crowded] if lone and crowded else []
        walker.press(*(f"g{square}" for square in squares or lone or crowded))
