var scenes = [
  { id: 'hall' }
  { id: 'yard' }
];
