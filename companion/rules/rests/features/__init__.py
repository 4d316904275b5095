"""What class features, species traits and magic items do in a rest."""
