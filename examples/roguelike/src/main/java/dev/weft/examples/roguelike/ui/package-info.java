/** Screens and keys. It reads the world, and changes it only by playing actions. */
@NullMarked
package dev.weft.examples.roguelike.ui;

import org.jspecify.annotations.NullMarked;
