var evnt = ['wind', 'bell'];
var events = [
  { id: 'echo', defaultMsg: 'An echo.' },
  { id: 'wind', defaultMsg: 'Wind blows.', tags: ['weather'] },
  { id: 'bell', defaultMsg: 'A bell rings.' },
  { id: 'dusk', defaultMsg: 'Dusk falls.' }
];
var scenes = [
  { id: 'field', description: 'A field.', exits: ['tower', 'cave', 'mill'] },
  { id: 'tower', exits: ['field'], chars: ['monk'], events: [
    // The earlier event is handled next, and starting the bell again does not repeat it.
    { id: 'bell', msg: 'The bell booms.', code: ['START_EVENT dusk echo'] },
    { id: 'echo', code: ['START_EVENT bell wind', 'STOP_EVENT echo'] }
  ] },
  { id: 'cave', exits: ['field'], events: [
    { id: 'wind', msg: '', code: ['STOP_EVENT bell'] },
    { id: 'dusk', condition: '!wind', msg: 'Never seen while the wind blows.' }
  ] },
  { id: 'mill', events: [
    // Undeclared events come last, in the order of their first mention.
    { id: 'zebra', msg: 'Mentioned first.' },
    { id: 'apple', msg: 'Mentioned second.' },
    { id: 'wind', code: ['START_EVENT apple', 'zebra && !dusk'] }
  ] }
];
var chars = [{ id: 'monk', defaultMsg: 'A monk.', events: [{ id: 'bell', msg: 'The monk winces.' }] }];
