// Ties one story's game to its view, the toolbar and the author's panel.

import {Art} from './art.js';
import {byId, notify, put} from './dom.js';
import {Game} from './game.js';
import {page} from './page.js';
import {Panel} from './panel.js';
import {Script} from './script.js';
import {get} from './server.js';
import {buildToolbar, updateToolbar} from './toolbar.js';

export class Session {
  story;
  art;
  game;

  #id;
  #script;
  #panel;
  #busy = false;
  #inTurn;

  /** `inTurn` runs work after all earlier work, so that a move never races an edit. */
  constructor(id, live, inTurn) {
    this.#id = id;
    this.#inTurn = inTurn;
    this.game = new Game(id);
    this.#panel = live ? new Panel(this) : null;
  }

  /** Fetches the story, unless this is its latest version, and goes on where the player is. */
  async refresh() {
    const story = await get('story', {story: this.#id});
    if (story.revision === this.story?.revision) return;
    await this.game.resume();
    this.story = story;
    this.art = new Art(story);
    this.#script = story.format === 'happening' ? new Script(this) : null;
    buildToolbar(this, this.#panel?.toggle);
    this.#show();
    this.#panel?.storyChanged();
  }

  close() {
    this.#panel?.close();
  }

  choose = (number) => this.act(() => this.game.move(number));

  restart = () => this.act(() => this.game.restart());

  /** Changes the game and shows the result. A second click while it waits is dropped. */
  act(change, {stay = false} = {}) {
    if (this.#busy) return;
    this.#busy = true;
    this.#inTurn(async () => {
      try {
        await change();
      } finally {
        this.#busy = false;
      }
      this.#show();
      if (!stay) startReading();
    });
  }

  #show() {
    const view = this.#script?.update() ?? page(this);
    if (!view.isConnected) put(byId('view'), view);
    updateToolbar(this);
    this.#panel?.update();
    const {fault, notes} = this.game.turn;
    const remarks = fault ? [`The story failed: ${fault}`, ...notes] : notes;
    if (remarks.length) notify(...remarks.slice(0, 4));
  }
}

/** Takes the eye and a screen reader to the top of what is new. */
export function startReading() {
  document.querySelector('[data-focus]')?.focus({preventScroll: true});
  scrollTo(0, 0);
}
