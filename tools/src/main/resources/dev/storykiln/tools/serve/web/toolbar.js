// Undo, save, load, restart, language, and the switch for the author's panel.

import {byId, el, icon, notify, put} from './dom.js';

/** In Base64, this still fits into one request. */
const LARGEST_SAVE = 3_000_000;

const tool = (name, label, onclick) =>
  el('button.tool', {id: name, title: label, onclick}, icon(name), el('span', {}, label));

function download({story, game}) {
  const bytes = Uint8Array.from(atob(game.turn.save), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
  el('a', {href, download: `${story.id}.save`}).click();
  URL.revokeObjectURL(href);
  notify('The game is saved among your downloads.');
}

async function base64(file) {
  if (file.size > LARGEST_SAVE) throw new Error('This file is too large to be a save.');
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

function languages(session) {
  const {story, game} = session;
  const onchange = ({target}) => session.act(() => game.translate(target.value), {stay: true});
  return story.locales.length && el('select', {id: 'language', 'aria-label': 'Language', onchange},
    el('option', {value: ''}, 'As written'),
    story.locales.map((tag) => el('option', {value: tag, lang: tag}, languageName(tag))));
}

export function buildToolbar(session, togglePanel) {
  const {game} = session;
  const picker = el('input', {type: 'file', hidden: true, onchange() {
    const [file] = picker.files;
    if (file) session.act(async () => game.load(await base64(file).finally(() => picker.value = '')));
  }});
  put(byId('tools'),
    languages(session),
    tool('undo', 'Undo', () => session.act(() => game.undo())),
    tool('save', 'Save', () => download(session)),
    tool('load', 'Load', () => picker.click()),
    tool('restart', 'Restart', session.restart),
    togglePanel && tool('author', 'Author', togglePanel),
    picker);
}

export function updateToolbar({game}) {
  byId('undo').disabled = !game.canUndo;
  if (byId('language')) byId('language').value = game.turn.locale;
}
