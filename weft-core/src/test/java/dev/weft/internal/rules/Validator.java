package dev.weft.internal.rules;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import dev.weft.internal.world.Kernel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks that the structures inside a world agree with each other. */
public final class Validator {
  private final Kernel kernel;
  private final Store store;
  private final Entities entities;

  private Validator(Kernel kernel) {
    this.kernel = kernel;
    store = kernel.store;
    entities = store.entities;
  }

  /** Fails unless a world that is at rest is whole. */
  public static void validate(World world) {
    Validator validator = new Validator(Kernel.of(world));
    validator.checkAtRest();
    validator.checkTables();
    validator.checkFreeList();
    validator.store.forEachRowSet(validator::checkColumns);
    for (ComponentType<?> type : List.copyOf(validator.store.types.all)) {
      if (type.sparse != null) {
        validator.checkSparse(type.sparse);
      }
      if (type.links != null) {
        validator.checkRelationship(type);
      }
      if (type.hasHooks) {
        validator.checkIndexes(type);
      }
    }
    for (LinkSet<?> links : validator.kernel.rules.links.sets()) {
      validator.checkLinkSet(links);
    }
  }

  private void checkAtRest() {
    require(kernel.guard.isIdle(), "the world is still locked", "");
    require(!kernel.flusher.isBusy(), "a flush never ended", "");
    require(!kernel.guard.unsettled, "observers' commands are waiting", "");
    kernel.observers.failures.throwIfAny(); // No observer's failure may have been swallowed.
  }

  private void checkTables() {
    int rows = 0;
    for (Table table : store.tables.all) {
      require(store.tables.get(table.id) == table, "a table has lost its id", table.types);
      for (int i = 0; i < table.columns.length; i++) {
        ComponentType<?> type = table.types.get(i);
        require(type.column(table.id) == table.columns[i], "a type has lost its column", type);
        require(i == 0 || table.types.get(i - 1).compareTo(type) < 0, "types out of order", type);
      }
      for (int row = 0; row < table.size; row++) {
        long entity = table.entities[row];
        boolean found = entities.table(entity) == table.id && entities.row(entity) == row;
        require(found, "a row's entity is located elsewhere", table.types);
      }
      rows += table.size;
    }
    long living = IntStream.range(0, entities.issued).filter(i -> entities.at(i) != 0).count();
    require(rows == entities.alive && rows == living, "the entity count is wrong", rows);
  }

  private void checkFreeList() {
    int steps = 0;
    for (int slot = entities.free; slot != Entities.END; steps++) {
      require(steps < entities.issued, "the free list has a cycle", slot);
      require(entities.at(slot) == Handles.NONE, "a living entity's slot is free", slot);
      slot = entities.nextFree(slot);
    }
  }

  private void checkColumns(RowSet rows) {
    for (Cells<?> column : rows.columns) {
      for (int row = 0; row < rows.size; row++) {
        int added = column.added.get(row);
        int changed = column.changed.get(row);
        require(0 < added && added <= changed, "changed before it was added", column.type);
        require(changed <= store.ticks.stamp(), "changed in the future", column.type);
        require(isFound(column.added, row), "a scan misses an added mark", column.type);
        require(isFound(column.changed, row), "a scan misses a changed mark", column.type);
      }
      for (Object array : column.arrays) {
        if (array instanceof Object[] objects) {
          for (int row = rows.size; row < objects.length; row++) {
            require(objects[row] == null, "an unused row keeps an object alive", column.type);
          }
        }
      }
    }
  }

  private static boolean isFound(Marks marks, int row) {
    int stamp = marks.get(row);
    return marks.nextAbove(row, row + 1, stamp - 1) == row
        && marks.nextAbove(row, row + 1, stamp) == row + 1;
  }

  private void checkSparse(SparseSet set) {
    int members = 0;
    for (int slot = 0; slot < entities.issued; slot++) {
      int row = set.row(Handles.of(slot, 1));
      if (row >= 0) {
        members++;
        boolean agrees = row < set.size && set.entities[row] == entities.at(slot);
        require(agrees, "a sparse entry is stale", set.columns[0].type);
      }
    }
    require(members == set.size, "a sparse row cannot be reached", set.columns[0].type);
  }

  private <T> void checkRelationship(ComponentType<T> type) {
    Relation<T> relation = kernel.rules.of(type).relation();
    SourceLists links = type.links;
    int unlisted = 0;
    for (int slot = 0; slot < entities.issued; slot++) {
      T value = store.find(entities.at(slot), type);
      long target = value == null ? Handles.NONE : relation.target(value);
      require(target == Handles.NONE || entities.isAlive(target), "a link dangles", value);
      int expected = target == Handles.NONE ? -1 : Handles.index(target);
      require(links.target(slot) == expected, "the reverse index is stale", type);
      unlisted += expected < 0 ? 0 : 1;
      int sources = 0;
      for (int source = links.first(slot); source >= 0; source = links.next(source)) {
        require(links.target(source) == slot, "a source is under the wrong target", type);
        require(++sources <= (relation.oneToOne ? 1 : entities.alive), "too many sources", type);
      }
      unlisted -= sources;
    }
    require(unlisted == 0, "a source is under no target", type);
  }

  private void checkLinkSet(LinkSet<?> links) {
    Class<?> type = links.javaType();
    List<StoredLink> all = new ArrayList<>();
    links.addAllTo(all);
    require(all.size() == links.count(), "the link count is wrong", type);
    for (StoredLink link : all) {
      require(entities.isAlive(link.source()), "a link has outlived its source", link);
      require(entities.isAlive(link.target()), "a link has outlived its target", link);
      require(links.linkOf(link.source(), link.target()) != 0, "a link cannot be found", link);
    }
    int[] listed = new int[2];
    for (int slot = 0; slot < entities.issued && !all.isEmpty(); slot++) {
      links.forEach(entities.at(slot), true, (target, value) -> listed[0]++);
      links.forEach(entities.at(slot), false, (source, value) -> listed[1]++);
    }
    require(listed[0] == all.size(), "the sources list other links than the set", type);
    require(listed[1] == all.size(), "the targets list other links than the set", type);
  }

  /**
   * An index with writes still to catch up on is left alone, so that validating changes nothing.
   */
  private <T> void checkIndexes(ComponentType<T> type) {
    if (type.dirty == null || type.dirty.isPending()) {
      return;
    }
    for (TypeIndex<T> any : kernel.rules.of(type).indexes) {
      ValueIndex<T> index = (ValueIndex<T>) any;
      Map<Object, Set<Long>> expected = new HashMap<>();
      for (int slot = 0; slot < entities.issued; slot++) {
        T value = store.find(entities.at(slot), type);
        if (value != null) {
          expected.computeIfAbsent(index.key(value), k -> new HashSet<>()).add(entities.at(slot));
        }
      }
      expected.forEach(
          (key, holders) -> {
            require(index.count(key) == holders.size(), "an index miscounts", key);
            require(
                !kernel.rules.of(type).unique.contains(index) || holders.size() == 1,
                "a unique key is shared",
                key);
            long[] sorted =
                holders.stream().map(Entity::fromLong).sorted().mapToLong(Entity::toLong).toArray();
            require(index.first(key) == sorted[0], "an index finds a stale entity", key);
            require(Arrays.equals(index.all(key), sorted), "an index has a stale entity", key);
          });
    }
  }

  private static void require(boolean holds, String fault, Object subject) {
    if (!holds) {
      throw new AssertionError("Broken world: " + fault + " (" + subject + ")");
    }
  }
}
