var scenes = [
  { id: 'hall', exits: ['celar', 'lamp'], objects: ['lamb'], colour: 'red' },
  { id: 'cellar', events: [{ id: 'flod', msg: 'Wet.' }, { msg: 'Whose?' }] },
  { id: 'hall' },
  'attic'
];
var doors = [{ id: 'cellar', status: 3 }, { id: 'gate', connects: ['hall'], key: ['kye'] }];
var events = [{ id: 'flood' }];
var objects = [
  { id: 'key', type: [ObjType.KEYS, 9], workswith: [{ id: 'lamp' }, { id: 'lamp' }] },
  { id: 'lamp', code: [
    'ADD_OBJECT key',
    'ADD_OBJ key  lampp',
    'REMOVE_CHAR',
    'ADD_EXIT hall key',
    'START_EVENT flood STOP_EVENT',
    'END badly',
    'EXPLODE',
    '$health -= '
  ] }
];
var locat = 'hal';
var health = { current: 5, max: 0 };
