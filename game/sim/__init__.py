"""The rules of the game: one pure `step`, in whole numbers, with no clock, file or pygame."""
