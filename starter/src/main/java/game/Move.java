package game;

/** An event: the player asked to take a step. */
record Move(int dx, int dy) {}
