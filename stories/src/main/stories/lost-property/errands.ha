storeroom:
SCENE storeroom
@OTTILIE to offstage
@NORTH to offstage
$shelf = random(1, 3)
if ($shelf == 1) {
    @NARRATOR says "You edge past a tuba, a stuffed pike and one stilt."
}
elif ($shelf == 2) {
    @NARRATOR says "You edge past a wedding cake, claimed twice and brought back both times."
}
else {
    @NARRATOR says "You edge past a parrot's cage. The parrot came in later, asking for it."
}
@NARRATOR says "At the very back stands a blue suitcase, furred with frost. A chair faces it. The seat is worn through."
SET knows_of_case
choice "Sit in the chair." {
    @NARRATOR says "From here you can hear it: the hush of a morning when nobody is up yet. Then, very small, a pair of boots."
    SET heard_boots
}
or "Try the catch." {
    @NARRATOR says "One flake slips out, and melts on your thumb."
    @OTTILIE to far_left
    @OTTILIE says "That was one of them. Come out of there."
    $warmth -= 1
}
RETURN

tea:
PAN to left
@NARRATOR says "There are two mugs by the kettle. One is wet. The other says PLOUGH CREW, and has been dusted."
choice "Use her mug, and a lost one for yourself." {
    @OTTILIE change holding into tea
    @OTTILIE animate nod
    @OTTILIE says "You notice things. That was Anton's. He drove the snowplough, thirty years on the pass without a scratch, and then he went in his armchair."
    SET knows_of_funeral
    $warmth += 1
}
or "Use both mugs." {
    @OTTILIE says "Not that one."
    @NARRATOR says "She washes it, dries it and puts it back, with the handle as it was. The tea goes cold."
}
RETURN

confidence:
PAN to left
choice "\"Whose boots are those?\"" if (heard_boots) {
    $warmth += 1
}
or "\"You found it the day after you buried him.\"" if (knows_of_funeral) {
    @NARRATOR says "You say it quietly, with your back to the customer."
}
or "\"You lied to a customer.\"" {
    $warmth -= 1
}
if ($warmth < 1) {
    @OTTILIE animate shake
    @OTTILIE says "You have worked here for three hours. There are gloves to be paired."
    @NARRATOR says "She might have told a friend."
    RETURN
}
@OTTILIE change mood into sad
@OTTILIE says "Anton walked me to work, the last morning. Up the platform and back, in new snow. The prints were still there after the funeral."
@OTTILIE says "Then that gentleman came and packed it all up for the spring, and put his case down to blow his nose. They are in there. Size eleven, and the left one turns out."
@OTTILIE says "It is the last thing he made that I have not used up."
SET knows_why
RETURN

promise:
PAN to right
@NORTH says "Footprints. I thought it had been stolen for the skiing."
@NARRATOR says "He turns his hat round, once, by the brim."
choice "\"Could she keep them for ever?\"" {
    @NORTH animate shake
    @NORTH says "She has been keeping them for ever. Does she seem to enjoy it? But I am a careful packer."
}
or "\"How carefully did you fold it?\"" {
    @NORTH animate nod
    @NORTH says "Nobody has ever asked. Along the creases, with tissue paper."
}
@NORTH change mood into glad
@NORTH says "If she opens it herself, it will come down exactly as it lay. Once. It would last until about Thursday."
SET has_promise
RETURN
