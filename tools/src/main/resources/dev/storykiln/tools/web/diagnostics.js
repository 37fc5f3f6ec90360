// The compiler's errors, shown over the last good version, and its warnings for the panel.

import {byId, counted, el, put} from './dom.js';

/** A narrow box scrolls to the underlined part. */
function excerpt(details) {
  const parts = details.split(/(?<=^ *\| *)(\^+)$/m);
  const box = el('pre', {tabindex: 0}, parts.map((part, index) => index % 2 ? el('mark', {}, part) : part));
  const mark = box.querySelector('mark');
  new ResizeObserver(() => {
    const hidden = mark && mark.getBoundingClientRect().left + 120 - box.getBoundingClientRect().right;
    if (hidden > 0) box.scrollLeft += hidden;
  }).observe(box);
  return box;
}

export function diagnostic({message, place, details, help}) {
  return el('div.diagnostic', {},
    el('p.message', {}, message),
    el('p.place', {}, place),
    details && excerpt(details),
    help && el('p.help', {}, help));
}

export function showErrors(errors) {
  const open = byId('errors').querySelector('details')?.open ?? true;
  byId('errors').hidden = !errors.length;
  put(byId('errors'), errors.length && el('details', {open},
    el('summary', {}, el('b', {}, counted(errors.length, 'error')), ' You are playing the last good version.'),
    el('div', {}, errors.map(diagnostic))));
}
