var scenes = [
  { id: 'hall', exits: ['oak', 'yard'], objects: ['iron', 'bone'] },
  { id: 'study', objects: ['panel'] },
  { id: 'yard', exits: ['hall'] },
  { id: 'vault' },
  { id: 'porch' }
];
var doors = [
  { id: 'oak', connects: ['hall', 'study'], status: 2, key: ['iron', 'bone'] },
  { id: 'safe', title: 'the safe', connects: ['study', 'vault'], status: 2, key: ['combination'], tags: ['steel'] },
  { id: 'arch', connects: ['hall', 'porch'], status: 0 }
];
var objects = [
  { id: 'iron', title: 'the iron key', type: [ObjType.KEY] },
  { id: 'bone', title: 'the bone key', type: [ObjType.KEY] },
  { id: 'combination' },
  { id: 'panel', workswith: [
    { id: 'bone', condition: '!found', msg: 'It slides.', code: ['ADD_EXIT safe', 'ADD_EXIT yard', 'found'] },
    { id: 'bone', msg: 'It clicks.', code: ['ADD_EXIT safe combination', 'REMOVE_EXIT yard oak'] }
  ] }
];
