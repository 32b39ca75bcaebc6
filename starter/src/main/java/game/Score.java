package game;

/** A resource: the world has one. */
record Score(int points) {}
