package dev.weft.examples.roguelike.model;

import dev.weft.Rng;
import dev.weft.Transient;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The resource that says what is found how deep. It is content, so is not saved. */
@Transient
public record Encounters(
    List<Entry> monsters,
    List<Entry> gear,
    List<Entry> supplies,
    List<Entry> traps,
    List<String> finale) {
  /** A prefab's name, the floors that it is found on, and how common it is there. */
  public record Entry(String name, int shallowest, int deepest, int weight) {}

  /** Draws the name of something from a table that is found at a depth. */
  public static String draw(List<Entry> table, int depth, Rng rng) {
    List<String> names = new ArrayList<>();
    for (Entry entry : table) {
      if (entry.shallowest() <= depth && depth <= entry.deepest()) {
        names.addAll(Collections.nCopies(entry.weight(), entry.name()));
      }
    }
    return rng.pick(names);
  }
}
