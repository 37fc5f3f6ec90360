{ true:
  One.
- Two.
}
{ 1:
- 2: Two.
- else:
}
{
- One.
- true: Two.
}
-> END
=== knot =
-> END
= stitch ==
-> END
