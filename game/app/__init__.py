"""The program round the simulation: window, loop, devices, saves and screens."""
