"""The service's side of changing Foundry: which world, which tab, and what it is handed."""
