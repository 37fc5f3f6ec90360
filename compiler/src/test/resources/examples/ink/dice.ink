LIST winds = (north), (east), south, (west)
You roll {RANDOM(1, 6)}, and the wind is {LIST_RANDOM(winds)}.
Nothing to pick: [{LIST_RANDOM(())}]
