// The office. Each errand costs five minutes, and there is not time for them all.
$minutes = 25
SCENE office
@OTTILIE to left
@NARRATOR says "Larch Halt, the last night of December. It is raining, as it has every winter for eleven years. This is your first shift in Lost Property."
@OTTILIE says "Umbrellas on the left, gloves on the right, teeth in the drawer. Rule Nine: whoever can describe it, gets it. There is nothing else to know."
EMIT sound doorbell
@NORTH to right
@NORTH animate shiver
@NARRATOR says "The door opens. The ink freezes in your pen."
@NORTH says "Good evening. I left a suitcase on your platform, some time ago. Blue, with brass corners. It has the snow in it."
@OTTILIE animate shake
@OTTILIE says "We have nothing of the kind."
@NARRATOR says "She has not looked at the ledger. She looks at the ledger for a single glove."
@NORTH says "I have asked at every other station. When the midnight train goes, I go, and they are closing the line behind it."

counter:
SCENE office
PAN to center
@OTTILIE to left
@NORTH to right
if ($minutes == 0) {
    @NARRATOR says "The rails have begun to hum. $north.name straightens his hat, and you all go out."
    GOTO platform
}
CALL clock
choice "Read the ledger." once {
    @NARRATOR says "Eleven years back, one line has been ruled out, very straight. You hold it to the lamp.
        Suitcase, blue. Found by O. on the morning after the funeral."
    @NARRATOR says "The rest of that week is blank. She has never missed a day since."
    SET knows_of_case && knows_of_funeral
}
or "Search the storeroom." once {
    CALL storeroom
}
or "Make Ottilie some tea." once {
    CALL tea
}
or "Ask Mr North what one valley's snow matters." once {
    PAN to right
    @NORTH says "The wells are filled by it. The orchards sleep under it. Your apple trees have been awake for eleven years, and you know how that feels."
    @NORTH animate bluster
    @NORTH says "I could blow the doors off every cupboard in this county!"
    @NARRATOR says "Forty umbrellas open at once. He helps you to close them."
    @NORTH animate bow
    @NORTH says "But it must be handed back. It is no good taken. It comes down as sleet."
    @NARRATOR says "$ottilie.name, who has an apple tree, has stopped writing."
    $warmth += 1
}
or "Ask Ottilie about the suitcase." if (knows_of_case && !knows_why) {
    CALL confidence
}
or "Tell Mr North about the footprints." if (knows_why) once {
    CALL promise
}
or "Take them both out to wait for the train." {
    GOTO platform
}
$minutes -= 5
GOTO counter

clock:
if (visits(counter) == 1) {
    @NARRATOR says "The clock gives you $minutes minutes."
}
elif ($minutes == 5) {
    EMIT sound whistle
    @NARRATOR says "A whistle, far down the valley. There is time for one thing more."
}
else {
    @NARRATOR says "$minutes minutes to midnight."
}
RETURN
