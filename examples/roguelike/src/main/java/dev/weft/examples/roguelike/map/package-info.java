/** The shape of a floor, and geometry on it. */
@NullMarked
package dev.weft.examples.roguelike.map;

import org.jspecify.annotations.NullMarked;
