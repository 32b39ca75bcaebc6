package game;

import dev.weft.Component;

/** A cell of the board. */
@Component
record Position(int x, int y) {}
