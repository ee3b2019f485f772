"""The story: a cast of puppets, scripts for them, and what it takes to show one."""
