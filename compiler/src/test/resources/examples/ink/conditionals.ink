VAR depth = 0
- (sound)
~ depth++
{ depth > 1:
  Deep water.
- else:
  Shallows.
}
{
- depth == 1: Sand.
- depth == 2: Shingle.
- else: Mud.
}
{ depth:
- 2: Two fathoms.
- 3: Three fathoms.
}
{ depth < 3:
  + [Sound again] -> sound
- else:
  * [Drop anchor] -> END
}
-> DONE
