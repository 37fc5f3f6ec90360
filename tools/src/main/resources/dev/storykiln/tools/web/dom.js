// Builds elements. A string only ever becomes a text node, so a story cannot add markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, '');
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return put(element, ...children);
}

/** Replaces an element's children. Lists are flattened, and what is false or empty is left out. */
export function put(element, ...children) {
  const fragment = new DocumentFragment();
  for (const child of children.flat(2)) if (child) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

/** Takes a tag with classes, such as `p.quiet`. */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return fill(element, attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export const byId = (id) => document.getElementById(id);

const ICONS = {
  undo: 'M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3',
  save: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  load: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  restart: 'M20 4v5h-5m4.5 0A8 8 0 1 0 20 13',
  author: 'm4 20 1-5L16 4l4 4L9 19zm10-14 4 4',
  gem: 'M7 4h10l4 6-9 11-9-11zM3 10h18M9 10l3 11 3-11',
  heart: 'M12 20C1 13 3 5 8 5c2 0 3 1 4 3 1-2 2-3 4-3 5 0 7 8-4 15z',
  clock: 'M12 7v5l3 2m6-2a9 9 0 1 1-18 0 9 9 0 0 1 18 0',
  bag: 'M5 8h14l1 12H4zm4 3V7a3 3 0 0 1 6 0v4',
  sound: 'M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  next: 'm9 5 7 7-7 7',
};

export function icon(name) {
  return svg('svg', {class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true'},
    svg('path', {d: ICONS[name]}));
}

let noticeTimer;

/** Tells the player something for as long as it takes to read. With no lines, clears it. */
export function notify(...lines) {
  clearTimeout(noticeTimer);
  put(byId('notice'), lines.map((line) => el('p', {}, line)));
  noticeTimer = setTimeout(() => put(byId('notice')), 2500 + 70 * lines.join().length);
}

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;
