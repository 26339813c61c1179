"""What a rule set says, in words. Pages, exports and the terminal all take their text from here."""
