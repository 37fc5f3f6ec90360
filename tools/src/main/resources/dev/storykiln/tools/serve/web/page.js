// The view of an Adventure or a Game World: a picture, text, choices and a few figures.

import {choices} from './choices.js';
import {el, icon} from './dom.js';

const figure = (name, label, value) =>
  el(`p.figure.${name}`, {}, icon(name), el('span.label', {}, label), el('b', {dir: 'auto'}, value));

function treasure({treasureTotal}, {variables}) {
  const found = variables.treasures ?? 0;
  const count = treasureTotal ? `${found} of ${treasureTotal}` : String(found);
  return (treasureTotal || found) && figure('gem', 'Treasures', count);
}

function belongings({screen, items, locale}) {
  return el('section.belongings', {'aria-label': 'You'},
    screen.health && figure('heart', 'Health', screen.health),
    figure('clock', 'Turns', String(screen.variables.turns ?? 0)),
    el('div.inventory', {},
      figure('bag', 'Carrying', items.length ? String(items.length) : 'nothing'),
      items.length && el('ul', {lang: locale}, items.map((item) => el('li', {dir: 'auto'}, item)))));
}

export function page(session) {
  const {story, art, game: {turn}} = session;
  const {screen, locale} = turn;
  const isWorld = story.format === 'game-world';
  return el(isWorld ? 'article.page.world' : 'article.page', {},
    el('div.picture', {}, art.scenery(screen.image, screen.location)),
    el('div.reading', {tabindex: -1, 'data-focus': true},
      el('header', {},
        el('h2', {dir: 'auto', lang: locale}, screen.title),
        !isWorld && treasure(story, screen)),
      el('div.prose', {lang: locale}, screen.lines.map(({text}) => text && el('p', {dir: 'auto'}, text)))),
    isWorld && belongings(turn),
    choices(session));
}
