/**
 * A terminal roguelike. Each package uses only those before it: map, model, rules, content, game,
 * ui.
 */
@NullMarked
package dev.weft.examples.roguelike;

import org.jspecify.annotations.NullMarked;
