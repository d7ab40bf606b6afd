"""Every game at every size. `make play` shares the layout, and starts sooner than the site."""

import pytest

from beanboard.engine.settings import Settings
from beanboard.platforms.twin import Twin
from support.words import GAMES

LEAST_KEY = {(360, 640): 44, (844, 390): 44, (768, 1024): 56, (1024, 768): 56, (600, 960): 56}
FAULTS = """(least) => {
  const box = (element) => element.getBoundingClientRect();
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const name = (element) => element.dataset.key || element.className || element.textContent;
  const faults = [];
  for (const key of all("[data-key], [data-child], #tools button, #whose")) {
    if (Math.min(box(key).width, box(key).height) < least) faults.push(`${name(key)} is small`);
  }
  const parts = all("[data-key]:not(.frame), [data-child], #whose, #tools button, .die, .groove, #captions p");
  for (const [at, part] of parts.entries()) {
    const { left, top, right, bottom } = box(part);
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0) faults.push(`${name(part)} is off`);
    for (const other of parts.slice(at + 1)) {
      const across = Math.min(right, box(other).right) - Math.max(left, box(other).left);
      const down = Math.min(bottom, box(other).bottom) - Math.max(top, box(other).top);
      if (Math.min(across, down) > 1) faults.push(`${name(part)} is on ${name(other)}`);
    }
  }
  for (const line of all(".line")) {
    const places = (side) => new Set([...line.children].map((key) => box(key)[side])).size;
    if (places(innerWidth < 700 ? "left" : "top") > 1) faults.push("a line is not straight");
  }
  for (const element of all("body *")) {
    if (![...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) continue;
    if (parseFloat(getComputedStyle(element).fontSize) < 14) faults.push(`${element.textContent} is tiny`);
    const holder = element.closest(".tile, td, th");
    if (holder?.scrollWidth > holder?.clientWidth + 1) faults.push(`${element.textContent} spills`);
  }
  return faults;
}"""  # noqa: E501


def faults(player):
    found = {}
    for (width, height), least in LEAST_KEY.items():
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => drawn()))")
        found[width, height] = player.page.evaluate(FAULTS, least)
    return {size: each for size, each in found.items() if each}


@pytest.mark.parametrize("game", [spec.name for spec in GAMES])
def test_every_game_fits_with_large_keys_and_legible_words(visit, game):
    options = {"get-and-give": {"players": 5}, "practice": {}, "race": {}}
    with Twin(Settings(language="french"), game=game, **options.get(game, {"stars": True})) as twin:
        assert faults(visit(twin)) == {}


@pytest.mark.parametrize("language", ["english", "spanish", "french"])
def test_so_do_both_pages_of_the_menu_and_the_corner(visit, language):
    with Twin(Settings(language=language)) as twin:
        player = visit(twin)
        assert faults(player) == {}
        player.click_and_listen("a3")
        player.click_and_listen("dice")
        assert faults(player) == {}
        player.open_corner()
        assert faults(player) == {}


@pytest.mark.parametrize("language", ["english", "spanish"])
def test_the_score_sheet_of_five_is_legible_on_a_phone(visit, language):
    with Twin(Settings(language=language), game="get-and-give", players=5) as twin:
        player = visit(twin, viewport={"width": 360, "height": 640})
        player.page.locator("#show-sheet").click()
        assert player.page.locator("#sheet").bounding_box()["width"] == 360
        assert faults(player) == {}


def test_the_check_sees_small_keys_and_small_words(visit):
    with Twin(Settings()) as twin:
        player = visit(twin)
        player.page.evaluate("""() => {
          document.body.style.setProperty("--key", "30px");
          document.querySelector(".tile span").style.fontSize = "9px";
        }""")
        assert {"help is small", "Count 1 die is tiny"} <= set(faults(player)[360, 640])
