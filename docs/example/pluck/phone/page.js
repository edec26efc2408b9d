import { el } from "/dom.js";

export const view = ({ scene }) => el("p.pluck-hole", scene.wanted ?? scene.text);

export const form = () => el("p", "Fill the board first.");
