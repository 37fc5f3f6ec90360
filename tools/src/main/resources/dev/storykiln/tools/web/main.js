// Starts a served page: shows what the address names, and follows edits to the sources.

import {catalogue, linkTo} from './catalogue.js';
import {showErrors} from './diagnostics.js';
import {byId, el, notify, put} from './dom.js';
import {listenToInput} from './input.js';
import {Panel} from './panel.js';
import {inTurn} from './queue.js';
import {Refusal} from './refusal.js';
import {get, pause, servedStory} from './server.js';
import {Session} from './session.js';

const POLL_MILLISECONDS = 120;

let status = await get('status');
let session = null;
let shownHash = location.hash;

const wantedStory = () => new URLSearchParams(location.hash.slice(1)).get('story');

function showWithoutStory(view) {
  session?.close();
  session = null;
  byId('heading').textContent = document.title = 'Storykiln';
  put(byId('view'), view);
}

/** Touches the page only once the server has answered, so that a failure leaves it as it was. */
async function draw() {
  const id = wantedStory();
  const errors = status.live ? await get('errors') : [];
  if (id === null) showWithoutStory(catalogue(await get('catalogue')));
  else await drawStory(id);
  showErrors(errors);
  session?.panel?.setOutdated(errors.length > 0);
}

async function drawStory(id) {
  const wanted = session?.id === id ? session : new Session(servedStory(id), status.live && Panel);
  try {
    if (!await wanted.load()) return;
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    showWithoutStory(el('section.catalogue', {},
      el('h2', {}, 'This story cannot be played'),
      el('p', {}, `${failure.message}. `, el('a', {href: '#'}, 'See all stories'))));
    return;
  }
  if (wanted !== session) session?.close();
  session = wanted;
  session.mount();
}

async function route() {
  notify();
  try {
    await draw();
  } catch (failure) {
    // With the address as it was, the same link works again.
    history.replaceState(null, '', shownHash || '#');
    throw failure;
  }
  shownHash = location.hash;
  if (session) session.startReading();
  else document.querySelector('[data-focus]')?.focus();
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

if (wantedStory() === null) {
  const stories = await get('catalogue');
  if (stories.length === 1) history.replaceState(null, '', linkTo(stories[0].id));
}
addEventListener('hashchange', () => inTurn(route));
listenToInput();
await inTurn(route);
followEdits();
