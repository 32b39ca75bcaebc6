package game;

import dev.weft.Component;

/** Marks the entity that the keys move. */
@Component
record Player() {}
