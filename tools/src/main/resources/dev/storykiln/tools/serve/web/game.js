// One tab's game of one story. It is kept as saves in the tab's own storage, not on the server.

import {Refusal, play} from './server.js';

const HISTORY = 100;
export const LAST_BEAT = Number.MAX_SAFE_INTEGER;

const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** All of a screen that is state, as opposed to words. */
const stateOf = ({screen, author}) => JSON.stringify(
  [screen.location, screen.flags, author.variables, screen.inventory, screen.events]);

export class Game {
  /** The server's description of the current screen. */
  turn;

  #id;

  /**
   * A step has its `save`; the `order` that led to it from the step before, if known; the `stage`
   * as it stood before its cues; and the `beat` that the player has read up to.
   */
  #steps = [];
  #locale = navigator.language;

  constructor(id) {
    this.#id = id;
    const kept = JSON.parse(sessionStorage.getItem(this.#key));
    if (kept) ({steps: this.#steps, locale: this.#locale} = kept);
  }

  get #key() {
    return `game ${this.#id}`;
  }

  get step() {
    return this.#steps.at(-1);
  }

  get canUndo() {
    return this.#steps.length > 1;
  }

  #send(order) {
    return play({story: this.#id, locale: this.#locale, ...order});
  }

  /** Shows the kept game in the story as it is now. The save stays as it is until the next move. */
  async resume() {
    if (!this.step) return this.#advance({seed: freshSeed()});
    try {
      this.turn = await this.#retold(await this.#send({save: this.step.save}));
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      await this.#advance({seed: freshSeed()});
      this.turn.notes.push(`${failure.message}. The story starts again.`);
    }
  }

  /** A save cannot know of lines that an edit added to its screen; making the move again does. */
  async #retold(migrated) {
    const {order} = this.step;
    const save = 'seed' in (order ?? {}) ? undefined : this.#steps.at(-2)?.save;
    if (!migrated.author || !order || !(save || 'seed' in order)) return migrated;
    const again = await this.#send({...order, save}).catch(() => migrated);
    return !again.fault && stateOf(again) === stateOf(migrated) ? again : migrated;
  }

  async #advance(order, save) {
    const turn = await this.#send({...order, save});
    const stage = save && !order.restart ? this.turn.screen : null;
    this.turn = turn;
    if (save && turn.fault) return;
    if (!save) this.#steps.push(...turn.passed.map((passed) => ({save: passed, beat: LAST_BEAT})));
    this.#steps.push({
      save: turn.save,
      order: !save && turn.passed.length ? null : order,
      stage: stage?.characters && {characters: stage.characters, backdrop: stage.backdrop, camera: stage.camera},
      beat: 0,
    });
    this.keep();
  }

  /** Takes a choice by its number from 1, or makes a write such as `set:lamp=true`. */
  move(move) {
    return this.#advance({moves: [String(move)]}, this.turn.save);
  }

  restart() {
    return this.#advance({restart: true}, this.turn.save);
  }

  /** Follows one of the checker's paths from the start. */
  replay({path}) {
    return this.#advance({seed: 0, moves: path.map(String)});
  }

  async load(save) {
    this.turn = await this.#send({save});
    this.#steps.push({save, beat: 0});
    this.keep();
  }

  async undo() {
    this.turn = await this.#send({save: this.#steps.at(-2).save});
    this.#steps.pop();
    this.keep();
  }

  async translate(locale) {
    this.#locale = locale;
    this.turn = await this.#send({save: this.turn.save});
    this.keep();
  }

  /** If the tab's storage is full, the oldest steps give way. */
  keep() {
    this.#steps = this.#steps.slice(-HISTORY - 1);
    for (let count = this.#steps.length; count > 0; count >>= 1) {
      try {
        const steps = this.#steps.slice(-count);
        return sessionStorage.setItem(this.#key, JSON.stringify({steps, locale: this.#locale}));
      } catch (full) {
        if (count === 1) this.turn.notes.push('This tab has no room to keep the game. Save it.');
      }
    }
  }
}
