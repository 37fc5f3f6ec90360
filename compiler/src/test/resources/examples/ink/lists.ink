LIST kettle = cold, (warm), boiling
LIST crew = (cook), mate, (pilot = 5), boy
LIST paint = red, warm
VAR aboard = ()
~ kettle++
State: {kettle}, {LIST_VALUE(kettle)}, {kettle(1)}, {kettle > kettle.warm}, [{kettle + 1}]
~ aboard = crew + boy
~ aboard -= cook
Sets: {aboard} / {LIST_COUNT(aboard)} / {LIST_MIN(aboard)} / {LIST_MAX(aboard)} / {LIST_INVERT(aboard)}
Tests: {aboard ? pilot} {aboard has (pilot, cook)} {aboard hasnt mate} {aboard ? ()} {aboard == (boy, pilot)}
Overlap: {aboard ^ crew}. Range: {LIST_RANGE(LIST_ALL(crew), 2, 5)}. Order: {aboard >= crew}
~ aboard = ()
An emptied list keeps its origin: {LIST_ALL(aboard)}. {aboard:Some|None} aboard.
~ aboard = (red, mate, cold)
Mixed: {aboard} of {LIST_ALL(aboard)}. Typed and empty: {LIST_ALL(paint())}
