var title = 'The Weatherworks';
var description = 'It has rained for forty days, and you have a parcel for the woman who makes ' +
  'the weather. A model-written Game World.';

var goal = 'sunrise';
// A game that has a "hints" option can set this, and the porter becomes more forthcoming.
var external = { hints: 'flag' };

var scenes = [
  {
    id: 'gate', title: 'the Gate', image_id: 'gate', tags: ['outdoors'],
    description: 'The road ends at a brick wall as high as a church. Behind it stand the chimneys ' +
      'of the Weatherworks, which has supplied this valley since before there were almanacs. ' +
      'The Post has never yet taken a parcel back down the hill.',
    exits: ['wicket'],
    objects: ['notice']
  },
  {
    id: 'yard', title: 'the Yard', image_id: 'yard', tags: ['outdoors'],
    description: 'Crates of fog stand waiting for a carter who has given up. There is a lamp in ' +
      'the lodge, and an arch leads to a garden.',
    exits: ['lodge', 'garden', 'front_door']
  },
  {
    id: 'lodge', title: 'the Lodge', image_id: 'lodge',
    description: 'One chair, one teapot and eleven buckets.',
    exits: ['yard'],
    chars: ['porter'],
    events: [
      { id: 'rain', msg: 'The buckets are playing something in a minor key.' },
      { id: 'dry', msg: '' }
    ]
  },
  {
    id: 'garden', title: 'the Gauge Garden', image_id: 'garden', tags: ['outdoors'],
    description: 'Rain gauges grow here in rows, like leeks. In the middle of the bed is a nest ' +
      'the size of a cartwheel.',
    exits: ['yard', 'puddle'],
    objects: ['door_key'],
    events: [
      { id: 'dry', msg: 'Where the great puddle lay, there is only lawn.', code: ['REMOVE_EXIT puddle'] }
    ]
  },
  {
    id: 'puddle', title: 'the Great Puddle', image_id: 'puddle', tags: ['outdoors'],
    description: 'You put out in a wheelbarrow. The puddle has been here long enough to have tides, ' +
      'and one island, which is the top of a sundial.',
    exits: ['garden'],
    objects: ['sundial']
  },
  {
    id: 'hall', title: 'the Hall', image_id: 'hall',
    description: 'Pipes climb every wall, each with an enamel label: DRIZZLE, SLEET, THAT SMELL ' +
      'BEFORE THUNDER. Stairs go up and down, and an iron lift shaft runs to the roof.',
    exits: ['kitchen', 'store', 'loft', 'bedroom', 'cellar', 'lift_gate'],
    objects: ['barometer'],
    events: [
      { id: 'rain', msg: 'The pipe marked STEADY DOWNPOUR is shaking on its brackets.' },
      { id: 'dry', msg: '' },
      {
        id: 'sunlit', condition: '!pipes_warm',
        msg: 'Warmth runs up the pipes, and every rusted bolt in the lift shaft lets go at once.',
        code: ['ADD_EXIT lift_gate crank', 'pipes_warm']
      }
    ]
  },
  {
    id: 'kitchen', title: 'the Kitchen', image_id: 'kitchen',
    description: 'Breakfast was laid here forty days ago. The toast has moss on its north side.',
    exits: ['hall'],
    objects: ['stove', 'kettle', 'tongs'],
    events: [
      { id: 'rain', msg: '' },
      { id: 'dry', msg: '' },
      { id: 'stove_lit', msg: 'Blue fire mutters in the stove.' }
    ]
  },
  {
    id: 'store', title: 'the Lightning Store', image_id: 'store',
    description: 'Your hair stands up politely as you enter. A sign says NO BARE HANDS, and under ' +
      'it, in newer paint, NO UMBRELLAS.',
    exits: ['hall'],
    objects: ['rack'],
    events: [{ id: 'rain', msg: '' }, { id: 'dry', msg: '' }]
  },
  {
    id: 'loft', title: 'the Cloud Loft', image_id: 'loft',
    description: 'Young clouds roost along the rafters. Someone has left the winter cupboard ajar, ' +
      'and January has got out all over the plumbing.',
    exits: ['hall'],
    objects: ['frozen_valve'],
    chars: ['cloud'],
    events: [
      { id: 'rain', msg: 'Water roars through the main and out to the valley.' },
      { id: 'dry', msg: 'It is so quiet that you can hear the clouds breathing.' }
    ]
  },
  {
    id: 'bedroom', title: 'the Bedroom', image_id: 'bedroom',
    description: 'A small room under the slates, papered with old forecasts.',
    exits: ['hall'],
    chars: ['sleeper'],
    events: [
      { id: 'rain', msg: 'Rain drums overhead. It is the most restful sound you have ever heard.' },
      { id: 'dry', msg: '' }
    ]
  },
  {
    id: 'cellar', title: 'the Cellar Steps', image_id: 'cellar',
    description: 'Stone steps go down towards an arch with SUN cut over it.',
    exits: ['hall'],
    objects: ['flood'],
    events: [
      { id: 'rain', msg: '' },
      {
        id: 'dry', condition: '!drained',
        msg: 'With a long, rude noise, the last of the flood goes down the drain.',
        code: ['REMOVE_OBJ flood', 'ADD_OBJ crank', 'ADD_EXIT furnace', 'drained']
      },
      { id: 'dry', msg: '' }
    ]
  },
  {
    id: 'furnace', title: 'the Sun Room', image_id: 'furnace',
    description: 'A round vault at the foot of the tallest chimney. A chain hangs down the flue.',
    exits: ['cellar'],
    objects: ['cold_sun'],
    events: [
      { id: 'dry', msg: '' },
      { id: 'sunlit', msg: 'The sun turns on its chain, purring, and ready to be hoisted from the roof.' }
    ]
  },
  {
    id: 'roof', title: 'the Roof', image_id: 'roof', tags: ['outdoors'],
    description: 'The whole valley lies below you, wrung out. By the tallest chimney are a ' +
      'windlass and a red lever marked HURRICANE (NEVER).',
    chars: ['weathercock']
  }
];

var doors = [
  { id: 'wicket', title: 'the wicket', connects: ['gate', 'yard'], status: 1 },
  { id: 'front_door', title: 'the front door', connects: ['yard', 'hall'], status: 2, key: ['door_key'] },
  { id: 'lift_gate', title: 'the lift gate', connects: ['hall', 'hatch'], status: 2, key: ['crank'] },
  { id: 'hatch', title: 'the hatch at the top of the shaft', connects: ['roof', 'hall'], status: 1 }
];

var objects = [
  { id: 'satchel', title: 'your satchel', type: [ObjType.CONTAINER] },
  {
    id: 'notice', title: 'the notice', type: [ObjType.CANNOT_CARRY],
    msg: 'A notice reads: TODAY, SHOWERS CLEARING BY NOON. It is forty days old.'
  },
  {
    id: 'umbrella', title: 'the umbrella', type: [ObjType.WEAPON],
    msg: 'A black umbrella with a steel tip hangs on the chair for you.'
  },
  {
    id: 'door_key', title: 'the brass key', type: [ObjType.KEY],
    msg: 'In the nest, being kept warm, is a brass key.',
    code: ['ADD_CHAR goose']
  },
  {
    id: 'sundial', title: 'the sundial', type: [ObjType.CANNOT_CARRY],
    msg: 'The sundial is just out of reach.',
    workswith: [{
      id: 'umbrella', condition: '!sundial_hooked',
      msg: 'You hook the sundial and haul yourself in. Something is stuck to its face.',
      code: ['ADD_OBJ stamp', 'sundial_hooked']
    }]
  },
  {
    id: 'stamp', title: 'the rainbow stamp', type: [ObjType.PROP], tags: ['treasure'],
    msg: 'A sevenpenny stamp, good for one rainbow, has never been franked.',
    code: ['has_stamp']
  },
  {
    id: 'barometer', title: 'the barometer', type: [ObjType.CANNOT_CARRY],
    msg: 'The needle of the barometer has gone past STORMY and is pointing at the maker\'s address.'
  },
  {
    id: 'stove', title: 'the stove', type: [ObjType.CANNOT_CARRY],
    msg: 'An iron stove fills the chimney breast. The matches on top of it have sprouted.',
    workswith: [
      {
        id: 'jar', condition: '!stove_lit',
        msg: 'You lift the lid a hair. A thread of lightning steps across into the stove.',
        code: ['START_EVENT stove_lit']
      },
      {
        id: 'kettle', condition: 'stove_lit && rain && !kettle_hot',
        msg: 'The kettle boils before you have let go of it.',
        code: ['START_EVENT kettle_hot']
      },
      { id: 'kettle', condition: '!stove_lit', msg: 'The stove is as cold as the kettle.' }
    ]
  },
  { id: 'kettle', title: 'the kettle', type: [ObjType.PROP], msg: 'A kettle has filled itself under a leak.' },
  { id: 'tongs', title: 'the glass tongs', type: [ObjType.PROP], msg: 'Glass tongs lie in the sugar bowl.' },
  {
    id: 'rack', title: 'the rack', type: [ObjType.CANNOT_CARRY],
    msg: 'Jars of lightning fizz on a high copper rack, sorted into Sheet, Forked and Ball.',
    workswith: [
      {
        id: 'tongs', condition: '!jar_down',
        msg: 'You lift down a small jar of Forked and stand it on the rubber mat.',
        code: ['ADD_OBJ jar', 'jar_down']
      },
      {
        id: 'umbrella', tags: ['danger'],
        msg: 'For a moment you can see your own skeleton, and it looks disappointed in you.',
        code: ['$health -= 3']
      }
    ]
  },
  { id: 'jar', title: 'the jar of lightning', type: [ObjType.PROP], msg: 'A jar of lightning ticks on the mat.' },
  {
    id: 'frozen_valve', title: 'the valve', type: [ObjType.LOCK, ObjType.CANNOT_CARRY],
    msg: 'The rain valve is wide open, inside a foot of ice.',
    workswith: [
      {
        id: 'kettle', condition: 'kettle_hot',
        msg: 'The ice slides off in one piece. You spin the wheel, and forty days of rain end with a hiccup.',
        code: ['STOP_EVENT rain kettle_hot', 'START_EVENT dry', 'REMOVE_OBJ frozen_valve']
      },
      { id: 'kettle', msg: 'You pour on cold water. Now there is slightly more ice.' },
      { id: 'umbrella', msg: 'You chip off enough for one drink. This needs heat.' }
    ]
  },
  {
    id: 'flood', title: 'the flood', type: [ObjType.CANNOT_CARRY],
    msg: 'Black water fills the arch to its keystone. It will not go down while the rain keeps on.'
  },
  { id: 'crank', title: 'the iron crank', type: [ObjType.KEY], msg: 'An iron crank, stamped LIFT, lies in the silt.' },
  { id: 'wick', title: 'the new wick', type: [ObjType.PROP], msg: 'The new wick lies on the quilt, as thick as your arm.' },
  {
    id: 'cold_sun', title: 'the sun', type: [ObjType.CANNOT_CARRY],
    msg: 'The sun hangs on the chain, grey and dripping. It is smaller than you expected, and it has gone out.',
    workswith: [
      {
        id: 'wick', condition: '!wick_fitted',
        msg: 'You pull out the drowned wick and thread the new one. Now it only wants a light.',
        code: ['wick_fitted']
      },
      {
        id: 'jar', condition: 'wick_fitted',
        msg: 'You empty the jar. There is a pause, and then it is morning in the cellar.',
        code: ['REMOVE_OBJ cold_sun', 'START_EVENT sunlit']
      },
      { id: 'jar', msg: 'A spark hisses on the old wick, which is rotten through. Surely someone has ordered another.' }
    ]
  }
];

var chars = [
  {
    id: 'porter', name: 'the porter',
    defaultMsg: 'The porter sits with his feet in the driest bucket.',
    actions: [
      {
        id: 'talk', title: 'Talk to the porter', condition: '!met_porter',
        msg: '"Miss Halloran must sign for it herself, and she went up for a nap forty days ago. ' +
          'I would let you in, only the goose has adopted the key. You had better have the umbrella."',
        code: ['met_porter', 'ADD_OBJ umbrella']
      },
      { id: 'talk', condition: 'rain', msg: '"She always did sleep well in the rain," he says.' },
      { id: 'talk', msg: '"I can hear myself think," he says. "I do not care for it."' },
      {
        id: 'tea', title: 'Accept a cup of tea', condition: '$health < 5',
        msg: 'It is mostly rain, but it is hot.',
        code: ['$health += 2']
      },
      {
        id: 'hint', title: 'Ask the porter what he would do', condition: 'hints && rain',
        msg: '"Tongs for the lightning, lightning for the stove, stove for the kettle, kettle for the valve."'
      },
      { id: 'hint', condition: 'hints', msg: '"Deliver your parcel. Then the cellar, and then the roof."' }
    ]
  },
  {
    id: 'goose', name: 'the goose', disableExits: true,
    defaultMsg: 'A goose stands between you and everywhere else. She had hopes for that key.',
    workswith: [{
      id: 'umbrella',
      msg: 'You open the umbrella. The goose, who knows a bigger goose when she sees one, withdraws.',
      code: ['REMOVE_CHAR goose']
    }],
    actions: [
      {
        id: 'wrestle', title: 'Push past the goose', tags: ['danger'],
        msg: 'It is like being shut in a cupboard with a pair of pliers.',
        code: ['$health -= random(1, 2)']
      },
      {
        id: 'apologise', title: 'Apologise to the goose', condition: '!apologised',
        msg: 'The goose indicates that there is more to be said.',
        code: ['apologised']
      },
      {
        id: 'apologise',
        msg: 'You promise that the key will be brought up properly. She stands aside.',
        code: ['REMOVE_CHAR goose']
      }
    ]
  },
  {
    id: 'cloud', name: 'the small cloud',
    defaultMsg: 'A cloud the size of a lamb watches you from a beam.',
    actions: [
      {
        id: 'pet', title: 'Stroke the small cloud', condition: 'visits(loft) > 1',
        msg: 'It remembers you, and rumbles. You feel better all over.',
        code: ['$health += 1']
      },
      { id: 'pet', msg: 'It does not know you yet, and hides behind a larger cloud.' }
    ]
  },
  {
    id: 'sleeper', name: 'the sleeper',
    defaultMsg: 'Somewhere under the quilt, the Weathermaker is asleep.',
    actions: [{
      id: 'wake', title: 'Call "Parcel!"',
      msg: '"When it eases off," says the quilt.'
    }],
    events: [{
      id: 'dry', msg: 'The quilt sits up. "Who turned off my rain?"',
      code: ['REMOVE_CHAR sleeper', 'ADD_CHAR maker']
    }]
  },
  {
    id: 'maker', name: 'Miss Halloran',
    defaultMsg: 'Miss Halloran is hunting for her spectacles, which are on her head.',
    workswith: [{
      id: 'satchel', title: 'Deliver the parcel', condition: '!delivered',
      msg: 'She signs, and tears off the paper. "The new wick! I only lay down to wait for it. ' +
        'Be a dear and fit it. I cannot face the sun before breakfast."',
      code: ['delivered', 'ADD_OBJ wick']
    }],
    actions: [
      {
        id: 'talk', title: 'Talk to Miss Halloran', condition: 'sunlit',
        msg: '"Then up to the roof with you. The windlass, mind. Not the lever."'
      },
      { id: 'talk', msg: '"Forty days? Well, it will have been good for the gardens."' }
    ]
  },
  {
    id: 'weathercock', name: 'the weathercock',
    defaultMsg: 'The weathercock keeps one tin eye on you.',
    actions: [
      {
        id: 'hoist', title: 'Turn the windlass', condition: 'sunlit && has_stamp',
        msg: 'The sun comes up the chimney like a cork. As it passes, you lick the stamp and stick it ' +
          'on, and a rainbow is delivered to every address in the valley. It took you $turns moves.',
        code: ['sunrise', 'END']
      },
      {
        id: 'hoist', condition: 'sunlit',
        msg: 'The sun comes up the chimney like a cork. All down the valley, doors open and people ' +
          'stand in them, steaming. It took you $turns moves, and you have the rest of your round to do.',
        code: ['sunrise', 'END']
      },
      { id: 'hoist', msg: '"Light it first," creaks the weathercock. "We sent it up dark once, and had to call it an eclipse."' },
      {
        id: 'lever', title: 'Pull the red lever', tags: ['danger'],
        msg: 'Your cap is found in the next county, and you in the one after that.',
        code: ['END lose']
      }
    ]
  }
];

var events = [
  { id: 'rain', defaultMsg: 'It is raining, with the air of something that has found its vocation.' },
  { id: 'dry', defaultMsg: 'Everything drips, but nothing is falling.' },
  { id: 'kettle_hot', defaultMsg: 'The kettle steams in your hand.' },
  { id: 'sunlit', defaultMsg: 'Gold light leaks up through every crack.' }
];

var locat = scenes[0];
var evnt = ['rain'];
var inventory = ['satchel'];
var health = { current: 5, max: 5, labels: ['Return to sender', 'Badly bent', 'Creased', 'Damp', 'First class'] };
