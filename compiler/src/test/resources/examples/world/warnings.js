var scenes = [{ id: 'hall', objects: ['anvil', 'bell'], exits: ['gate'] }];
var doors = [{ id: 'gate', connects: ['hall'], status: 2 }];
var objects = [
  { id: 'anvil', type: [ObjType.CANNOT_CARRY] },
  { id: 'bell', type: [ObjType.PROP], code: ['ADD_EXIT gate bell', '$health -= 1'], workswith: [{ id: 'anvil' }] }
];
