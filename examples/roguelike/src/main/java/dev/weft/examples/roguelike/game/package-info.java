/** One game as an app: its schedule, its input and its save file. */
@NullMarked
package dev.weft.examples.roguelike.game;

import org.jspecify.annotations.NullMarked;
