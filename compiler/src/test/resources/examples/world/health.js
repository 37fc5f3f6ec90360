var health = { current: 70, max: 100, labels: ['dying', 'hurt', 'well'] };
var events = [{ id: 'poison' }, { id: 'cure', defaultMsg: 'Too late for a cure.' }];
var scenes = [{
  id: 'ward', description: 'Health: $health.', chars: ['nurse'],
  events: [{ id: 'poison', msg: 'It burns.', code: ['$health -= 500'] }]
}];
var chars = [{ id: 'nurse', actions: [
  { id: 'heal', code: ['$health += 500'] },
  { id: 'bleed', msg: 'Ow.', code: ['$health -= 34'] },
  { id: 'dose', code: ['START_EVENT poison cure'] }
] }];
