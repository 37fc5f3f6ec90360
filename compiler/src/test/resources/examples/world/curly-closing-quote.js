var scenes = [
  { id: 'hall’ },
];
