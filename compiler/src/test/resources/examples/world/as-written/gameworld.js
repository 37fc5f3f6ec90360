'use strict';
// Every way of writing data, and the looseness of real games.
ObjType = { KEY: 1 };
var onLoad = function () { alert(`${document.title}`); }, version = 1 + 2;
var locat;
const title = `The Boathouse`;
scenes = [
  { id: 'slip', description: "Green water " + 'laps ' + (`the` + ' slip.'), exits: ['shed'], },
  {
    "id": 'shed', title: 'the shed', image_id: 'shed', tags: ['indoors'], events: undefined,
    description: `Two lines,
one string: \u00e9 👩‍🚀.`,
    exits: ['slip'], objects: ['oar', 'rope', 'tin', 'bench', 'dust', 7], chars: null
  }
]
let objects = [
  { id: 'oar', title: 'the oar', msg: 'An oar leans here.', type: [ObjType.WEAPON], tags: ['long'] },
  { id: 'rope', title: 'a rope', type: ['PROP'] },
  { id: 'tin', type: 5 },
  { id: 'bench', title: 'a bench', type: [ObjType.PROP, 6] },
  { id: 'dust' },
  { id: 7, type: [] }
];
evnt = new Array();
inventory = [];;
health = { current: 2, max: 3, label: ['low', 'high'] };
locat = scenes[1];
