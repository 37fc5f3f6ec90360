var scenes = [
  { id: 'hall',
