"""Games that come in packages of their own."""

import re

import pytest

from beanboard.board import SHIPPED_BOARDS
from beanboard.cli import main
from beanboard.testing import Bench
from support.children import DARK, tap
from support.packages import EXAMPLE


def double(board):
    tap(board, "dice")
    tap(board, f"a{2 * board.status()['dice'][0]}")


def key_of(board, game):
    """Found as a child would find it: by trying the lit keys, and listening."""
    board.settle()
    for key in (f"{line}{number}" for line in "ab" for number in range(1, 13)):
        if board.light(key) != DARK:
            board.press(key)
            if board.said[-1].lower() == f"{game}.":
                return key
    return None


def test_the_example_is_short_and_uses_only_the_public_names():
    texts = [
        path.read_text("utf-8") for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".toml")
    ]
    assert sum(len(text.splitlines()) for text in texts) < 100
    imports = re.findall(r"^from (bean\S+) import (\w+)", "".join(texts), re.MULTILINE)
    assert all(module == "beanboard.api" or name == "api" for module, name in imports)


def test_the_example_is_found_in_the_menu_judged_and_won(packages):
    packages.install()
    with Bench(dice=[3]) as board:
        assert key_of(board, "doubles")
        tap(board, "dice", "dice", "dice", "a9", "a6")
        assert [(it["given"], it["right"], it["help"]) for it in board.answers] == [
            ([9], False, 0),
            ([6], True, 1),
        ]
        for _ in range(4):
            double(board)
        assert (board.status()["game"], board.status()["winner"]) == ("doubles", 0)


def test_its_sentences_can_be_recorded(packages, capsys):
    packages.install()
    main(["sentences"])
    assert "double-it_6.wav\tWhat is double 6?" in capsys.readouterr().out


def test_twelve_more_games_each_have_a_key_and_their_own_words(packages):
    games = [f"extra{letter}" for letter in "abcdefghijkl"]
    for name in games:
        packages.install(name, words=lambda t, n=name: t.replace("Doubles", n).replace("What", n))
    with Bench(dice=[2]) as board:
        assert len({key_of(board, name) for name in games} - {None}) == 12
        tap(board, "dice", "dice", "dice")
        assert (board.status()["game"], board.said[-1]) == ("extral", "Extral is double 2?")


BROKEN = {
    "import": {"code": lambda text: "import nothing_at_all\n" + text},
    "exit": {"code": lambda text: "raise SystemExit"},
    "syntax": {"code": lambda text: text + "("},
    "no spec": {"code": lambda text: text + "SPEC = 7"},
    "other name": {"code": lambda text: text.replace('name="doubles"', 'name="counting-1"')},
    "needs": {"code": lambda text: text.replace("needs=lambda _: [", "needs=lambda: [")},
    "bad words": {"words": lambda text: text + "["},
    "no name said": {"words": lambda text: text.replace("doubles =", "other =", 1)},
}


@pytest.mark.parametrize("kind", BROKEN)
def test_a_broken_game_is_reported_and_left_out(packages, caplog, kind):
    packages.install(**BROKEN[kind])
    with Bench() as board:
        assert key_of(board, "doubles") is None
        tap(board, "a1", "dice", "dice")
        assert board.status()["game"] == "counting-1"
    assert "The game doubles (doubles:SPEC) is left out" in caplog.text


@pytest.mark.parametrize(
    ("right", "wrong"),
    [('Line("double-it"', 'Line("unworded"'), ("api.die_face(0, self.face)", "1 / 0")],
)
def test_a_game_that_fails_in_play_gives_way_to_the_menu(packages, caplog, right, wrong):
    packages.install(code=lambda text: text.replace(right, wrong))
    with Bench() as board:
        board.start("doubles", players=1)
        tap(board, "dice")
        assert board.status()["phase"] == "menu"
        tap(board, "dice", "dice")
        assert board.status()["game"] == "counting-1"
    assert "The game doubles has failed" in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    ("keys", "back"), [(["minus", "a2"], "doubles"), (["dice"] * 2, "counting-1")]
)
def test_a_missing_games_save_waits_for_it_unless_another_is_begun(packages, tmp_path, keys, back):
    packages.install()
    with Bench(tmp_path / "card") as board:
        board.start("doubles", players=1)
        double(board)
    packages.uninstall()
    with Bench(tmp_path / "card") as board:
        assert board.status()["phase"] == "menu"
        tap(board, *keys)
    packages.install()
    with Bench(tmp_path / "card") as board:
        assert board.status()["game"] == back
        assert board.status()["chips"] == ([1] if back == "doubles" else [])
    assert not list(tmp_path.glob("card/*damaged*"))


@pytest.mark.parametrize(("lacking", "dark"), [("pip3-4", ["a4", "a6"]), ("blue7", ["a7"])])
def test_a_game_is_not_offered_without_its_lights(tmp_path, lacking, dark):
    lines = SHIPPED_BOARDS["full"].read_text("utf-8").splitlines()
    kept = "\n".join(line for line in lines if f'"{lacking}"' not in line)
    (tmp_path / "board.toml").write_text(kept, "utf-8")
    (tmp_path / "s.toml").write_text('board = "board.toml"')
    with Bench(config=tmp_path / "s.toml") as board:
        board.settle()
        assert [f"a{n}" for n in range(1, 8) if board.light(f"a{n}") == DARK] == dark


def test_a_board_that_lists_only_keys_plays(tmp_path):
    lines = SHIPPED_BOARDS["full"].read_text("utf-8").splitlines()
    kept = (it for it in lines if not re.search(r'name = "(pip|red|orange|yellow|green|blue)', it))
    (tmp_path / "board.toml").write_text("\n".join(kept), "utf-8")
    (tmp_path / "s.toml").write_text('board = "board.toml"')
    with Bench(config=tmp_path / "s.toml", dice=[3]) as board:
        with pytest.raises(ValueError, match="no key or light"):
            board.light("pip1-4")
        tap(board, "a1", "dice", "dice")
        assert board.status()["game"] == "counting-1"
