package dev.weft.inspector.internal.query;

import dev.weft.internal.base.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.Table;
import dev.weft.internal.storage.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Visits the matching entities in the order of their slots. Rows move from frame to frame and slots
 * do not, so a scan can stop for a frame, and a page can follow on, without a miss or a repeat.
 */
public final class Scan {
  /** With so few candidates, sorting them beats walking over every slot. */
  private static final int SHORTLIST = 2_048;

  private static final int SLOTS_BETWEEN_CLOCKS = 1_024;

  private final Filter filter;
  private final Entities entities;
  private boolean[] admitted = {};
  private long tablesVersion = -1;
  private int @Nullable [] shortlist;
  private int candidates;
  private int at;
  private int sampleMask;
  private boolean yielding;

  /** Starts at a slot. */
  public Scan(Filter filter, int from) {
    this.filter = filter;
    entities = filter.store.entities;
    at = from;
    List<RowSet> sources = new ArrayList<>();
    for (Table table : filter.store.tables.all) {
      if (filter.admits(table.id)) {
        sources.add(table);
        candidates += table.size;
      }
    }
    int fewest = candidates;
    for (ComponentType<?> type : filter.required) {
      if (type.sparse != null && type.sparse.size < fewest) {
        fewest = type.sparse.size;
        sources = List.of(type.sparse);
      }
    }
    if (fewest <= SHORTLIST && fewest < entities.issued / 8) {
      shortlist =
          sources.stream()
              .flatMapToLong(rows -> Arrays.stream(rows.entities, 0, rows.size))
              .mapToInt(Handles::index)
              .filter(index -> index >= from)
              .sorted()
              .toArray();
      at = 0;
    }
  }

  /** How many entities match in all, if the filter {@linkplain Filter#isByTable is by table}. */
  public int candidates() {
    return candidates;
  }

  /** From now on visits only the entities for which {@link #inSample} holds. */
  public void sample(int stride) {
    sampleMask = stride - 1;
  }

  /**
   * Picks one slot in a power of two, always the same, and in no rhythm that spawning may share.
   */
  public static boolean inSample(int index, int stride) {
    int mixed = index * 0x9E3779B9;
    mixed = (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
    return ((mixed ^ (mixed >>> 13)) & (stride - 1)) == 0;
  }

  /** Has the clock read after this visit, which took long. */
  public void tookLong() {
    yielding = true;
  }

  /**
   * Goes on until the visitor returns false, the slots end, or the deadline passes.
   *
   * @return false in the last case
   */
  public boolean advance(long deadline, LongPredicate visitor) {
    catchUpWithTables();
    int[] list = shortlist;
    int end = list == null ? entities.issued : list.length;
    while (at < end) {
      int stop = (int) Math.min(end, (long) at + SLOTS_BETWEEN_CLOCKS);
      for (yielding = false; at < stop && !yielding; at++) {
        int index = list == null ? at : list[at];
        long entity = inSample(index, sampleMask + 1) ? entities.at(index) : Handles.NONE;
        if (entity != Handles.NONE
            && admitted[entities.table(entity)]
            && filter.passes(entity)
            && !visitor.test(entity)) {
          return true;
        }
      }
      if (at < end && System.nanoTime() - deadline >= 0) {
        return false;
      }
    }
    return true;
  }

  private void catchUpWithTables() {
    Tables tables = filter.store.tables;
    if (tablesVersion != tables.version) {
      tablesVersion = tables.version;
      admitted = new boolean[1 + tables.all.stream().mapToInt(table -> table.id).max().orElse(0)];
      tables.all.forEach(table -> admitted[table.id] = filter.admits(table.id));
    }
  }
}
