VAR = 3
VAR broken = 1 +
{broken} is excused, since its line is at fault.
A stray | bar.
{What?|Who?}
{ broken +:
  Inside a block whose first line is at fault.
- else:
  Still inside.
}
{broken: one|two|three}
{&!a|b}
~ 1 + 2
~ temp s = "no # tags"
* (two words) Label
* Open [bracket
->
{99999999999}
== 12
== empty
== last
{ broken:
  Never closed.
