"""The game's rules: pure functions of immutable records, handed their dice and the game time."""
