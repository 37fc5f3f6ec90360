// Does one piece of work at a time, so that a move never races an edit.

import {byId, notify} from './dom.js';

let last = Promise.resolve();

export function inTurn(work) {
  last = last.then(async () => {
    byId('bar').classList.add('waiting');
    try {
      await work();
    } catch (failure) {
      notify(failure.message);
    }
    byId('bar').classList.remove('waiting');
  });
  return last;
}
