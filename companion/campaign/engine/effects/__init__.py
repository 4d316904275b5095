"""Changes that wait to be applied in Foundry, and the copies of what Foundry owns."""
