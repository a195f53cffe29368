"""What the painted screens are made of: colours, sprites, plates, scenes and animation."""
