{tally}
-> pier

=== pier
* [] Blank
*
- The end is loose.

=== function tally
{ true:
  else: no
}
return 1

=== spare
INCLUDE content.ink
-> END
}
Never read.
