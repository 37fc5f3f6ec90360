=== inn ===
{met !? nephew:
    ~ met += nephew
    Aldous Crake has the window seat and a black armband with the shop's crease still in it. "Only living relative," he says, instead of his name.
- else:
    Aldous Crake has moved on to the pork pie.
}
- (talk)
<- topics
<- honey(nephew, -> talk)
<- paths(-> inn)
-> DONE

= topics
* "Do the bees know you, Mr Crake?"
    "Intimately. I came every Sunday."
    * * "What is the ninth hive called?"[] It is a guess that they have names.
        "Nine," he says.
    * * [Let it pass.] The landlord, behind him, looks at the ceiling.
    - - A bee has got in and is reading the window. Aldous goes for it with the menu.
    * * [Put your hand in the way.]
        The menu gets your knuckles. The bee finds the open top of the window, and is gone.
    * * [Leave him to it.]
        He misses. The bee, reasonably, blames the nearest person.
        -> stung(1) ->
    - -
* "Who else goes near the hives?"
    "Thieves. That mill girl, Wren. I saw her come over the wall at five in the morning, the one time that I—on one of my Sundays."
    ~ note(seen_at_dawn)
- -> talk

=== post_office ===
{met !? postmistress:
    ~ met += postmistress
    Mrs Orrin has sold Hester's honey over this counter for thirty years. "If it's to go to anyone who has worked for it," she says, and weighs a parcel very exactly.
- else:
    Mrs Orrin has kept the shutter up for you.
}
- (talk)
<- topics
<- honey(postmistress, -> talk)
<- paths(-> post_office)
-> DONE

= topics
* "Do the bees know you, Mrs Orrin?"
    "I swell," she says. "I have never been past the gate. But I know what every one of them is worth."
* {clues ? round_hand} "Who here would put two Ls in 'colony'?"
    "The same one that puts two in 'parcel'. Wren, from the mill. She's twelve, and she's been buying a great deal of sugar for a child with such good teeth."
    ~ note(seen_at_dawn)
* {clues ? confession} "A child cannot hold land. Somebody would have to sign for her."
    {honey.for_postmistress or clues ? buyer:
        {clues ? buyer: You mention the bungalows.} She takes off her glasses. "Until she's twenty-one. And she does the accounts in ink."
        ~ guardian = true
    - else:
        "I dare say," says Mrs Orrin. "Thirty years, and Hester never once sent me a jar for myself."
        -> sore
    }
* {sore and (honey.for_postmistress or clues ? buyer)} "About signing for Wren."
    "Oh, give it here," says Mrs Orrin.
    ~ guardian = true
- -> talk

= sore
She turns back to her parcel.
-> talk

=== mill ===
{met !? girl:
    ~ met += girl
    A girl is sitting on the sluice gate with her back to you. "I never took anything," she says to the water.
- else:
    Wren is still on the sluice gate.
}
- (talk)
<- topics
<- honey(girl, -> talk)
<- paths(-> mill)
-> DONE

= topics
* "Do the bees know you, Wren?"
    "Don't know any bees." There is one in her hair.
+ {clues !? confession} [Tell her what you have worked out.]
    {LIST_COUNT(evidence()) >= 2: -> found_out}
    It does not take long. "That's not anything," says Wren, and she is right. You would need more from the cottage and the orchard.
* {clues ? confession and not knows_tune} "How do you keep from being stung?"
    -> tune ->
- -> talk

= found_out
You go through it: {listed(evidence())}.
She is quiet for a long time. "They'd have put her in the Home," she says. "If they knew she couldn't see. So I did the lifting and the looking, and she did the knowing. I promised not to tell."
* "You haven't. I told you."
    She considers this, and finds it sound.
* "It can't hurt her now."
    "No," says Wren, and wipes her nose on her arm.
-
~ note(confession)
-> talk

=== function evidence() ===
~ return clues ^ (round_hand, small_veil, failing_eyes)

=== tune ===
Wren hums three notes, going down. "That's so they know it's only you."
~ knows_tune = true
->->

// A jar loosens any tongue, once.
=== honey(who, -> back) ===
* (for_nephew) {jars > 0 and who == nephew} [Give him a jar of honey.]
    He reads the label, and softens. "Pity, in a way. But the man from Sallow Homes says that you can get eleven bungalows on that orchard."
    ~ note(buyer)
* (for_postmistress) {jars > 0 and who == postmistress} [Give her a jar of honey.]
    She starts to write a price on it, and stops. "For me?" She holds it to the light for some time. "I read her post out to her, you know, these last two years. She always said that she'd mislaid her glasses."
    ~ note(failing_eyes)
* (for_girl) {jars > 0 and who == girl} [Give her a jar of honey.]
    She tastes it off one finger. "That's Deborah's. Fourth hive. They got into the limes." Then she hears herself, and goes red.
    {not knows_tune: -> tune ->}
- ~ jars--
You have {jars == 0: no honey|{counted(jars, "jar", "jars")}} left.
-> back
