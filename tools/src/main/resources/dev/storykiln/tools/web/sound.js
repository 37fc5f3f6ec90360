// Plays a story's sounds: any number once, and one in a loop.

import {ambienceAfter, soundsOf} from './tags.js';

export class Sound {
  #addressOf;
  #muted = false;
  #playing = new Set();
  #loop = null;

  /** How far into each step the player has heard. */
  #heard = new WeakMap();

  constructor(addressOf) {
    this.#addressOf = addressOf;
  }

  get muted() {
    return this.#muted;
  }

  toggle() {
    this.#muted = !this.#muted;
    for (const audio of this.#playing) audio.muted = this.#muted;
  }

  #start(address, loop) {
    const audio = Object.assign(new Audio(address), {loop, muted: this.#muted});
    this.#playing.add(audio);
    audio.onended = () => this.#playing.delete(audio);
    // A browser allows no sound before the first click or key.
    const attempt = () => this.#playing.has(audio) && audio.play().catch(({name}) => {
      if (name !== 'NotAllowedError' || !loop) return this.#playing.delete(audio);
      for (const gesture of ['click', 'keydown']) addEventListener(gesture, attempt, {once: true});
    });
    attempt();
    return audio;
  }

  #end(audio) {
    audio?.pause();
    this.#playing.delete(audio);
  }

  /**
   * Takes the lines of a step that have been `read`, and those among them that are `fresh`. Each
   * sounds as play first reaches it, and not again for an edit, a write or an undo.
   */
  follow(step, read, fresh, progress = 0) {
    this.#setLoop(ambienceAfter(step.setting, read).loop ?? '');
    if (step.kind === 'write' || this.#heard.get(step) >= progress) return;
    this.#heard.set(step, progress);
    for (const address of new Set(soundsOf(fresh).map(this.#addressOf))) if (address) this.#start(address, false);
  }

  #setLoop(name) {
    if (name === this.#loop?.name) return;
    const address = this.#addressOf(name);
    this.#end(this.#loop?.audio);
    this.#loop = address ? {name, audio: this.#start(address, true)} : null;
  }

  stop() {
    for (const audio of this.#playing) this.#end(audio);
  }
}
