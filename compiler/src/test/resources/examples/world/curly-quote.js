var scenes = [{ id: ‘hall’ }];
