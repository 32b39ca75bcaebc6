package game;

import dev.weft.Component;

/** Something to pick up. */
@Component
record Coin(int value) {}
