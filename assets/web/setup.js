// Setting up a game. What has been typed is kept until the game starts.

import { box, call } from "/box.js";
import { el } from "/dom.js";
import { attempt, games } from "/games.js";
import { _ } from "/i18n.js";
import { button, mistake, poster, segments, waiting } from "/widgets.js";

const forms = {};
let game, offer, refusal, starting;

const offered = () => [...games.values()].filter((each) => each.form);

export async function enter() {
  const asked = (game ??= offered()[0]?.name);
  if (!asked) return;
  offer = refusal = undefined;
  try {
    const answer = await call("GET", `host/${asked}`);
    forms[asked] ??= answer.form;
    if (asked === game) offer = answer;
  } catch (error) {
    refusal = error.message;
  }
}

function choose(name) {
  game = name;
  return enter();
}

async function start() {
  [starting, refusal] = [true, ""];
  try {
    await call("POST", `host/${game}`, forms[game]);
    offer = forms[game] = undefined;
    location.hash = "table";
  } catch (error) {
    refusal = error.message;
  }
  starting = false;
}

export function view() {
  if (!game) return poster("play", _("New game"), _("Set games up on the box."));
  if (!offer && refusal)
    return poster("time", _("Not just now"), refusal, button("", _("Try again"), enter));
  const titles = offered().map(({ name, title }) => [name, title]);
  const options = { symbol: "play", disabled: Boolean(starting || !box.connected) };
  return [
    el("h1", _("New game")),
    segments(titles, game, choose),
    offer
      ? [
          attempt(() => games.get(game).form(forms[game], offer)),
          el(
            ".pinned.stack",
            mistake(refusal),
            button(".gold", _("Start {game}", { game: games.get(game).title }), start, options),
          ),
        ]
      : waiting(),
  ];
}
