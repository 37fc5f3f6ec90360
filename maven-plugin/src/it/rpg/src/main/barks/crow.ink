=== crow ===
Crow: Spend it, {name}! All {gold} of it!
-> DONE
