// The buttons under a screen, in every format.

import {el, icon} from './dom.js';

const ENDINGS = {win: 'You have won', lose: 'You have lost'};

export function choices({game, choose, restart}) {
  const {screen, locale} = game.turn;
  const button = (choice, index) => el('li', {},
    el('button.choice', {'data-verb': choice.verb, 'aria-keyshortcuts': index < 9 && index + 1, onclick: () => choose(index + 1)},
      el('span.key', {'aria-hidden': 'true'}, String(index + 1)),
      el('span', {dir: 'auto', lang: locale}, choice.text)));
  return el('div.decision', {},
    (screen.ended || screen.ending) && el('p.ending', {}, ENDINGS[screen.ending] ?? 'The end'),
    screen.ended
      ? el('button.primary.again', {onclick: restart}, icon('restart'), 'Play again')
      : el('ol.choices', {'aria-label': 'Choices'}, screen.choices.map(button)));
}
