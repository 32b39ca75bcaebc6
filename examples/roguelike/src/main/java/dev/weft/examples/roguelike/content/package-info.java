/** The tables of monsters, items and traps. */
@NullMarked
package dev.weft.examples.roguelike.content;

import org.jspecify.annotations.NullMarked;
