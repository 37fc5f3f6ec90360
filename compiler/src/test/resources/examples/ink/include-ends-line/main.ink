# title: Porch
INCLUDE hall.ink
# mood: calm
INCLUDE notes.ink
You knock.
-> hall
