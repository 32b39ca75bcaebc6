package dev.weft.examples.roguelike.model;

import dev.weft.Transient;
import dev.weft.examples.roguelike.map.FieldOfView;

/** The resource that holds what the player can see. It follows from the rest, so is not saved. */
@Transient
public record Sight(FieldOfView view, boolean seesInvisible) {}
