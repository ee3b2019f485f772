"""What the looks of every boss have in common. Each has its own file, beside the other toys."""
