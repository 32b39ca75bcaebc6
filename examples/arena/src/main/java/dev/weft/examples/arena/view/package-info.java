/** What a window adds to the game: controls, extraction, drawing and sound. */
@NullMarked
package dev.weft.examples.arena.view;

import org.jspecify.annotations.NullMarked;
