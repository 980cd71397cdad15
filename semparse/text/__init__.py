"""From typed text to a lattice of competing spans."""
