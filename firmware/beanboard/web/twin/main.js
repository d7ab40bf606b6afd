// The twin's first script. It joins the page to the board's service, at the other end of a socket.

import { byId } from "../page/dom.js";
import { Drawer } from "./drawer.js";
import { Link } from "./link.js";
import { Page } from "../page/page.js";
import { language, useLanguage, word } from "../page/words.js";

const send = (message) => link.send(message);
const drawer = new Drawer(send);
const page = new Page({
  send,
  async loadSound(track, sound) {
    const file = await fetch(`sounds/${track}/${sound.name}.wav?language=${sound.language}`);
    return [{ bytes: await file.arrayBuffer() }]; // the server has joined it
  },
  cornerOpened: () => (byId("report").href = `report.html?${new URLSearchParams({ language, code: page.gate.code })}`),
});

await useLanguage("english");
const link = new Link((type, value) => {
  if (type === "lost") byId("cover-news").textContent = word("looking");
  page.receive(type, value);
  if (type === "admitted") {
    byId("drawer").hidden = !value;
    byId("replay").href = `replay.json?${new URLSearchParams({ code: page.gate.code })}`;
  }
  drawer[type]?.(value);
});
