// The panel's first tab: why choices are hidden, and the flags and variables, which can be written.

import {el, put} from './dom.js';
import {LAST_BEAT} from './game.js';

const MOST_SHOWN = 200;

export const part = (title, items, otherwise) =>
  el('section', {}, el('h2.label', {}, title), items.length ? items : el('p.quiet', {}, otherwise));

function hiddenChoice({text, id, line, needs, taken, crowdedOut}) {
  return el('div.entry.hidden-choice', {},
    el('p', {dir: 'auto'}, text),
    el('p.reasons', {},
      needs.length && ['Needs', needs.map((term) => [' ', el('code', {}, term)]).flat()],
      taken && ' Already taken once.',
      crowdedOut && ' Earlier choices fill the menu.'),
    el('p.place', {}, `${id}, line ${line}`));
}

export class StateTab {
  #session;
  #hidden = el('div');
  #values = el('div');
  #filter = el('input.filter', {
    type: 'search', placeholder: 'Find a flag or variable', 'aria-label': 'Find a flag or variable',
    oninput: () => this.update(),
  });

  element = el('div', {}, this.#hidden, this.#filter, this.#values);

  constructor(session) {
    this.#session = session;
  }

  #write(name, value) {
    const {game} = this.#session;
    this.#session.act(async () => {
      await game.move(`set:${name}=${value}`).finally(() => this.update());
      game.step.beat = LAST_BEAT;
    }, {stay: true});
  }

  #matching(names) {
    const wanted = this.#filter.value.trim().toLowerCase();
    return names.filter((name) => name.toLowerCase().includes(wanted));
  }

  update() {
    const {screen, author} = this.#session.game.turn;
    const set = new Set(screen.flags);
    const focused = this.#values.contains(document.activeElement) && document.activeElement.name;
    const flag = (name) => el('button.flag',
      {name, 'aria-pressed': String(set.has(name)), onclick: () => this.#write(name, !set.has(name))}, name);
    const variable = (name) => el('label.variable', {}, el('code', {}, name),
      el('input', {name, value: author.variables[name.slice(1)], onchange: ({target}) => this.#write(name, target.value)}));
    const listed = (names, row) => names.length ? [el('div.values', {},
      names.slice(0, MOST_SHOWN).map(row),
      names.length > MOST_SHOWN && el('p.quiet', {}, `and ${names.length - MOST_SHOWN} more`))] : [];
    const flags = author.flags.length > MOST_SHOWN ? [...new Set([...set, ...author.flags])] : author.flags;
    put(this.#hidden, part(`Hidden choices at ${screen.location}`, author.hidden.map(hiddenChoice), 'Every choice is on offer.'));
    put(this.#values,
      part('Variables', listed(this.#matching(Object.keys(author.variables).map((name) => `$${name}`)), variable), 'None.'),
      part('Flags', listed(this.#matching(flags), flag), 'None.'),
      screen.events && part('Active events', listed(screen.events, (id) => el('code', {}, id)), 'None.'));
    if (focused) this.#values.querySelector(`[name="${CSS.escape(focused)}"]`)?.focus();
  }
}
