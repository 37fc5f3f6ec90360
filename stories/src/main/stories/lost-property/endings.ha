platform:
SCENE platform
PAN to center
@OTTILIE change holding into nothing
@OTTILIE to left
@NORTH to right
EMIT sound train
@NARRATOR says "The last train comes in through the rain, with nobody aboard. $north.name puts one foot on the step, and looks at you."
@NORTH says "Blue. Brass corners. I believe that I have described it."
choice "\"Eleven years, Ottilie, and you have not dared to look at them. Open it.\"" if (has_promise) {
    GOTO snow
}
or "\"Rule Nine, Ottilie. Fetch the gentleman his case.\"" {
    GOTO sleet
}
or "\"I am sorry, sir. We have nothing of the kind.\"" {
    GOTO rain
}

snow:
@OTTILIE says "Until when?"
@NORTH says "Thursday. Friday, in the shade."
@OTTILIE change holding into suitcase
@NARRATOR says "She is gone a long minute. The guard looks at his watch, and finds that it has frozen. Then she comes back, and thumbs the catches."
@OTTILIE change holding into nothing
SCENE snow
@NORTH animate bluster
@NARRATOR says "It goes up like a sheet shaken over a bed, and settles on the roofs, the orchards and the pass. Along the platform it leaves a row of hollows. The left one turns out."
@OTTILIE change mood into glad
@OTTILIE to center
@OTTILIE says "Look, he stopped there. He turned round to watch me go in. I never noticed that."
@NORTH change holding into suitcase
@NORTH animate bow
@NORTH says "Same time next year. I can walk."
@NARRATOR says "She goes down the platform beside the prints, making her own. You go in, and write in the ledger: Returned." #ending
END

sleet:
@OTTILIE change mood into stern
@NARRATOR says "She has never broken a rule that was said aloud. She brings the case, and has him sign for it, and he has to lift her fingers from the handle."
@NORTH change holding into suitcase
@NORTH change mood into weary
@OTTILIE to offstage
SCENE sleet
@NARRATOR says "It comes down grey and all anyhow. By morning the wells are filling, and the apple trees are asleep at last."
if (knows_why) {
    @NARRATOR says "You search the platform from end to end. By the lamp there is something that might be a heel."
}
else {
    @NARRATOR says "At dawn you see her on the platform with a lantern, bent double, looking for something. You never learn what."
}
@NARRATOR says "Her keys are on the counter, labelled. You were quite correct." #ending
END

rain:
@NORTH change mood into weary
@NORTH animate bow
@NORTH says "No. Nobody has. Thank you for looking."
@NORTH to offstage
@OTTILIE change mood into sad
@OTTILIE to center
@NARRATOR says "The tail lamp shrinks, and the night turns mild."
@OTTILIE says "I thought that somebody would make me, one day. I had been rather counting on it."
@NARRATOR says "The orchards are felled in the sixth year. When she dies, she leaves you the chair." #ending
END lose
