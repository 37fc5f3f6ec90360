// The panel's first tab: why choices are hidden, a jump, and the state, which can be written.

import {el, put} from './dom.js';

const MOST_SHOWN = 200;

export const part = (title, items, otherwise) =>
  el('section', {}, el('h2.label', {}, title), items.length ? items : el('p.quiet', {}, otherwise));

function hiddenChoice({text, id, file, line, needs, taken, crowdedOut}) {
  return el('div.entry.hidden-choice', {},
    el('p', {dir: 'auto'}, text),
    el('p.reasons', {},
      needs.length && ['Needs', needs.map((term) => [' ', el('code', {}, term)]).flat()],
      taken && ' Already taken once.',
      crowdedOut && ' Earlier choices fill the menu.',
      !needs.length && !taken && !crowdedOut && 'Play did not pass it, or its condition failed at the time.'),
    el('p.place', {}, `${id}, ${file}:${line}`));
}

export class StateTab {
  #session;
  #hidden = el('div');
  #events = el('div');
  #values = el('div');
  #places = el('select', {id: 'place', 'aria-label': 'Place'});
  #jump = el('div.jump', {}, this.#places, el('button', {id: 'jump', onclick: () => this.#goTo()}, 'Jump'));
  #filter = el('input.filter', {
    type: 'search', placeholder: 'Find a flag or variable', 'aria-label': 'Find a flag or variable',
    oninput: () => this.update(),
  });

  /** The controls stay while their names do, and with them the focus and the caret. */
  #listed = {};

  element = el('div', {}, this.#hidden, this.#jump, this.#filter, this.#values, this.#events);

  constructor(session) {
    this.#session = session;
  }

  get #author() {
    return this.#session.game.turn.author;
  }

  #isSet(name) {
    return {...this.#author.flags, ...this.#author.worldFlags}[name];
  }

  #goTo() {
    this.#session.act(() => this.#session.game.goTo(this.#places.value));
  }

  /** `value` is asked when its turn comes. A refused write puts the old value back. */
  #write(name, value) {
    const {game} = this.#session;
    this.#session.act(() => game.write(name, value()).catch((failure) => {
      this.update();
      throw failure;
    }), {stay: true, patient: true});
  }

  #flag(name) {
    return el('button.flag', {name, onclick: () => this.#write(name, () => !this.#isSet(name))}, name);
  }

  #variable(name) {
    const isInk = this.#session.story.format === 'ink';
    const onchange = ({target, target: {value}}) => {
      target.dataset.sent = value;
      this.#write(`$${name}`, () => target.dataset.type === 'text' ? JSON.stringify(value) : value);
    };
    return el('label.variable', {}, el('code', {}, isInk ? name : `$${name}`), el('span.type'),
      el('input', {name: `$${name}`, dir: 'auto', autocomplete: 'off', spellcheck: 'false', 'data-sent': '', onchange}));
  }

  /** Tells whether a list differs from the one last shown under this name. */
  #changed(name, list) {
    const before = this.#listed[name];
    this.#listed[name] = JSON.stringify(list);
    return before !== this.#listed[name];
  }

  update() {
    const {screen} = this.#session.game.turn;
    const {hidden, places} = this.#author;
    const title = screen.location ? `Hidden choices at ${screen.location}` : 'Hidden choices';
    put(this.#hidden, part(title, hidden.slice(0, MOST_SHOWN).map(hiddenChoice), 'Every choice is on offer.'));
    put(this.#events, screen.events && part('Active events', this.#rows(screen.events, (id) => el('code', {}, id)), 'None.'));
    if (this.#changed('places', places)) put(this.#places, places.map((place) => el('option', {}, place)));
    this.#jump.hidden = !places.length;
    this.#listValues();
    this.#showValues();
  }

  #rows(names, row) {
    return names.length ? [el('div.values', {},
      names.slice(0, MOST_SHOWN).map(row),
      names.length > MOST_SHOWN && el('p.quiet', {}, `and ${names.length - MOST_SHOWN} more`))] : [];
  }

  #listValues() {
    const wanted = this.#filter.value.trim().toLowerCase().replace(/^\$/, '');
    const matching = (values) => {
      const names = Object.keys(values).filter((name) => name.toLowerCase().includes(wanted));
      return names.length > MOST_SHOWN ? names.sort((a, b) => (values[b] === true) - (values[a] === true)) : names;
    };
    const [variables, flags, world] = [this.#author.variables, this.#author.flags, this.#author.worldFlags].map(matching);
    if (!this.#changed('values', [variables, flags, world])) return;
    put(this.#values,
      part('Variables', this.#rows(variables, (name) => this.#variable(name)), 'None.'),
      part('Flags', this.#rows(flags, (name) => this.#flag(name)), 'None.'),
      world.length && part('Objects and doors', this.#rows(world, (name) => this.#flag(name))));
  }

  #showValues() {
    const flags = {...this.#author.flags, ...this.#author.worldFlags};
    for (const button of this.#values.querySelectorAll('.flag')) button.ariaPressed = flags[button.name];
    for (const input of this.#values.querySelectorAll('input')) {
      const {type, text} = this.#author.variables[input.name.slice(1)];
      input.previousSibling.textContent = input.dataset.type = type;
      const beingTyped = input === document.activeElement && input.value !== input.dataset.sent;
      if (!beingTyped) input.value = input.dataset.sent = text;
    }
  }
}
