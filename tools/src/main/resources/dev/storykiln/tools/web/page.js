// The view of an Adventure or a Game World: a picture, text, choices and a few figures.

import {choices} from './choices.js';
import {el, icon, put} from './dom.js';
import {label} from './labels.js';
import {taggedLines} from './tags.js';

const figure = (name, key, value) =>
  el(`p.figure.${name}`, {}, icon(name), el('span.label', {}, label(key)), el('b', {dir: 'auto'}, value));

function treasure({treasureTotal}, {variables}) {
  const found = variables.treasures ?? 0;
  const count = treasureTotal ? label('count', found, treasureTotal) : String(found);
  return (treasureTotal || found) && figure('gem', 'treasures', count);
}

function belongings({screen, items, locale}) {
  return el('section.belongings', {'aria-label': label('you')},
    screen.health && figure('heart', 'health', screen.health),
    figure('clock', 'turns', String(screen.variables.turns ?? 0)),
    el('div.inventory', {},
      figure('bag', 'carrying', items.length ? String(items.length) : label('nothing')),
      items.length && el('ul', {lang: locale}, items.map((item) => el('li', {dir: 'auto'}, item)))));
}

export class Page {
  #session;
  #isWorld;

  constructor(session) {
    this.#session = session;
    this.#isWorld = session.story.format === 'game-world';
    this.element = el(this.#isWorld ? 'article.page.world' : 'article.page');
  }

  update() {
    const {story, art, sound, game: {turn, step}} = this.#session;
    const {screen, locale} = turn;
    put(this.element,
      el('div.picture', {}, art.scenery(screen.image, screen.location)),
      el('div.reading', {tabindex: -1, 'data-focus': true},
        el('header', {},
          el('h2', {dir: 'auto', lang: locale}, screen.title),
          !this.#isWorld && treasure(story, screen)),
        el('div.prose', {lang: locale}, screen.lines.map(({text}) => text && el('p', {dir: 'auto'}, text)))),
      choices(this.#session),
      this.#isWorld && belongings(turn));
    sound.follow(step, taggedLines(screen), taggedLines(screen));
  }

  reveal() {
    scrollTo(0, 0);
  }
}
