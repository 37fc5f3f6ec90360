// The panel's tab for the story's map, which follows the player.

import {el, put} from './dom.js';
import {address} from './server.js';

/** This parses a document without any string reaching the page as markup. */
function fetchDrawing(url) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.onloadend = () => resolve(request.responseXML?.documentElement);
    request.open('GET', url);
    request.send();
  });
}

export class MapTab {
  #session;
  #scale = 0.8;
  #frame = el('div.map', {tabindex: 0, role: 'group', 'aria-label': 'Map'}, el('p.quiet', {}, 'Drawing the map…'));
  #here = el('span');

  element = el('div.map-tab', {},
    el('div.map-tools', {}, this.#here,
      el('button', {'aria-label': 'Zoom out', onclick: () => this.#zoom(1 / 1.3)}, '−'),
      el('button', {'aria-label': 'Zoom in', onclick: () => this.#zoom(1.3)}, '+')),
    this.#frame);

  constructor(session) {
    this.#session = session;
  }

  async fetch(drawn) {
    const {id, revision} = this.#session.story;
    const drawing = await fetchDrawing(address('/app/map', {story: id, revision, drawn}));
    if (!drawing) return;
    put(this.#frame, drawing);
    this.update();
  }

  #zoom(factor) {
    this.#scale = Math.min(2, Math.max(0.05, this.#scale * factor));
    this.update();
  }

  update() {
    const {location} = this.#session.game.turn.screen;
    put(this.#here, 'You are at ', el('code', {}, location));
    const drawing = this.#frame.querySelector('svg');
    if (!drawing) return;
    drawing.style.width = `${drawing.viewBox.baseVal.width * this.#scale}px`;
    drawing.querySelector('[aria-current]')?.removeAttribute('aria-current');
    const place = drawing.querySelector(`[data-location="${CSS.escape(location)}"]`);
    if (!place) return;
    place.setAttribute('aria-current', 'location');
    const box = place.getBoundingClientRect();
    const frame = this.#frame.getBoundingClientRect();
    this.#frame.scrollBy(
      box.x + box.width / 2 - frame.x - frame.width / 2,
      box.y + box.height / 2 - frame.y - frame.height / 2);
  }
}
