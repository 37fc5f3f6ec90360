var scenes = [{ id: 'dock', exits: ['outer'] }, { id: 'ship' }, { id: 'hold' }];
var doors = [
  { id: 'outer', connects: ['dock', 'middle', 'outer'], status: 1 },
  { id: 'middle', connects: ['outer', 'inner_door', 'hold'] },
  { id: 'inner_door', connects: ['middle', 'outer', 'ship'], status: 1 }
];
