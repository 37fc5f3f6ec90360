VAR big = 2147483647
VAR yes = true
Integers: {7 / 2} {-7 / 2} {7 % 3} {-7 mod 3} {big + 1} {-big}
Each operator has its own rank: {2 * 7 / 2} {10 - 2 + 3}
Floats: {7 / 2.0} {1.0 / 3} {POW(2, 10)} {POW(16, 0.5)} {FLOAT(1) / 4}
Rounding: {INT(-4.8)} {FLOOR(-4.8)} {CEILING(4.2)} {MIN(3, 2.5)} {MAX(3, 4)}
Booleans: {yes + yes} {not yes} {yes == 1} {yes and 0} {0 or yes}
Strings: {"ab" + 1} {"ferry" ? "err"} {"ferry" !? "err"} {"a" != "b"} {"1" == 1}
