# title: The Potting Shed
# description: A story to start from.

VAR has_key = false
VAR coins = 0

Rain is coming. A flowerpot stands by the door of the shed.
-> garden

=== garden ===
* [Look under the flowerpot.]
    ~ has_key = true
    ~ coins += 1
    You find a key and an old coin.
+ {not has_key} [Try the door.]
    It is locked.
+ {has_key} [Unlock the shed.]
    The key turns.
    -> shed
- -> garden

=== shed ===
You are inside as the first drops hit the roof.
-> END
