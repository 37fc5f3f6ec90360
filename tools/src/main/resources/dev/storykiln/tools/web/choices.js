// The buttons under a screen, in every format.

import {el, icon} from './dom.js';
import {label} from './labels.js';

const KEYS = 9;

/** `render` makes the content of a button from a choice's words. */
export function choices(session, render = (text) => text) {
  const {game} = session;
  const {screen, locale} = game.turn;
  const button = ({text, verb}, index) => {
    const key = index < KEYS && String(index + 1);
    const onclick = () => session.act(() => game.choose(text, index + 1));
    return el('li', {},
      el('button.choice', {'data-verb': verb, 'aria-keyshortcuts': key, onclick},
        el('span.key', {'aria-hidden': 'true'}, key),
        el('span', {dir: 'auto', lang: locale}, render(text))));
  };
  const ending = ['win', 'lose'].includes(screen.ending) ? screen.ending : 'end';
  return el('div.decision', {},
    (screen.ended || screen.ending) && el('p.ending', {}, label(ending)),
    screen.ending === 'stuck' && game.turn.author && el('p.missing', {}, 'The story has run out of content here.'),
    screen.ended
      ? el('button.primary.again', {onclick: session.restart}, icon('restart'), label('again'))
      : el('ol.choices', {'aria-label': label('choices')}, screen.choices.map(button)));
}
