INCLUDE shared/crew.ink
The second story has {crew} too.
* [End] -> END
