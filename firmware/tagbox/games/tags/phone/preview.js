// A pack as the box has read it.

import { el } from "/dom.js";
import { _, ngettext } from "./i18n.js";
import { summary } from "./jobs.js";
import { topicCard } from "./pieces.js";

const ANSWERS_SHOWN = 12;

export function contents(preview) {
  const { topics, warnings, first, answers } = preview;
  const some = ngettext("The first {count} topic", "The first {count} topics", first.length);
  const warning = (text) => el("li", text);
  return [
    el("p.hint", summary(preview)),
    warnings.length > 0 && [
      el("h2", ngettext("{count} warning", "{count} warnings", warnings.length)),
      el("ul.panel.list.warnings", warnings.map(warning)),
    ],
    el("h2", topics > first.length ? some : _("Topics")),
    first.map((topic, n) => el(".previewed", topicCard(topic), answerList(answers[n]))),
  ];
}

/** Each apart, so that a list that was split in the wrong places shows. */
function answerList(answers) {
  const more = answers.length - ANSWERS_SHOWN;
  const items = [
    answers.slice(0, ANSWERS_SHOWN).map((answer) => el("span.answer", answer)),
    more > 0 && el("small", ngettext("and {count} more answer", "and {count} more answers", more)),
  ];
  return answers.length > 0 && el(".answers", items);
}
