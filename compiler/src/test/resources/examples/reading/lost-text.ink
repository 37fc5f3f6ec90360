VAR thé = 2
VAR کلید‌ها = 3
{thé} cups, {کلید‌ها} keys.
See https://example.org/map for more.
See https:\/\/example.org/map for more. // https://example.org
A <color=#ff8800>fox</color>.
A <color=\#ff8800>fox</color>. # colour: red #123456
It is in C:\games\save, or C:\\games.
\TODO is text, as is {\What?|Who?}
　雨が降る。
{thé > 1:// a comment
  Tea.
}
-> END
