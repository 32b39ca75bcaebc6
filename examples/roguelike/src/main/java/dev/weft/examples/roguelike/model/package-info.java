/** Components, resources and events: data with no rules. */
@NullMarked
package dev.weft.examples.roguelike.model;

import org.jspecify.annotations.NullMarked;
