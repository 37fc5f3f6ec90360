VAR waves = 0
