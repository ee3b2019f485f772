"""Where the lab's instruments lie on the stage."""

import pygame

DOCK = pygame.Rect(12, 752, 1648, 180)
"""Along the bottom: the timeline at its left and the tools at its right."""
TIMELINE = pygame.Rect(34, 780, 970, 132)
TOOLS = pygame.Rect(1024, 771, 616, 144)
TUNER = pygame.Rect(1140, 10, 520, 736)
STRIP = pygame.Rect(20, 16, 726, 60)
"""The row of stations, and the button that leads to the next row."""
