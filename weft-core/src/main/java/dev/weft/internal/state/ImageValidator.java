package dev.weft.internal.state;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.internal.base.Handles;
import dev.weft.internal.base.IntList;
import dev.weft.internal.base.Ticks;
import dev.weft.internal.event.Deadlines;
import dev.weft.internal.event.Events;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Lane;
import dev.weft.internal.storage.Links;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Completes an image that was read from a file, and refuses one that no world could have been in.
 * It changes nothing in the world.
 */
final class ImageValidator {
  /** Marks a slot as taken, until the real table is known. */
  private static final int SOME_TABLE = 1;

  private final Kernel kernel;
  private final Image image;
  private final Entities allocator;

  ImageValidator(Kernel kernel, Image image) {
    this.kernel = kernel;
    this.image = image;
    allocator = image.allocator;
  }

  void complete(int[] generations, int[] freeSlots, Map<Class<?>, int[]> linkOrders) {
    image.tables.removeIf(table -> table.size == 0);
    image.sparse.removeIf(table -> table.size == 0);
    allocate(generations, freeSlots);
    checkSparse();
    checkTicks();
    image.tables().forEach(this::checkColumns);
    if (Regrouping.isNeeded(image)) {
      Regrouping.apply(image);
      image.tables.forEach(this::number);
    }
    Map<ComponentType<?>, List<ImageTable>> ruled = new LinkedHashMap<>();
    for (ImageTable table : image.tables()) {
      for (ComponentType<?> type : table.types()) {
        if (type.validatesWrites && type.hasHooks) {
          ruled.computeIfAbsent(type, key -> new ArrayList<>()).add(table);
        }
      }
    }
    ruled.forEach(
        (type, tables) ->
            checkRules(type, tables, linkOrders.getOrDefault(type.javaType, new int[0])));
    checkDeadlines();
  }

  private void allocate(int[] generations, int[] freeSlots) {
    require(generations.length <= Entities.LIMIT, "it has too many slots");
    long[] places = new long[generations.length];
    allocator.places = places;

    allocator.issued = generations.length;
    for (int index = 0; index < generations.length; index++) {
      places[index] = Handles.of(0, generations[index]);
    }
    for (ImageTable table : image.tables) {
      for (int row = 0; row < table.size; row++) {
        long entity = table.entities[row];
        int index = Handles.index(entity);
        int generation = Handles.generation(entity);
        if (index < 0
            || index >= generations.length
            || generations[index] != generation
            || generation == 0) {
          throw corrupt("entity " + Entity.fromLong(entity) + " does not match its slot");
        }
        if (allocator.isAlive(entity)) {
          throw corrupt("entity " + Entity.fromLong(entity) + " occurs twice");
        }
        allocator.place(entity, SOME_TABLE, row);
      }
    }
    BitSet listed = new BitSet();
    for (int at = freeSlots.length - 1; at >= 0; at--) {
      int index = freeSlots[at];
      boolean valid = index >= 0 && index < generations.length && generations[index] != 0;
      require(
          valid && !listed.get(index) && allocator.at(index) == Handles.NONE,
          "its list of free slots is wrong");
      listed.set(index);
      allocator.pushFree(index, generations[index]);
    }
  }

  private void number(ImageTable table) {
    for (int row = 0; row < table.size; row++) {
      allocator.put(table.entities[row], SOME_TABLE, row);
    }
  }

  private void checkSparse() {
    Set<ComponentType<?>> inTables = new HashSet<>();
    image.tables.forEach(table -> inTables.addAll(table.types()));
    for (ImageTable table : image.sparse) {
      require(table.columns.length == 1, "a sparse set has several types");
      ComponentType<?> type = table.columns[0].type;
      require(inTables.add(type), type + " is listed twice");
      BitSet seen = new BitSet();
      for (int row = 0; row < table.size; row++) {
        long entity = table.entities[row];
        if (!allocator.isAlive(entity) || seen.get(Handles.index(entity))) {
          throw corrupt(
              "the " + type + " of " + Entity.fromLong(entity) + " has no entity to itself");
        }
        seen.set(Handles.index(entity));
      }
    }
  }

  private void checkTicks() {
    Ticks.Memory ticks = image.ticks;
    if (ticks != null) {
      long stamp = ticks.now() - ticks.offset();
      require(
          ticks.offset() >= 0
              && ticks.now() > 0
              && ticks.now() < Long.MAX_VALUE / 2
              && stamp > ticks.ranked().length
              && stamp < Integer.MAX_VALUE - (1 << 23),
          "its change tick is out of range");
    }
  }

  private void checkColumns(ImageTable table) {
    require(
        new HashSet<>(table.types()).size() == table.columns.length, "a table has a type twice");
    Ticks.Memory ticks = image.ticks;
    for (Cells<?> column : table.columns) {
      if (ticks != null) {
        int now = (int) (ticks.now() - ticks.offset());
        require(
            !column.added.anyAbove(now) && !column.changed.anyAbove(now),
            "a change mark lies in the future");
      }
      for (int i = 0; i < column.arrays.length; i++) {
        checkLane(column, column.lanes.get(i), column.arrays[i], table.size);
      }
    }
  }

  private static void checkLane(Cells<?> column, Lane lane, Object array, int size) {
    boolean valid = true;
    if (lane.kind() == Lane.Kind.ENUM) {
      int constants = lane.type().getEnumConstants().length;
      valid = Arrays.stream((int[]) array, 0, size).allMatch(at -> at >= 0 && at <= constants);
    } else if (lane.path().isEmpty()) {
      valid = Arrays.stream((Object[]) array, 0, size).allMatch(lane.type()::isInstance);
    }
    require(valid, "a " + column.type + " has no valid value");
  }

  private void checkRules(ComponentType<?> type, List<ImageTable> tables, int[] order) {
    Set<Object> claimed = new HashSet<>();
    boolean related = type.links != null;
    int[] targets = new int[related ? allocator.issued : 0];
    IntList sources = new IntList();
    for (ImageTable table : tables) {
      Cells<?> column = table.columns[table.types().indexOf(type)];
      for (int row = 0; row < table.size; row++) {
        Object value = claim(column, row, claimed);
        long target = related ? kernel.rules.target(type, value) : Handles.NONE;
        if (allocator.isAlive(target)) {
          sources.add(Handles.index(table.entities[row]));
          targets[Handles.index(table.entities[row])] = Handles.index(target) + 1;
        } else if (target != Handles.NONE || type.javaType == ChildOf.class) {
          throw corrupt(
              "the "
                  + type
                  + " of "
                  + Entity.fromLong(table.entities[row])
                  + " has no living target");
        }
      }
    }
    if (related) {
      Links links = new Links();
      link(links, targets, order, order.length);
      link(links, targets, sources.array(), sources.size());
      image.links.put(type.javaType, links);
      if (type.javaType == ChildOf.class) {
        checkRooted(links, sources.size());
      }
    }
  }

  private Object claim(Cells<?> column, int row, Set<Object> claimed) {
    try {
      Object value = column.get(row);
      kernel.rules.claim(column.type, value, claimed);
      return value;
    } catch (RuntimeException broken) {
      throw corrupt("a " + column.type + " breaks its rules: " + broken.getMessage());
    }
  }

  private static void link(Links links, int[] targets, int[] sources, int count) {
    for (int at = 0; at < count; at++) {
      int source = sources[at];
      require(source >= 0 && source < targets.length, "a relationship names an unknown slot");
      if (targets[source] != 0 && links.target(source) < 0) {
        links.link(source, targets[source] - 1);
      }
    }
  }

  // A child that cannot be reached from a root is in or below a cycle.
  private void checkRooted(Links links, int children) {
    IntList open = new IntList();
    for (int index = 0; index < allocator.issued; index++) {
      if (links.target(index) < 0) {
        links.pushSources(index, open);
      }
    }
    int reached = 0;
    for (; open.size() > 0; reached++) {
      links.pushSources(open.pop(), open);
    }
    require(reached == children, "its hierarchy has a cycle");
  }

  private void checkDeadlines() {
    Set<Long> ids = new HashSet<>();
    for (Deadlines.Pending deadline : image.deadlines) {
      require(
          ids.add(deadline.id()) && Double.isFinite(deadline.time()),
          "a deadline occurs twice or has no finite time");
    }
    for (Events.ChannelState channel : image.events.channels()) {
      require(
          channel.thisFrame() >= 0 && channel.previousFrame() >= 0, "an event has no valid age");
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
