// What the pages of the Packs tab share: the box's work on packs.

import { call } from "/box.js";
import { SLOW_MS, slowWork } from "/busy.js";
import { ngettext } from "./i18n.js";
import constants from "./constants.js";

export const { status, working, actions } = slowWork();

export const address = (path, query) =>
  `host/${constants.packsPrefix}${path}?${new URLSearchParams(query)}`;

export const job = (method, path, query, body) => call(method, address(path, query), body, SLOW_MS);

/** Gives the shelf that is left. A pack that has gone already is no failure. */
export async function remove(query) {
  try {
    return await job("DELETE", "pack", query);
  } catch (error) {
    const shelf = await job("GET", "packs");
    if (shelf.packs.some(({ name }) => name === query.name)) throw error;
    return shelf;
  }
}

export const summary = ({ topics, answered }) =>
  ngettext(
    "{count} topic, {answered} with answers",
    "{count} topics, {answered} with answers",
    topics,
    { answered },
  );
