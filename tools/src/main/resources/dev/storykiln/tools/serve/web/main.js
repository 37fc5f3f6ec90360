// Shows what the address names, and follows edits to the sources.

import {catalogue, linkTo} from './catalogue.js';
import {showErrors} from './diagnostics.js';
import {byId, el, notify, put} from './dom.js';
import {Refusal, get, pause} from './server.js';
import {Session, startReading} from './session.js';

const POLL_MILLISECONDS = 120;

let status = await get('status');
let session = null;
let queue = Promise.resolve();

function inTurn(work) {
  queue = queue.then(work).catch((failure) => notify(failure.message));
  return queue;
}

const wantedStory = () => new URLSearchParams(location.hash.slice(1)).get('story');

function entitle(title) {
  byId('heading').textContent = title ?? 'Storykiln';
  document.title = title ? `${title} · Storykiln` : 'Storykiln';
  byId('tools').hidden = !title;
}

async function draw() {
  if (status.live) showErrors(await get('errors'));
  if (!session) {
    entitle(null);
    put(byId('view'), catalogue(await get('catalogue')));
    return;
  }
  try {
    await session.refresh();
    entitle(session.story.title || session.story.id);
  } catch (failure) {
    if (session.story || !(failure instanceof Refusal)) throw failure;
    entitle(null);
    put(byId('view'), el('section.catalogue', {},
      el('h2', {}, 'This story cannot start'),
      el('p', {}, `${failure.message}. `, el('a', {href: '#'}, 'See all stories'))));
  }
}

async function route() {
  session?.close();
  session = wantedStory() === null ? null : new Session(wantedStory(), status.live, inTurn);
  await draw();
  startReading();
}

async function followEdits() {
  let lost = false;
  while (status.live) {
    await pause(lost ? 1000 : POLL_MILLISECONDS);
    if (document.hidden) continue;
    const latest = await get('status').catch((failure) => {
      if (!lost) notify(failure.message);
    });
    lost = !latest;
    if (latest && latest.revision !== status.revision) {
      status = latest;
      await inTurn(draw);
    }
  }
}

/** Digits take a choice; the arrows, and space or Enter on the text, turn a script's lines. */
function shortcut(event) {
  const {key, target} = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest('#panel, #errors, select')) return;
  const onward = key === 'ArrowRight' || ([' ', 'Enter'].includes(key) && !target.closest('button, a'));
  let button;
  if (onward) button = document.querySelector('.next:not([hidden])');
  else if (key === 'ArrowLeft') button = document.querySelector('.back');
  else if (/^[1-9]$/.test(key) && !event.repeat) button = document.querySelectorAll('.choice')[key - 1];
  if (button) {
    event.preventDefault();
    button.click();
  }
}

if (wantedStory() === null) {
  const stories = await get('catalogue');
  if (stories.length === 1) history.replaceState(null, '', linkTo(stories[0].id));
}
addEventListener('hashchange', () => inTurn(route));
addEventListener('keydown', shortcut);
await inTurn(route);
followEdits();
