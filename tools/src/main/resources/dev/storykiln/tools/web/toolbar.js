// Undo, save, load, restart, sound, language, and the switch for the author's panel.

import {byId, el, icon, notify, put} from './dom.js';
import {label} from './labels.js';

/** In Base64, this still fits into one request. */
const LARGEST_SAVE = 3_000_000;

function download({story, game}) {
  const bytes = Uint8Array.from(atob(game.turn.save), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
  el('a', {href, download: `${story.id}.save`}).click();
  URL.revokeObjectURL(href);
  notify(label('saved'));
}

async function base64(file) {
  if (file.size > LARGEST_SAVE) throw new Error(label('tooLarge'));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function languageName(tag) {
  try {
    return new Intl.DisplayNames(tag, {type: 'language'}).of(tag);
  } catch (unknownToThisBrowser) {
    return tag;
  }
}

export class Toolbar {
  #session;
  #languages;
  #tools;

  constructor(session) {
    const {story, game, art, sound, panel} = session;
    const picker = el('input', {type: 'file', hidden: true, onchange() {
      const [file] = picker.files;
      if (file) session.act(async () => game.load(await base64(file).finally(() => picker.value = '')));
    }});
    this.#session = session;
    this.#languages = story.locales.length ? this.#languageList() : null;
    this.#tools = [
      this.#tool('undo', () => session.act(() => game.undo())),
      this.#tool('save', () => download(session)),
      this.#tool('load', () => picker.click()),
      this.#tool('restart', session.restart),
      art.hasSounds && this.#tool('sound', () => sound.toggle()),
      panel && this.#tool('author', panel.toggle),
    ].filter(Boolean);
    put(byId('tools'), this.#languages, this.#tools, picker).hidden = false;
  }

  /** After a click, the keys are for the story again. Whoever came by keyboard keeps the place. */
  #tool(name, action) {
    const onclick = ({detail}) => {
      action();
      this.update();
      if (detail) this.#session.focus();
    };
    return el('button.tool', {id: name, onclick}, icon(name), el('span'));
  }

  #languageList() {
    const session = this.#session;
    let byKey = false;
    return el('select', {
      id: 'language',
      onkeydown: () => byKey = true,
      onpointerdown: () => byKey = false,
      onchange({target: {value}}) {
        session.act(async () => {
          await session.game.translate(value);
          if (!byKey) setTimeout(() => session.focus());
        }, {stay: true, patient: true});
      },
    }, el('option', {value: ''}), session.story.locales.map((tag) => el('option', {value: tag, lang: tag}, languageName(tag))));
  }

  update() {
    const {game, sound} = this.#session;
    if (!this.#tools[0].isConnected) return;
    byId('tools').ariaLabel = label('game');
    for (const tool of this.#tools) {
      tool.title = tool.lastChild.textContent = tool.id === 'author' ? 'Author' : label(tool.id);
      if (tool.id === 'undo') tool.disabled = !game.canUndo;
      if (tool.id === 'sound') tool.ariaPressed = !sound.muted;
    }
    if (!this.#languages) return;
    this.#languages.ariaLabel = label('language');
    this.#languages.firstChild.textContent = label('asWritten');
    this.#languages.value = game.turn.locale;
  }
}
