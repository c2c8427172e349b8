"""What all the games share. Nothing here knows the rules of any."""
