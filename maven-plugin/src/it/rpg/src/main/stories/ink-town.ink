INCLUDE ../barks/crow.ink

EXTERNAL skill(stat)
EXTERNAL sound(effect)

VAR name = "stranger"
VAR gold = 5
VAR has_rope = false
VAR gate_open = false

Welcome to Overwall, {name}.
-> DONE

=== elder ===
{elder > 1:
    Elder: I have said my piece.
    -> DONE
}
Elder: Listen, {name}.
~ sound("bell")
Elder: The gate has been shut for a year.
~ gold += 3
~ sound("coins")
Elder: Take this. That makes {gold}.
-> DONE

=== pedlar ===
Pedlar: You have {gold} gold.
+ {gold >= 4 and not has_rope} [Buy the rope]
    ~ gold -= 4
    ~ has_rope = true
    ~ sound("coins")
    -> pedlar
+ [Leave] -> DONE

=== guard ===
Guard: Halt, {name}.
+ {has_rope} [Climb the wall]
    {skill("climb") >= 10:
        ~ gate_open = true
        Guard: Well, I never.
    - else:
        Guard: Mind the nettles.
    }
+ [Leave]
- -> DONE
