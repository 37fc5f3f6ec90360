var scenes = [
  { id: 'porch', title: 'Porch', description: 'Moths.', exits: ['hall'], objects: ['key'] },
  { id: 'hall', title: 'Hall', description: 'Home.' }
];
var objects = [{ id: 'key', title: 'the key', type: [ObjType.KEY] }];
var events = [{ id: 'rain', defaultMsg: 'It rains.' }];
var evnt = ['rain'];
var health = { current: 5, max: 10 };
