// The top of an included file is a weave inside the one that includes it.
INCLUDE greeting.ink
A gather at its end runs on to here.
INCLUDE doors.ink
* Neither.
- Its loose choices are gathered.
* Wave.
INCLUDE settings.ink
This is no longer part of the choice.
