"""The feel lab's reasoning, with no pictures: what an aid did, and what it is worth."""
