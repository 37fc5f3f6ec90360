# title: The Ferry
# author: Storykiln
The ferry leaves at dusk. // The timetable says otherwise.
/* Nobody reads
   the timetable. */
Spaces   inside a line    collapse.
A tag follows its line. # mood: calm # volume {1 + 2}
# weather: fog
A tag on a line of its own goes with the next.
Escapes: \{ \} \| \# \-> \/\/ and a back\\slash.
\- This line starts with a dash.
TODO: name the ferryman
