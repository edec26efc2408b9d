// This phone's seat and secret choice. The box keeps both, and tells only this phone.

import { box, call } from "/box.js";

export const me = {
  seat: undefined, // null without one
  choice: null,
  watching: false,
  peeking: false, // a choice once made is hidden from the neighbours
  card: null, // pointed at, and not yet taken
};

let known; // what the public news was when we last asked
let last; // the game and the name that we last sat as
let asked = 0;

async function tell(method, path, body) {
  const serial = ++asked;
  const answer = await call(method, `table/lethe/${path}`, body);
  if (serial === asked) Object.assign(me, answer);
}

export function sit(name) {
  last = { number: box.news.number, name };
  return tell("PUT", "seat", { name });
}

export async function move(action, details) {
  const { number: game, scene } = box.news;
  await tell("POST", "move", { game, turn: scene.turn, action, ...details });
  Object.assign(me, { peeking: false, card: null });
}

export async function peek() {
  await tell("GET", "seat");
  me.peeking = true;
}

/** Ask which seat is ours whenever the answer may have changed. */
export function keepUp({ number, seated, scene }) {
  const gist = JSON.stringify([box.connected, number, seated]);
  if (gist === known) return;
  known = gist;
  if (last?.number !== number) Object.assign(me, { seat: undefined, watching: false });
  refresh(number, seated, scene).then(box.draw, () => (known = undefined));
}

async function refresh(number, seated, scene) {
  const name = last?.number !== number && last?.name;
  last = { number, name: last?.name };
  // In a rematch everyone sits where they sat.
  if (scene.seats.some((seat) => seat.name === name) && !seated.includes(name)) return sit(name);
  await tell("GET", "seat");
  if (me.seat !== undefined) last.name = scene.seats[me.seat]?.name;
}
