// A game of The Lethe: the cards, this seat's move, what has just happened, and every hand.

import { el, icon } from "/dom.js";
import { advice, button, count, counter, initials, poster, waiting } from "/widgets.js";
import { card, hand, nameOf, spoken } from "./cards.js";
import { keepUp, me, move, peek, sit } from "./seat.js";

export { form } from "./setup.js";

export function view(news) {
  const { scene } = news;
  keepUp(news);
  if (scene.step === "scores") return scores(news);
  if (me.seat === undefined) return waiting();
  if (me.seat === null && !me.watching) return seats(news);
  const leave = () => {
    me.watching = false;
    return sit(null);
  };
  return [
    header(scene),
    table(scene),
    el("section.stack.move", task(news)),
    me.seat !== null && player(scene, me.seat),
    story(scene),
    el("h2", "Round the table"),
    scene.seats.map((_, seat) => seat !== me.seat && player(scene, seat)),
    button(".quiet", me.seat === null ? "Take a seat" : "Leave this seat", leave),
  ];
}

const token = ({ seats }, seat) => counter(seats[seat].tint, initials(seats)[seat]);

function seats({ scene, seated }) {
  const chair = ({ name, tint }) =>
    button(".tinted", seated.includes(name) ? `${name} has a phone` : name, () => sit(name), {
      class: tint,
      disabled: seated.includes(name),
    });
  const watch = button(".quiet", "Just watch", () => (me.watching = true));
  const text = "Take your seat to choose in secret. Anyone without a phone plays by hand.";
  return poster("lethe", "Who are you?", text, el(".stack", scene.seats.map(chair), watch));
}

function header(scene) {
  const turn = el("span.round", `Turn ${scene.turn} of ${scene.turns}`);
  if (me.seat === null) return el(".headline", el("h1", "The Lethe"), turn);
  return el(".headline", token(scene, me.seat), el("h1", scene.seats[me.seat].name), turn);
}

const picking = (scene) =>
  scene.phase === "drafting" && me.seat !== null && scene.picker === me.seat;

function table(scene) {
  const dealt = (each, n) =>
    el("span.dealt", card(each), el("small", count(scene.points[n], "point")));
  const choice = (each, n) =>
    button(".pick", dealt(each, n), () => (me.card = nameOf(each)), {
      "aria-pressed": me.card === nameOf(each),
    });
  return scene.table.length > 0 && el(".baize", scene.table.map(picking(scene) ? choice : dealt));
}

function task(news) {
  const { scene } = news;
  if (picking(scene)) {
    const wanted = scene.table.find((each) => nameOf(each) === me.card);
    const label = wanted ? `Take the ${spoken(wanted)}` : "Tap a card";
    const take = () => move("pick", { card: me.card });
    return [el("h2", "Your pick"), button(".gold", label, take, { disabled: !wanted })];
  }
  if (me.seat === null || scene.phase !== "choosing") return advice(news);
  if (me.peeking || !scene.seats[me.seat].chosen) return choices(scene);
  return [
    el("p.sealed", icon("check"), "Your choice is in"),
    advice(news),
    button("", "Look or change", peek),
  ];
}

function choices(scene) {
  const made = scene.seats[me.seat].chosen && me.choice;
  const option = (type, hint, symbol) =>
    button(".gesture", [type, el("small", hint)], () => move(type.toLowerCase()), {
      symbol,
      "aria-pressed": made?.type === type,
    });
  const target = ({ name, tint }, seat) =>
    seat !== me.seat &&
    button(".tinted", `Tag ${name}`, () => move("tag", { target: seat }), {
      class: tint,
      "aria-pressed": made?.target === seat,
    });
  const isIt = scene.it === me.seat;
  const title = isIt
    ? "You are It. Tag somebody"
    : `${scene.seats[scene.it].name} is It. Your move`;
  return [
    el("h2", title, scene.step !== "ready" && el("small", "Choosing now starts the count again")),
    !isIt &&
      el(
        ".pair",
        option("Grab", "Share the cards", "hand"),
        option("Block", "Win a card if tagged", "shield"),
      ),
    el(".pair", scene.seats.map(target)),
  ];
}

function story(scene) {
  if (!scene.outcome) return null;
  const { turn, chase, shares } = scene.outcome;
  const line = ([key, { type, target }]) => {
    const seat = Number(key);
    const block = chase.blocker === seat ? "blocked the tag" : "blocked";
    const deed = { Tag: `tagged ${scene.seats[target]?.name}`, Grab: "grabbed", Block: block }[
      type
    ];
    const won = shares.filter((share) => share.seat === seat).map((share) => card(share.card));
    const words = el("span", el("b", scene.seats[seat].name), ` ${deed}`);
    return deed && el(".line", token(scene, seat), words, el(".hand", won));
  };
  const title = turn === scene.turn ? "This turn" : "Last turn";
  const verdict = el("small", `${scene.seats[chase.path.at(-1)].name} ended up It`);
  return [el("h2", title, verdict), el(".panel.list", Object.entries(chase.gestures).map(line))];
}

function player(scene, seat) {
  const each = scene.seats[seat];
  const row = el(
    ".line",
    token(scene, seat),
    el("b.name", each.name),
    each.won && el("span.flag", icon("trophy"), "Winner"),
    scene.step !== "scores" && seat === scene.it && el("span.flag", "It"),
    each.chosen && el("span.flag.good", icon("check"), "Chosen"),
    el("b.points", each.score),
  );
  return el(".panel.stack.player", { class: each.tint }, row, hand(each));
}

function scores(news) {
  const { scene } = news;
  const ranked = [...scene.seats.keys()].sort(
    (a, b) => scene.seats[b].score - scene.seats[a].score,
  );
  return [
    el(".poster.short", el(".badge", icon("trophy")), el("h1", "Final scores")),
    advice(news),
    ranked.map((seat) => player(scene, seat)),
  ];
}
