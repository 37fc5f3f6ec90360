# title: Telling the Bees
# description: A will, three claimants, and nine hives that must be told by sundown who keeps them now.

INCLUDE village.ink
INCLUDE telling.ink
INCLUDE notebook.ink

LIST clues = round_hand, small_veil, failing_eyes, seen_at_dawn, buyer, confession
LIST met = nephew, postmistress, girl
VAR hours = 6
VAR jars = 0
VAR stings = 0
VAR knows_tune = false
VAR guardian = false

Hester Crake died on Tuesday, and left a will of one sentence. You are the solicitor's clerk, so it is you who has come on the bus to Nether Sallow with it.
"The cottage, the orchard and the nine hives to whoever the bees already know."
The driver has explained the rest. When a keeper dies, somebody must knock at each hive and say who keeps it now. If the bees are not told by sundown on the third day, they leave.
This is the third day.
-> cottage

=== cottage ===
{Her kitchen smells of wax. One chair, one cup, and a string that runs at hand height from the back door down the garden.|Her kitchen is as you left it.}
- (look)
<- things
<- paths(-> cottage)
-> DONE

= things
* [Read the hive book on the table.]
    Forty years of swarms and yields, in writing like blackthorn. Two summers ago it changes to a round, careful hand that puts two Ls in "colony".
    ~ note(round_hand)
* [Look behind the door.]
    Two bee veils hang there. One has been taken in with big stitches, to fit a much smaller head.
    ~ note(small_veil)
* [Try the pantry.]
    ~ jars += 2
    The shelves are bare but for {counted(jars, "jar", "jars")} of honey. You enter them in the inventory as "sundry expenses".
- -> look

=== orchard ===
{The string ends at nine white hives under the plum trees. The sound is lower than you expected, like a meeting in another room.|The hives are louder now. Bees hang from the ninth in a beard.}
- (look)
<- things
<- paths(-> orchard)
-> DONE

= things
* [Follow the string with your eyes shut.]
    There is a knot in it before each step and each root. Nobody who could see would have needed to tie them.
    ~ note(failing_eyes)
* [Lift a lid and take some honey.]
    {knows_tune:
        You hum the three notes. The bees walk over your knuckles like people crossing a bridge, and let you fill a jar.
    - else:
        You fill a jar. It is not given freely.
        -> stung(3) ->
    }
    ~ jars++
* (hummed) {knows_tune} [Sit in the grass and hum.]
    {stings == 0:
        One bee comes out to look at you, then twenty. They settle along your sleeve, and it comes to you that you have not thought about the office since noon.
    - else:
        They listen. But they can smell {stings == 1: the sting|the stings} on you, and they keep their distance.
    }
+ [Tell the bees.] -> telling
- -> look

// The choices that every place offers.
=== paths(-> here) ===
+ {here != -> orchard} [Walk to the hives.] -> walk -> orchard
+ {here != -> inn} [Walk to the Barley Mow.] -> walk -> inn
+ {here != -> post_office} [Walk to the post office.] -> walk -> post_office
+ {here != -> mill and clues ? seen_at_dawn} [Walk out to the mill.] -> walk -> mill
+ {here != -> cottage} [Walk back to the cottage.] -> walk -> cottage
+ [Read your notebook.] -> notebook -> here

=== walk ===
~ hours--
{hours == 0:
    The sun is in the hedge. Wherever you were going, you turn and run for the hives.
    ->-> telling
}
{Nothing in Nether Sallow is near anything else.|A dog sees you out of its lane.|The shadows have crossed the road.|Somebody is calling hens in.|The light has gone the colour of the honey.}
<> You have {counted(hours, "hour", "hours")} left.
->->

=== stung(times) ===
~ stings += times
You are stung {times == 1: once|{times} times}{stings > times:, which makes {stings} today}.
->->
