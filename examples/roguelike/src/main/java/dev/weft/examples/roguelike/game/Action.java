package dev.weft.examples.roguelike.game;

import dev.weft.examples.roguelike.map.Direction;
import dev.weft.examples.roguelike.map.Position;

/** Something that the player asks for. Items are named by their place in the pack, from 0. */
public sealed interface Action {
  /** Walks, or attacks what is in the way. */
  record Move(Direction direction) implements Action {}

  record Wait() implements Action {}

  record Take() implements Action {}

  record Descend() implements Action {}

  record Use(int item) implements Action {}

  record Drop(int item) implements Action {}

  record Throw(int item, Position target) implements Action {}

  record Cast(int item, Position target) implements Action {}

  /** Puts a monster, item or trap beside the player, for trying out content. */
  record Conjure(String name) implements Action {}
}
