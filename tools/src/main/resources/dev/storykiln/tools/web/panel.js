// The author's panel: three tabs, and the polling for a check that runs in the background.

import {CheckTab} from './check-tab.js';
import {byId, el, put} from './dom.js';
import {MapTab} from './map-tab.js';
import {get, pause} from './server.js';
import {StateTab} from './state-tab.js';

const POLL_MILLISECONDS = 250;

export class Panel {
  #session;
  #tabs;
  #buttons;
  #tabList;
  #body = el('div.tab-body', {role: 'tabpanel'});
  #badge = el('span.tag', {hidden: true});

  /** Each version of the story is followed by a loop that ends when this no longer names it. */
  #following = null;

  constructor(session) {
    this.#session = session;
    this.#tabs = {State: new StateTab(session), Map: new MapTab(session), Check: new CheckTab(session)};
    this.#buttons = Object.keys(this.#tabs).map((name) =>
      el('button', {role: 'tab', id: `tab-${name}`, name, onclick: () => this.#select(name)},
        name, name === 'Check' && this.#badge));
    this.#tabList = el('div.tabs', {role: 'tablist', onkeydown: (event) => this.#arrow(event)}, this.#buttons);
  }

  get #open() {
    return sessionStorage.getItem('panel') !== 'closed';
  }

  get #selected() {
    return sessionStorage.getItem('tab') ?? 'State';
  }

  toggle = () => {
    sessionStorage.setItem('panel', this.#open ? 'closed' : 'open');
    this.update();
    byId('panel').scrollIntoView({block: 'nearest'});
  };

  #select(name) {
    sessionStorage.setItem('tab', name);
    this.update();
  }

  #arrow({key, target}) {
    const offset = {ArrowLeft: -1, ArrowRight: 1}[key];
    if (!offset) return;
    const button = this.#buttons.at((this.#buttons.indexOf(target) + offset) % this.#buttons.length);
    button.focus();
    button.click();
  }

  /** While the source has errors, a check says nothing about it. */
  setOutdated(outdated) {
    this.#tabs.Check.setOutdated(outdated);
  }

  update() {
    if (!this.#body.isConnected) put(byId('panel'), this.#tabList, this.#body);
    byId('panel').hidden = !this.#open;
    byId('author').ariaExpanded = this.#open;
    for (const button of this.#buttons) {
      button.ariaSelected = button.name === this.#selected;
      button.tabIndex = button.name === this.#selected ? 0 : -1;
    }
    this.#body.setAttribute('aria-labelledby', `tab-${this.#selected}`);
    const {element} = this.#tabs[this.#selected];
    if (!element.isConnected) put(this.#body, element);
    this.#tabs.State.update();
    this.#tabs.Map.update();
  }

  async storyChanged() {
    const {story} = this.#session;
    this.#following = story;
    let shown = {};
    while (this.#following === story && !shown.done) {
      // If the server has gone, the page's own polling says so.
      shown = await this.#poll(story, shown).catch(() => shown);
      await pause(POLL_MILLISECONDS);
    }
  }

  async #poll(story, shown) {
    const warnings = shown.warnings ?? await get('warnings', {story: story.id});
    const progress = await get('analysis', {story: story.id});
    if (this.#following !== story) return shown;
    if (!shown.report) this.#tabs.Check.update(progress, warnings);
    const count = (progress.report?.findings.length ?? 0) + warnings.length;
    this.#badge.textContent = count;
    this.#badge.hidden = !count;
    this.#badge.className = progress.report?.failed ? 'tag bad' : 'tag doubtful';
    if (progress.mapsDrawn > (shown.mapsDrawn ?? 0)) await this.#tabs.Map.fetch(progress.mapsDrawn);
    return {...progress, warnings};
  }

  close() {
    this.#following = null;
    byId('panel').hidden = true;
  }
}
