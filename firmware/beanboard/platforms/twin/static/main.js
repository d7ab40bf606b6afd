// The page holds no game: it sends contacts, and shows the colours and words that come back.

import { announce } from "./announcer.js";
import { BoardView } from "./board.js";
import { Captions } from "./captions.js";
import { byId, html } from "./dom.js";
import { Drawer } from "./drawer.js";
import { followPointers, Hands } from "./hands.js";
import { Keyboard } from "./keyboard.js";
import { Link } from "./link.js";
import { listPrintables, ScoreSheet } from "./sheet.js";
import { Speaker } from "./speaker.js";

const send = (message) => link.send(message);
const hands = new Hands(send);
const keyboard = new Keyboard(hands);
const drawer = new Drawer(send);
const captions = new Captions();
const sheet = new ScoreSheet();
const speaker = new Speaker();
let view;
let unpainted;

followPointers(byId("board"), hands);

const link = new Link({
  board(board) {
    hands.releaseAll();
    view = new BoardView(byId("board"), board);
    keyboard.use(board.keys);
    drawer.use(board);
    captions.clear();
    showMistakes([]);
    document.body.dataset.link = "up";
  },
  frame(frame) {
    if (!unpainted) requestAnimationFrame(paint);
    unpainted = frame;
  },
  status(status) {
    document.body.dataset.phase = status.phase;
    view.showLegend(status.legend);
    drawer.showStatus(status);
    sheet.show(status);
    announce(status);
  },
  faults(faults) {
    view.markFaults(faults);
    drawer.showFaults(faults);
  },
  mistakes: showMistakes,
  captions: (latest) => captions.show(latest),
  outdated: (number) => captions.outdate(number),
  gain: (gain) => speaker.setGain(gain),
  voice: (name) => speaker.play("voice", name),
  effect: (name) => speaker.play("effect", name),
  printables: listPrintables,
  probe: (readings) => drawer.showReadings(readings),
  lost() {
    speaker.setGain(0);
    document.body.dataset.link = "down";
  },
});

function showMistakes(mistakes) {
  const box = byId("mistakes");
  box.hidden = !mistakes.length;
  box.querySelector("ul").replaceChildren(...mistakes.map((text) => html("li", {}, text)));
}

function paint() {
  view.paint(unpainted);
  unpainted = null;
}
