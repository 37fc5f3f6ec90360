- (bell)
The bell rings {once|twice|again}. It is {&day|night}. {!You wake.||You stir.}
{bell > 1: You know {&that {dull|old} sound|it well}.|It is new to you.}
{ cycle:
- The tide is in.
- The tide is out.
  Boats lie on the mud.
}
{ once:
- A gull cries.
}
+ \ {&Wait|Doze}[] a while.
  -> bell
