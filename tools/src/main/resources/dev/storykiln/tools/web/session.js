// Ties one story's game to its view, the toolbar and the author's panel.

import {Art} from './art.js';
import {byId, notify, put} from './dom.js';
import {Flow} from './flow.js';
import {Game} from './game.js';
import {released} from './input.js';
import {speak} from './labels.js';
import {Page} from './page.js';
import {inTurn} from './queue.js';
import {Script} from './script.js';
import {Sound} from './sound.js';
import {Toolbar} from './toolbar.js';

const VIEWS = {ink: Flow, happening: Script};
const MOST_REMARKS = 4;

export class Session {
  story;
  art;
  sound = new Sound((name) => this.art.sound(name));

  #host;
  #view;
  #toolbar;
  #busy = false;
  #closed = false;

  /**
   * The host is the server, or the classes in an exported page. It has the story's `id`, and
   * `describe()`, `play(order)`, `assetAddress(story, name)` and `storage()`.
   */
  constructor(host, Panel) {
    this.id = host.id;
    this.#host = host;
    this.game = new Game(host);
    this.panel = Panel ? new Panel(this) : null;
  }

  /** Takes the game into the story's latest version, and tells whether that is a new one. */
  async load() {
    const story = await this.#host.describe();
    if (this.story && story.revision === this.story.revision) return false;
    await this.game.resume();
    this.story = story;
    this.art = new Art(story, this.#host.assetAddress);
    return true;
  }

    /** The story's title, in the language that it is read in. */
  get title() {
    return this.story.titles[this.game.turn.locale] ?? this.story.title;
  }

  mount() {

    this.#view = new (VIEWS[this.story.format] ?? Page)(this);
    this.#toolbar = new Toolbar(this);
    this.#show();
    this.panel?.storyChanged();
  }

  close() {
    this.#closed = true;
    this.sound.stop();
    this.panel?.close();
    byId('tools').hidden = true;
    document.documentElement.lang = 'en';
    delete document.documentElement.dataset.theme;
  }

  restart = () => this.act(() => this.game.restart());

  /**
   * Changes the game and shows the result. A click made while it waits is dropped, since it was
   * meant for a screen that is going; a `patient` change neither drops one nor is dropped.
   */
  act(change, {stay = false, patient = false} = {}) {
    if (!patient) {
      if (this.#busy) return;
      this.#busy = true;
    }
    inTurn(async () => {
      try {
        if (this.#closed) return;
        await change();
        if (patient) await released();
      } finally {
        if (!patient) this.#busy = false;
        this.#toolbar.update();
      }
      this.#show();
      if (!stay) this.startReading();
    });
  }

  #show() {
    speak(this.story.labels, this.game.turn.locale);
        byId('heading').textContent = document.title = this.title || this.id;
    this.#view.update();

    if (!this.#view.element.isConnected) put(byId('view'), this.#view.element);
    this.#toolbar.update();
    this.panel?.update();
    const remarks = this.game.takeRemarks();
    if (remarks.length) notify(...remarks.slice(0, MOST_REMARKS));
  }

  /** Gives the keys and a screen reader back to the story. */
  focus() {
    this.#view.element.querySelector('[data-focus]')?.focus({preventScroll: true});
  }

  /** Takes the eye to the top of what is new. */
  startReading() {
    this.focus();
    this.#view.reveal();
  }
}
