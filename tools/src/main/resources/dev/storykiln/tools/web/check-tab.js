// The panel's tab for the checker's findings and endings, and the compiler's warnings.

import {diagnostic} from './diagnostics.js';
import {counted, el, put} from './dom.js';
import {part} from './state-tab.js';

const MOST_SHOWN = 200;

export class CheckTab {
  #session;
  #outdated = false;
  #verdict = {tone: 'plain', text: ''};
  #banner = el('p');

  element = el('div');

  constructor(session) {
    this.#session = session;
  }

  /** A button if there is a path to replay. */
  #entry(found, tone, tag, text, place) {
    const {game} = this.#session;
    const onclick = () => this.#session.act(() => game.replay(found.path));
    return el(found.path ? 'button.entry' : 'div.entry', found.path ? {onclick} : {},
      el('span.heading', {},
        el(`span.tag.${tone}`, {}, tag),
        found.path && el('span.replay', {}, `Replay ${counted(found.path.length, 'move')}`)),
      el('span', {}, text),
      place && el('span.place', {}, place));
  }

  setOutdated(outdated) {
    this.#outdated = outdated;
    this.#showVerdict();
  }

  #showVerdict() {
    const {tone, text} = this.#outdated
      ? {tone: 'doubtful', text: 'Not checked, since the source has errors. What follows is about the last good version.'}
      : this.#verdict;
    Object.assign(this.#banner, {className: `verdict ${tone}`, textContent: text});
  }

  update({report, activity, done}, warnings) {
    const finding = (found) => this.#entry(found, found.fails ? 'bad' : 'doubtful', found.kind, found.message,
      `${found.file.split(/[\\/]/).at(-1)}:${found.line}:${found.column}`);
    const ending = (found) => this.#entry(found, found.wins ? 'good' : 'plain', found.wins ? 'win' : 'lose', found.location);
    const tone = !report ? 'plain' : report.failed ? 'bad' : report.complete ? 'good' : 'doubtful';
    this.#verdict = {tone, text: report?.summary ?? (done ? activity : `Checking: ${activity}…`)};
    this.#showVerdict();
    put(this.element,
      this.#banner,
      report && part('Findings', report.findings.slice(0, MOST_SHOWN).map(finding), 'None.'),
      warnings.length && part('Compiler warnings', warnings.map(diagnostic)),
      report && part('Endings', report.endings.slice(0, MOST_SHOWN).map(ending), 'None.'));
  }
}
