"""How a delivery is claimed, sent and settled. Workers and test sends both go through here."""
