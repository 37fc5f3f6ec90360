// A script's stage: a backdrop, a camera, and characters who move, change and animate.

import {el, put} from './dom.js';
import {label} from './labels.js';
import {standIn} from './stand-in.js';

const PLACES = new Map([['far_left', 17], ['left', 32], ['center', 50], ['right', 68], ['far_right', 83]]);
const PANS = new Map([['far_left', 1], ['left', 1], ['right', -1], ['far_right', -1]]);
const SHOULDER_ROOM = 13;
const ANIMATION_MILLISECONDS = 1400;

const MOTIONS = new Map([
  ['shiver', {translate: ['0', '-1.5%', '1.5%', '-1.5%', '1.5%', '-1.5%', '1.5%', '-1%', '1%', '0']}],
  ['nod', {scale: ['1', '1 .97', '1', '1 .97', '1']}],
  ['jump', {translate: ['0', '0 -12%', '0', '0 -4%', '0']}],
  ['shake', {rotate: ['0deg', '-3deg', '3deg', '-3deg', '3deg', '0deg']}],
  ['bow', {scale: ['1', '1.02 .86', '1.02 .86', '1']}],
  ['wave', {rotate: ['0deg', '5deg', '-2deg', '5deg', '0deg']}],
]);
const ANY_OTHER_MOTION = {scale: ['1', '1.04', '1']};

export class Stage {
  #art;
  #scenery = el('div.scenery');
  #world = el('div.set', {}, this.#scenery);
  #backdrop;
  #actors = new Map();

  element = el('div.stage', {role: 'img'}, this.#world);

  constructor(art) {
    this.#art = art;
  }

  /** `involved` has the characters that show even without a position. */
  show({characters, backdrop, camera}, {names, speaker, involved}) {
    if (backdrop !== this.#backdrop) this.#changeScene(backdrop);
    this.#world.style.setProperty('--pan', PANS.get(camera) ?? 0);
    const present = Object.keys(characters).filter((id) => {
      const {position} = characters[id];
      return position ? position !== 'offstage' : involved.has(id);
    });
    const places = this.#arrange(present, characters);
    for (const id of new Set([...present, ...this.#actors.keys()])) {
      const actor = this.#actors.get(id) ?? this.#enter(id);
      actor.element.classList.toggle('away', !places.has(id));
      actor.element.classList.toggle('listening', places.has(speaker) && speaker !== id);
      if (places.has(id)) {
        actor.element.style.left = `${places.get(id)}%`;
        this.#dress(id, actor, characters[id]);
      }
    }
    const standing = present.map((id) => `${names[id]} ${characters[id].position ?? ''}`.trim());
    this.element.ariaLabel = [backdrop || label('stage'), ...standing].join('; ').replaceAll('_', ' ');
  }

  /** Those who share a place stand side by side, and those with none take the free ones. */
  #arrange(present, characters) {
    const wanted = (id) => PLACES.get(characters[id].position);
    const taken = new Set(present.map(wanted));
    const order = present.length === 1 ? [50] : [32, 68, 50, 17, 83];
    const free = order.filter((place) => !taken.has(place));
    const crowds = Map.groupBy(present, (id) => wanted(id) ?? free.shift() ?? 50);
    return new Map([...crowds].flatMap(([place, ids]) =>
      ids.map((id, index) => [id, place + (index - (ids.length - 1) / 2) * SHOULDER_ROOM])));
  }

  #changeScene(backdrop) {
    this.#backdrop = backdrop;
    const fading = this.#scenery.lastChild;
    put(this.#scenery, fading, this.#art.scenery(`scenes/${backdrop}`, backdrop));
  }

  #enter(id) {
    const body = el('div.body');
    const actor = {element: el('div.actor', {'data-character': id}, body), body};
    this.#actors.set(id, actor);
    this.#world.append(actor.element);
    return actor;
  }

  #dress(id, actor, traits) {
    const {position, animation, ...looks} = traits;
    if (actor.looks === JSON.stringify(looks)) return;
    actor.looks = JSON.stringify(looks);
    put(actor.body,
      this.#art.find(`images/${id}`) ?? standIn(id, looks),
      Object.entries(looks).map(([name, value]) => this.#art.find(`features/${id}/${name}/${value}`)));
  }

  animate(id, name) {
    const actor = this.#actors.get(id);
    if (!actor) return;
    const picture = this.#art.find(`animations/${id}/${name}`);
    if (picture) {
      picture.className = 'acting';
      actor.element.append(picture);
      setTimeout(() => picture.remove(), ANIMATION_MILLISECONDS);
    } else if (!matchMedia('(prefers-reduced-motion)').matches) {
      actor.body.animate(MOTIONS.get(name) ?? ANY_OTHER_MOTION, {duration: 750, easing: 'ease-in-out'});
    }
  }
}
