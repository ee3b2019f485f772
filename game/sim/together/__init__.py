"""The rules between partners: who leads, bubbles, and carrying."""
