// Talks to the server that served this page.

import {Refusal} from './refusal.js';

export const address = (path, parameters = {}) => `${path}?${new URLSearchParams(parameters)}`;

async function ask(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error('The server does not answer. Start it again, and your game goes on.');
  });
  const body = await response.json();
  if (!response.ok) throw new Refusal(body.error);
  return body;
}

export const get = (name, parameters) => ask(address(`/app/${name}`, parameters));

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

export const assetAddress = ({id, revision}, name) => address('/asset', {story: id, name, revision});

/** A host, as `Session` describes it, for one of the server's stories. */
export const servedStory = (id) => ({
  id,
  describe: () => get('story', {story: id}),
  play: (order) => ask('/app/play', {method: 'POST', body: JSON.stringify({story: id, ...order})}),
  assetAddress,
  storage: () => sessionStorage,
});
