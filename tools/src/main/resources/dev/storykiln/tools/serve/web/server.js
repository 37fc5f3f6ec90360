// Talks to the server that served this page.

/** The server answered, and said no. */
export class Refusal extends Error {}

export const address = (path, parameters = {}) => `${path}?${new URLSearchParams(parameters)}`;

async function ask(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error('The server does not answer. Start it again, and your game goes on.');
  });
  const body = await response.json();
  if (!response.ok) throw new Refusal(body.error[0].toUpperCase() + body.error.slice(1));
  return body;
}

export const get = (name, parameters) => ask(address(`/app/${name}`, parameters));

export const play = (order) => ask('/app/play', {method: 'POST', body: JSON.stringify(order)});

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
