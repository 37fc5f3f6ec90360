LIST crew = (cook), (mate)
