// The address is #TAB, or #TAB/STEP/STEP. Each step is an entry in the browser's history, so the
// phone's Back and a page's own do the same thing.

const parts = () => location.hash.slice(1).split("/");

export const tab = () => parts()[0];
export const steps = () => parts().slice(1);

export function forward(step) {
  history.pushState({ depth: depth() + 1 }, "", `${location.hash}/${step}`);
}

export function back(count = 1) {
  if (depth() >= count) history.go(-count);
  else location.replace(`#${parts().slice(0, -count).join("/")}`); // it came by a bookmark
}

const depth = () => history.state?.depth ?? 0;
