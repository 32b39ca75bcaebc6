/** The systems of a turn, and the verbs that they share. */
@NullMarked
package dev.weft.examples.roguelike.rules;

import org.jspecify.annotations.NullMarked;
