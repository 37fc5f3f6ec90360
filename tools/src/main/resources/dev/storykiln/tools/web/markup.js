// Gives a few bare HTML tags their effect. It builds elements, so all else stays text.

import {el} from './dom.js';

const TAG = /(<\/?(?:b|i|em|strong)>|<br\s*\/?>)/i;

export function marked(text) {
  const open = [new DocumentFragment()];
  text.split(TAG).forEach((part, index) => {
    const name = index % 2 && part.match(/\w+/)[0].toLowerCase();
    if (!name) {
      open.at(-1).append(part);
    } else if (part.startsWith('</')) {
      const depth = open.findLastIndex(({localName}) => localName === name);
      if (depth > 0) open.length = depth;
    } else {
      const element = open.at(-1).appendChild(el(name));
      if (name !== 'br') open.push(element);
    }
  });
  return open[0];
}
