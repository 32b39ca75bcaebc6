package dev.weft.examples.roguelike.game;

import java.util.ArrayList;
import java.util.List;

/** The resource that records a game. With the seed, its actions give the same game again. */
public record Journal(long seed, List<Action> actions) {
  /** Copies the list, which then grows in place. */
  public Journal {
    actions = new ArrayList<>(actions);
  }
}
