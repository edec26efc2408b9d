// Getting in with a code from the box's screen.

import { act, box, call, connect, say } from "/box.js";
import { el } from "/dom.js";
import { field, mistake, poster } from "/widgets.js";

const DIGITS = 8;
const state = { code: "", refusal: "" };

export async function knock(code) {
  try {
    await call("POST", "join", { code });
    Object.assign(state, { code: "", refusal: "" });
    location.replace("#table");
  } catch (refusal) {
    state.refusal = refusal.message;
  }
  await connect();
  if (state.refusal && box.role && location.hash !== "#host") say(state.refusal);
}

export function view() {
  const code = state.code.replace(/\D/g, "");
  const onsubmit = act((event) => {
    event.preventDefault();
    return knock(code);
  });
  const options = { inputmode: "numeric", placeholder: "···· ····", "aria-label": "Code" };
  const form = el(
    "form.stack",
    { onsubmit },
    field("input.code", state, "code", options),
    el("button.gold", { disabled: code.length !== DIGITS }, "Join"),
    mistake(state.refusal),
    box.role && el("a.button", { href: "#table" }, "Back to the table"),
  );
  const [symbol, title] = box.role ? ["crown", "Join as host"] : ["phone", "Join the table"];
  return poster(symbol, title, `For the code, open Settings, Phones, ${title} on the box.`, form);
}
