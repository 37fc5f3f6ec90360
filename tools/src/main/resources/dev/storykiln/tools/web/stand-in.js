// Draws a character who has no picture, from whatever attributes it has.

import {hash} from './art.js';
import {svg} from './dom.js';

const SKINS = ['#f3d2b8', '#e5b691', '#c98f66', '#9c6644', '#6f4630'];
const HAIRS = ['#2e2420', '#5b3a24', '#a5602c', '#d3ab5c', '#8d8a88'];
const CLOTHES = ['#b9513a', '#3f7590', '#5f8450', '#c9963a', '#78588f', '#2f7d78', '#a84a68'];
const DARKS = ['#37405a', '#4a3f38', '#2f4440', '#45454f'];
const INK = '#33241e';

/** Reads `[r, g, b]` or a colour's name among other words; else picks from a palette. */
function colour(value, palette, seed) {
  const rgb = /^\[\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*\]$/.exec(value ?? '');
  if (rgb) return `rgb(${rgb[1]} ${rgb[2]} ${rgb[3]})`;
  const named = (value ?? '').match(/#[\da-f]+|[a-z]+/gi)?.find((word) => CSS.supports('color', word));
  if (named?.startsWith('#')) return named;
  return named ? `color-mix(in srgb, ${named} 68%, #6b625a)` : palette[hash(seed + (value ?? '')) % palette.length];
}

const shape = (d, fill, opacity) => svg('path', {d, fill, opacity});
const dot = (cx, cy, r, fill, opacity) => svg('circle', {cx, cy, r, fill, opacity});
const stroke = (d, ink, width) =>
  svg('path', {d, fill: 'none', stroke: ink, 'stroke-width': width, 'stroke-linecap': 'round'});

function face(mood, eyes) {
  const low = /sad|weary|tired|afraid|worried|unhappy/i.test(mood);
  const cross = /angry|stern|cross/i.test(mood);
  const curve = low ? -7 : cross ? 0 : /glad|happy|joy/i.test(mood) ? 15 : 7;
  const tilt = low ? -5 : cross ? 5 : -1;
  return [
    [132, 168].map((x) => [dot(x, 138, 6, eyes), dot(x, 138, 2.8, INK), dot(x + 2, 136, 1.5, '#fff')]),
    [122, 178].map((x) => dot(x, 156, 8, '#e0685a', 0.2)),
    stroke(`M123 123l16 ${tilt}M177 123l-16 ${tilt}M139 164q11 ${curve} 22 0`, INK, 3),
  ].flat(2);
}

export function standIn(id, traits) {
  const skin = colour(traits.skin_color, SKINS, `skin ${id}`);
  const hair = colour(traits.hair_color, HAIRS, `hair ${id}`);
  const top = colour(traits.top_clothing, CLOTHES, id);
  const bottom = colour(traits.bottom_clothing, DARKS, id);
  const style = traits.hair ?? '';
  const bald = /bald|none|shaved/i.test(style);
  const long = /long/i.test(style) || (!/short/i.test(style) && traits.pronoun_subject === 'she');
  const dress = /dress|gown|robe/i.test(traits.top_clothing ?? '');
  const skirt = dress || /skirt|kilt/i.test(traits.bottom_clothing ?? '');
  const hem = /coat|cloak/i.test(traits.top_clothing ?? '') ? 400 : 346;
  return svg('svg', {viewBox: '0 0 300 512', class: 'stand-in'},
    svg('ellipse', {cx: 150, cy: 500, rx: 76, ry: 9, opacity: 0.25}),
    long && !bald && shape('M96 132a54 58 0 0 1 108 0l8 88q-62 22-124 0z', hair),
    stroke('M130 340v140M170 340v140', skirt ? skin : bottom, skirt ? 22 : 32),
    shape('M98 500q2-22 48-22v22zm104 0q-2-22-48-22v22z', colour(traits.shoes, ['#2b2320', '#54341f'], id)),
    skirt && shape('M106 326h88l22 106q-66 18-132 0z', dress ? top : bottom),
    stroke('M150 176v28', skin, 26),
    [dot(86, 340, 13, skin), dot(214, 340, 13, skin)],
    stroke('M114 218q-24 36-28 104M186 218q24 36 28 104', top, 27),
    stroke('M114 218q-24 36-28 104M186 218q24 36 28 104', '#00000026', 27),
    shape(`M104 222q4-24 30-25 16 18 32 0 26 1 30 25l4 ${hem - 222}q-50 12-100 0z`, top),
    [244, 274, 304].map((y) => dot(150, y, 3.5, '#fff', 0.55)),
    [dot(104, 140, 9, skin), dot(196, 140, 9, skin)],
    svg('ellipse', {cx: 150, cy: 134, rx: 46, ry: 52, fill: skin}),
    face(traits.mood ?? '', colour(traits.eye_color, ['#4b3626', '#3f6485', '#4e6b45'], id)),
    !bald && shape('M102 136q-10-60 48-60t48 60q-8-14-10-30-34 12-66-4-14 12-20 34z', hair),
    /curl|wild|messy/i.test(style) && [0, 1, 2, 3, 4].map((i) => dot(108 + i * 21, 78 + 6 * (i - 2) ** 2, 18, hair)),
    /wet/i.test(style) && stroke('M94 150v9M207 128v9M203 166v9M91 112v9', '#8cc7ee', 6),
    /hat|cap/i.test(traits.head ?? '') && shape('M88 106v-9h20l6-42h72l6 42h20v9z', colour(traits.head, DARKS, id)));
}
