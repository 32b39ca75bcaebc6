/** The simulation. It knows nothing of libGDX, so it runs the same with or without a window. */
@NullMarked
package dev.weft.examples.arena.game;

import org.jspecify.annotations.NullMarked;
