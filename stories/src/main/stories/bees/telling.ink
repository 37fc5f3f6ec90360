=== telling ===
You knock on each hive with the door key, as the driver said to, and the hum drops until you can hear the plums fall.
"Your mistress is dead," you say. "But don't you go. You belong now to—"
* {met ? nephew} "Aldous Crake."
    -> for_nephew
* {met ? postmistress} "Mrs Orrin."
    -> for_postmistress
* {met ? girl} "Wren, from the mill."
    -> for_girl
* {orchard.things.hummed and stings == 0} "Me."
    -> for_you
* "I don't know. I'm sorry."
    -> for_nobody

= for_nephew
It is the tidy answer, and your employer will like it.
The first hive empties like a sleeve being pulled inside out, and then the other eight.
-> stung(4) ->
{clues ? buyer: You knew about the bungalows.|By spring there are eleven bungalows.} The road is called Beekeeper's Close.
-> account

= for_postmistress
The bees think it over. In the morning five hives are still there.
Mrs Orrin runs them from the gate, by shouting, and makes them pay. {met ? girl: Sometimes she finds a lid put straight that the wind had shifted, and does not ask.|The honey is never quite what it was, and nobody can say why.}
-> account

= for_girl
The hum comes back all at once, a tone higher. The bees have no doubt of it.
{
- clues !? confession:
    But it was a guess, and when Aldous Crake's lawyer asks her, Wren keeps her promise and says that she never touched a bee. The orchard is sold.
    The next June, nine swarms come down in the miller's willows. There is nothing in law to be done about that.
- not guardian:
    But she is twelve, so the court looks for an adult to hold it in trust, and finds the only living relative.
    She keeps the hives, on a strip by the wall. She has counted the years until she is twenty-one, and so has he.
- else:
    Aldous Crake's lawyer writes twice. Mrs Orrin, who handles the post, answers him in person.
    Every September a jar comes to the office, addressed in a round hand to The Solicitor's Cllerk. You enter it as "sundry".
}
-> account

= for_you
It is irregular, and probably a matter for the Law Society. Not one bee leaves.
You hear the last bus change gear on the hill. At five the next morning somebody comes over the wall, and stands looking at the way that you are holding the smoker.
"Not like that," she says.
-> account

= for_nobody
It is at least true. They go up through the plum trees in one long brown rope, and out over the church.
The estate is still in Chancery.
-> account

= account
Your expenses for the day: one bus fare{stings > 0:, and ointment for {counted(stings, "sting", "stings")}}. You found {LIST_COUNT(clues)} of the {LIST_COUNT(LIST_ALL(clues))} things that there were to find.
-> END
