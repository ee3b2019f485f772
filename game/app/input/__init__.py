"""From keys, pads and the mouse to menu commands and one snapshot of buttons a tick."""
