"""Everything seen and heard. It reads worlds and events, and writes nothing back."""
