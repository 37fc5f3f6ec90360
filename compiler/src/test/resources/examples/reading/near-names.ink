VAR gold = 1
~ glod -= 1
{gld}
~ gold ＝ 2
-> medow
== meadow
-> END
