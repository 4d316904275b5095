"""Loading campaigns, and letting people into them."""
