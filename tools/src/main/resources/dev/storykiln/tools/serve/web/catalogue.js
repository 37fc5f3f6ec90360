// The front page.

import {Art} from './art.js';
import {el} from './dom.js';

const FORMATS = {adventure: 'Adventure', 'game-world': 'Game World', happening: 'Happening'};

export const linkTo = (id) => `#${new URLSearchParams({story: id})}`;

function card(story) {
  return el('li', {},
    el('a.card', {href: linkTo(story.id)},
      el('div.picture', {}, new Art(story).scenery(story.cover, story.id)),
      el('div.blurb', {},
        el('p.label', {}, FORMATS[story.format]),
        el('h3', {dir: 'auto'}, story.title || story.id),
        el('p', {dir: 'auto'}, story.description))));
}

export function catalogue(stories) {
  return el('section.catalogue', {},
    el('h2', {tabindex: -1, 'data-focus': true}, 'Pick a story'),
    el('ul', {}, stories.map(card)));
}
