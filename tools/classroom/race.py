"""Children at the Race: each space on the way, and who is ahead."""

from beanboard.engine.layout import SPACES, space_key
from tools.classroom.minds import just
from tools.classroom.playing import Players

_QUESTIONS = ("who-is-ahead", "by-how-many", "how-many-steps")


class RacePlayers(Players):
    _heard = 0  # sentences, at the latest roll

    def act(self) -> None:
        if self.board.status()["phase"] == "move":
            self.answer(self._try)
        else:
            self._heard = len(self.board.said)
            self.child.hands.reach_for(self.board, "dice", self.chance)

    def _try(self) -> None:
        board, child, status = self.board, self.child, self.board.status()
        line, places = status["turn"], [max(it, default=0) for it in status["filled"]]
        if not self._asked():
            goal = min(SPACES[-1], places[line] + status["dice"][0])
            last = child.mind.work_out(just(goal), SPACES, self.chance).result
            for number in range(places[line] + 1, last + 1) or [last]:
                if board.status() == status:
                    child.hands.pick(board, space_key(line, number), self.chance)
        while (asked := self._asked()) and board.status() == status:
            right = max(places) if asked == "who-is-ahead" else max(places) - min(places)
            own = child.mind.work_out(just(right), SPACES, self.chance).result
            child.hands.point(board, [space_key(line, own)], self.chance)
            if self._asked() == asked:
                return

    def _asked(self) -> str:
        phrases = (
            self.board.meaning(said).phrase for said in reversed(self.board.said[self._heard :])
        )
        return next((phrase for phrase in phrases if phrase in _QUESTIONS), "")
