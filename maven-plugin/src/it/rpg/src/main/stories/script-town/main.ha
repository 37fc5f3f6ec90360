$gold = 5
@NARRATOR says "Welcome to Overwall, ${name}."
END

elder: #entry
if (visits(elder) > 1) {
    @ELDER says "I have said my piece."
    END
}
@ELDER says "Listen, ${name}."
sound("bell")
@ELDER says "The gate has been shut for a year."
$gold += 3
sound("coins")
@ELDER says "Take this. That makes ${gold}."
END

pedlar: #entry
@PEDLAR says "You have $gold gold."
choice "Buy the rope" if ($gold >= 4 && !has_rope) {
    $gold -= 4
    SET has_rope
    sound("coins")
    GOTO pedlar
}
or "Leave" { END }

guard: #entry
@GUARD says "Halt, ${name}."
choice "Climb the wall" if (has_rope) {
    $roll = skill("climb")
    if ($roll >= 10) {
        SET gate_open
        @GUARD says "Well, I never."
    } else {
        @GUARD says "Mind the nettles."
    }
}
or "Leave" { }
END

crow: #entry
@CROW says "Spend it, ${name}! All $gold of it!"
END
