"""From what people type to bodies and loads: the phrase, the bestiary, and the campaign that holds them."""
