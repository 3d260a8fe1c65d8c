"""What each kind of document says, with an id for each thing and no sizes."""
