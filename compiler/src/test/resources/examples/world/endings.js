var health = 4;
var goal = 'rich';
var external = { vip: 'flag', $level: [1, 3] };
var renamed = { casino: 'club' };
var scenes = [
  { id: 'club', description: 'You rolled $roll.', exits: ['home'], objects: ['cup'], chars: ['dealer'] },
  { id: 'home', exits: ['club'], ending: 'lose' }
];
var objects = [{ id: 'cup', type: ['PROP'], code: ['END', 'rich'] }];
var chars = [{ id: 'dealer', actions: [
  { id: 'roll', code: ['$roll = random(1, 6)'] },
  { id: 'cheat', condition: 'visits(club) == 2', msg: 'Caught.', code: ['END lose'] },
  { id: 'wink', condition: 'vip && $level > 1' }
] }];
