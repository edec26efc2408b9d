// Slow work on the box, and the bar at the foot of a page that tells of it.

import { el } from "/dom.js";
import { _ } from "/i18n.js";
import { mistake, waiting } from "/widgets.js";

export const SLOW_MS = 300_000; // how long such work may take

/** One for each tab. A refusal stays in sight until the next try, since it may say what to mend. */
export function slowWork() {
  const status = { busy: false, refusal: "" };

  /** A handler that holds the page still while it works. */
  const working = (work) => async (event) => {
    Object.assign(status, { busy: true, refusal: "" });
    try {
      await work(event);
    } catch (error) {
      status.refusal = error.message;
    } finally {
      status.busy = false;
    }
  };

  function actions(...buttons) {
    const lines = status.refusal.split("\n").map(capital).join("\n");
    const news = status.busy ? waiting(_("The box is at work…")) : mistake(lines);
    return el(".pinned.stack.actions", news, el(".pair", buttons));
  }

  return { status, working, actions };
}

/** Some of the box's messages are written to follow a file's name. */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
