// Finds a story's pictures and sounds by name, and paints a landscape where there is no picture.

import {el, svg} from './dom.js';

const PICTURE = /\.(svg|png|jpe?g|webp|gif|avif)$/i;
const SOUND = /\.(mp3|og[ga]|opus|wav|m4a|aac|flac|webm)$/i;
const SOUND_FOLDERS = ['', 'audio/', 'sound/', 'sounds/', 'music/', 'sfx/', 'voice/'];

export function hash(text) {
  let sum = 2166136261;
  for (const character of text) sum = Math.imul(sum ^ character.codePointAt(0), 16777619);
  return (sum ^ (sum >>> 15)) >>> 0;
}

/** Files by name, with or without the extension. Case matters only in a tie. */
function index(assets, kind) {
  const names = assets.filter((name) => kind.test(name));
  const bare = (name) => name.replace(kind, '');
  const spellings = [(name) => bare(name).toLowerCase(), (name) => name.toLowerCase(), bare, (name) => name];
  return new Map(spellings.flatMap((spell) => names.map((name) => [spell(name).normalize(), name])));
}

export class Art {
  #address;
  #pictures;
  #sounds;

  constructor(story, assetAddress) {
    this.#address = (name) => assetAddress(story, name);
    this.#pictures = index(story.assets, PICTURE);
    this.#sounds = index(story.assets, SOUND);
    this.hasSounds = this.#sounds.size > 0;
    this.hasScenes = story.assets.some((name) => name.startsWith('scenes/'));
  }

  #locate(files, written) {
    const wanted = written.normalize().split(/[/\\]+/).filter((step) => step !== '.').join('/');
    const name = files.get(wanted) ?? files.get(wanted.toLowerCase());
    return name && this.#address(name);
  }

  /** An image, or null. */
  find(name) {
    const src = this.#locate(this.#pictures, name);
    return src ? el('img', {src, alt: ''}) : null;
  }

  /** A sound's address, or nothing. */
  sound(name) {
    return SOUND_FOLDERS.map((folder) => this.#locate(this.#sounds, folder + name)).find(Boolean);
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
