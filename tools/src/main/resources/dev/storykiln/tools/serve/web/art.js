// Finds a story's pictures by name, and paints a landscape where there is none.

import {el, svg} from './dom.js';
import {address} from './server.js';

const PICTURE = /\.(svg|png|jpe?g|webp|gif|avif)$/i;

export function hash(text) {
  let sum = 2166136261;
  for (const character of text) sum = Math.imul(sum ^ character.codePointAt(0), 16777619);
  return (sum ^ (sum >>> 15)) >>> 0;
}

export class Art {
  #story;
  #files = new Map();

  constructor(story) {
    this.#story = story;
    const pictures = story.assets.filter((name) => PICTURE.test(name));
    for (const name of pictures) this.#files.set(name.replace(PICTURE, '').toLowerCase(), name);
    for (const name of pictures) this.#files.set(name.replace(PICTURE, ''), name);
    for (const name of pictures) this.#files.set(name, name);
  }

  /** An image for a name with or without its extension, or null. Case matters only in a tie. */
  find(wanted) {
    const name = this.#files.get(wanted) ?? this.#files.get(wanted.toLowerCase());
    if (!name) return null;
    const {id, revision} = this.#story;
    return el('img', {src: address('/asset', {story: id, name, revision}), alt: ''});
  }

  /** The picture, or else a landscape that is always the same for one seed. */
  scenery(name, seed) {
    return this.find(name) ?? landscape(hash(seed));
  }
}

function landscape(seed) {
  const hue = [18, 32, 158, 188, 208, 228, 262, 338][seed % 8];
  const wave = (layer, step) => (hash(`${seed} ${layer} ${step}`) % 90) - 45;
  const ridge = (layer) => {
    const y = (step) => 265 + layer * 62 + wave(layer, step);
    const curves = [1, 2, 3, 4].map((step) =>
      `C${step * 256 - 150} ${y(step - 1)} ${step * 256 - 110} ${y(step)} ${step * 256} ${y(step)}`);
    return svg('path', {
      d: `M0 512V${y(0)}${curves.join('')}V512z`,
      fill: `hsl(${hue + layer * 5} ${30 - layer * 2}% ${58 - layer * 12}%)`,
    });
  };
  const sun = {cx: 200 + (seed >>> 4) % 620, cy: 150 + (seed >>> 14) % 50, fill: '#fff6df'};
  return svg('svg', {viewBox: '0 0 1024 512', preserveAspectRatio: 'xMidYMid slice', 'aria-hidden': 'true'},
    svg('linearGradient', {id: `sky${hue}`, x2: 0, y2: 1},
      svg('stop', {'stop-color': `hsl(${hue} 38% 64%)`}),
      svg('stop', {offset: 0.6, 'stop-color': 'hsl(36 70% 86%)'})),
    svg('rect', {width: 1024, height: 512, fill: `url(#sky${hue})`}),
    svg('circle', {...sun, r: 84, opacity: 0.25}),
    svg('circle', {...sun, r: 48}),
    [0, 1, 2, 3].map(ridge));
}
