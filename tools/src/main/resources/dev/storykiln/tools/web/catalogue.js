// The front page.

import {Art} from './art.js';
import {el} from './dom.js';
import {assetAddress} from './server.js';

const FORMATS = {ink: 'ink', adventure: 'Adventure', 'game-world': 'Game World', happening: 'Happening'};

export const linkTo = (id) => `#${new URLSearchParams({story: id})}`;

function card(story) {
  return el('li', {},
    el('a.card', {href: linkTo(story.id)},
      el('div.picture', {}, new Art(story, assetAddress).scenery(story.cover, story.id)),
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
