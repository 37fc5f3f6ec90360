var scenes = [
  { id: 'hall', exits: ['yard'] },
  { idd: 'yard', exits: ['hall'] }
];
var health = { mx: 10 };
var objects = [{ id: 'lamp' }];
var invntory = ['lamp'];
var object = objects[0];
