// The view of an ink story: one page that grows, with the choices at its foot.

import {choices} from './choices.js';
import {el, put} from './dom.js';
import {label} from './labels.js';
import {marked} from './markup.js';
import {ambienceAfter, has, valuesOf} from './tags.js';

/** The passages since the last `CLEAR`, the first of which may have lost its upper lines. */
function sinceClear(passages) {
  const clears = (line) => has(line, 'CLEAR');
  const first = passages.findLastIndex(({lines}) => lines.some(clears));
  if (first < 0) return passages;
  const {lines, locale} = passages[first];
  return [{locale, lines: lines.slice(lines.findLastIndex(clears))}, ...passages.slice(first + 1)];
}

export class Flow {
  #session;
  #backdrop = el('div.backdrop');
  #background;
  #sheet = el('div.sheet');

  /** Kept by their content, so that a picture above does not load again and move the page. */
  #passages = new Map();

  element = el('article.flow', {}, this.#backdrop, this.#sheet);

  constructor(session) {
    this.#session = session;
    const theme = valuesOf(session.story.tags, 'theme')[0];
    document.documentElement.dataset.theme = ['dark', 'light'].includes(theme) ? theme : '';
  }

  update() {
    const {game, art, sound} = this.#session;
    const {lines} = game.turn.screen;
    const all = game.run.map((step) => step.passage).filter(Boolean);
    const shown = sinceClear(all);
    const opening = shown === all && game.run[0].kind === 'start';
    put(this.#sheet, el('div', {}, opening && this.#titlePage(), this.#sections(shown)), choices(this.#session, marked));

    const {background = ''} = ambienceAfter(game.step.setting, lines);
    if (background !== this.#background) put(this.#backdrop, art.find(background));
    this.#background = background;
    sound.follow(game.step, lines, lines);
  }

  #titlePage() {
    const {tags} = this.#session.story;
    const title = valuesOf(tags, 'title').length && this.#session.title;
    const [author] = valuesOf(tags, 'author');
    return (title || author) && el('header', {},
      title && el('h2', {dir: 'auto'}, title),
      author && el('p.byline', {dir: 'auto'}, label('by', author)));
  }

  #sections(passages) {
    const known = this.#passages;
    this.#passages = new Map();
    return passages.map((passage, index) => {
      const key = JSON.stringify([index, passage]);
      const section = known.get(key) ?? this.#section(passage);
      const last = index === passages.length - 1;
      this.#passages.set(key, section);
      section.classList.toggle('earlier', !last);
      section.toggleAttribute('data-focus', last);
      return section;
    });
  }

  #section({lines, locale}) {
    const {art, game} = this.#session;
    const picture = (name) => art.find(name) ?? (game.turn.author && el('p.missing', {}, `There is no picture ${name}`));
    return el('section.prose', {lang: locale, tabindex: -1}, lines.map(({text, tags}) => [
      ...valuesOf(tags, 'IMAGE').map(picture),
      text && el('p', {dir: 'auto'}, marked(text)),
    ]));
  }

  reveal() {
    const passage = this.#sheet.querySelector('[data-focus]');
    const scroll = () => passage.matches('.earlier + *') ? passage.scrollIntoView() : scrollTo(0, 0);
    // The page can only scroll as far as it is long, and a picture that loads makes it longer.
    for (const picture of passage.querySelectorAll('img')) picture.onload = scroll;
    scroll();
  }
}
