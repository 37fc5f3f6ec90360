var scenes = [];
