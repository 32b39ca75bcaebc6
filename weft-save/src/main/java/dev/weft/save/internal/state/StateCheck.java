package dev.weft.save.internal.state;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.WorldData;
import dev.weft.internal.spi.WorldData.PendingDeadline;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * Refuses data from a file whose parts do not fit together. The world then checks its own rules.
 */
final class StateCheck {
  private final WorldData data;
  private final int[] generations;
  private final BitSet living = new BitSet();

  private StateCheck(WorldData data) {
    this.data = data;
    generations = data.generations();
  }

  static void check(WorldData data) {
    StateCheck check = new StateCheck(data);
    check.slots();
    check.sparseSets();
    data.tables().forEach(StateCheck::columns);
    data.sparse().forEach(StateCheck::columns);
    check.pending();
  }

  private boolean isSlot(int index) {
    return index >= 0 && index < generations.length && generations[index] != 0;
  }

  private boolean matchesSlot(long entity) {
    return isSlot(Handles.index(entity))
        && generations[Handles.index(entity)] == Handles.generation(entity);
  }

  private void slots() {
    for (WorldData.Table table : data.tables()) {
      for (int row = 0; row < table.size(); row++) {
        long entity = table.entities()[row];
        if (!matchesSlot(entity) || living.get(Handles.index(entity))) {
          String problem = matchesSlot(entity) ? " occurs twice" : " does not match its slot";
          throw corrupt("entity " + Entity.fromLong(entity) + problem);
        }
        living.set(Handles.index(entity));
      }
    }
    BitSet taken = (BitSet) living.clone();
    for (int index : data.freeSlots()) {
      require(isSlot(index) && !taken.get(index), "its list of free slots is wrong");
      taken.set(index);
    }
    for (int[] order : data.linkOrders().values()) {
      require(
          Arrays.stream(order).allMatch(index -> index >= 0 && index < generations.length),
          "a relationship names an unknown slot");
    }
  }

  private void sparseSets() {
    Set<Class<?>> stored = new HashSet<>();
    data.tables().forEach(table -> table.columns().forEach(c -> stored.add(c.componentType())));
    for (WorldData.Table set : data.sparse()) {
      Class<?> type = set.columns().get(0).componentType();
      require(stored.add(type), type.getSimpleName() + " is listed twice");
      BitSet seen = new BitSet();
      for (int row = 0; row < set.size(); row++) {
        long entity = set.entities()[row];
        int index = Handles.index(entity);
        if (!matchesSlot(entity) || !living.get(index) || seen.get(index)) {
          throw corrupt(
              "the "
                  + type.getSimpleName()
                  + " of "
                  + Entity.fromLong(entity)
                  + " has no entity to itself");
        }
        seen.set(index);
      }
    }
  }

  private static void columns(WorldData.Table table) {
    Set<Class<?>> types = new HashSet<>();
    for (StoredColumn column : table.columns()) {
      require(types.add(column.componentType()), "a table has a type twice");
      for (int i = 0; i < column.lanes().size(); i++) {
        require(
            isValid(column.lanes().get(i), column.laneArray(i), table.size()),
            "a " + column.componentType().getSimpleName() + " has no valid value");
      }
    }
  }

  private static boolean isValid(Lane lane, Object array, int size) {
    if (lane.kind() == Lane.Kind.ENUM) {
      int constants = lane.type().getEnumConstants().length;
      return Arrays.stream((int[]) array, 0, size).allMatch(at -> at >= 0 && at <= constants);
    }
    return !lane.path().isEmpty()
        || Arrays.stream((Object[]) array, 0, size).allMatch(lane.type()::isInstance);
  }

  private void pending() {
    Set<Long> ids = new HashSet<>();
    for (PendingDeadline deadline : data.globals().deadlines()) {
      require(ids.add(deadline.id()), "a deadline occurs twice");
    }
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw corrupt(problem);
    }
  }

  private static WeftException corrupt(String problem) {
    return new WeftException(
        "save-corrupt",
        "The save does not describe a possible world: " + problem + ".",
        "Load another copy, or undo the edit. The world is as it was.");
  }
}
