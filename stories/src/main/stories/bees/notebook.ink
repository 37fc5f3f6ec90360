=== notebook ===
{clues:
    You have {counted(LIST_COUNT(clues), "note", "notes")}: {listed(clues)}.
- else:
    So far it has only the times of the buses.
}
Sundown is in {counted(hours, "hour", "hours")}.
->->

=== function note(clue) ===
~ clues += clue

=== function counted(number, one, many) ===
{number} {number == 1: {one}|{many}}

=== function listed(some) ===
~ temp first = LIST_MIN(some)
{LIST_COUNT(some):
- 1: {described(first)}
- 2: {described(first)} and {listed(some - first)}
- else: {described(first)}, {listed(some - first)}
}

=== function described(clue) ===
{clue:
- round_hand: the new writing in the hive book
- small_veil: the small veil
- failing_eyes: Hester's eyes
- seen_at_dawn: the girl from the mill
- buyer: the bungalows
- else: what Wren promised
}
