// Starts an exported page, in which `storykiln` holds one story and its translated classes.

import {byId, el, put} from './dom.js';
import {listenToInput} from './input.js';
import {inTurn} from './queue.js';
import {Refusal} from './refusal.js';
import {Session} from './session.js';

const {story, files, takeTurn} = globalThis.storykiln;

const session = new Session({
  id: story.id,
  describe: async () => story,
  async play({save = null, seed = 0, locale = null, restart = false, choice = null, number = 0}) {
    const turn = takeTurn(save, seed, locale, restart, choice, number);
    if (turn.error) throw new Refusal(turn.error);
    // What a patch did to a save is for authors to read.
    return {...turn, notes: []};
  },
  assetAddress: (described, name) => files[name],
  storage: () => localStorage,
});

byId('home').hidden = true;
listenToInput();
// Tabs share the autosave, so one that fell behind would write an older game over it.
addEventListener('storage', ({key}) => {
  if (key === session.game.key) session.act(() => session.game.recall(), {stay: true, patient: true});
});
inTurn(async () => {
  try {
    await session.load();
  } catch (failure) {
    put(byId('view'), el('p', {}, failure.message));
    return;
  }
  session.mount();
  session.startReading();
});
