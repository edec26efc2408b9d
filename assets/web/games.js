// Each game's own pages. The docstring of tagbox.api.phone says what they may be.

import constants from "/constants.js";
import { el } from "/dom.js";

/** By name, in the box's order: a game's title, and whatever its page.js exports. */
export const games = new Map();

export async function loadGames() {
  for (const game of await Promise.all(constants.games.map(load))) games.set(game.name, game);
}

async function load(game) {
  const { name, files } = game;
  const folder = `/games/${name}`;
  if (files.includes("page.css"))
    document.head.append(el("link", { rel: "stylesheet", href: `${folder}/page.css` }));
  // A script that fails costs only its own game.
  const page =
    files.includes("page.js") && (await import(`${folder}/page.js`).catch(console.error));
  return Object.assign(game, page, { name, title: game.title }); // its title follows the language
}

/** Nothing, if a game's script fails to draw: the other tabs must still be within reach. */
export function attempt(view) {
  try {
    return view();
  } catch (bug) {
    console.error(bug);
  }
}
