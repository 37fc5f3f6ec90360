var name = 'Hall';
var scenes = [
  { id: hall, title: `The ${name}`, description: 'A ' + name, exits: list() },
  { id: 'a', id: 'b', title: 1 + 2, [name]: 1, enter() {} }
];
scenes.push({ id: 'more' });
function start() {
  return 1;
}
var locat = scenes[5];
scenes = [];
