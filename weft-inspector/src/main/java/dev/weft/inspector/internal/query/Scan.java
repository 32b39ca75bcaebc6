package dev.weft.inspector.internal.query;

import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldData;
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
  private final WorldAccess access;
  private int @Nullable [] shortlist;
  private final int candidates;
  private int at;
  private int sampleMask;
  private boolean yielding;

  /** Starts at a slot. */
  public Scan(Filter filter, int from) {
    this.filter = filter;
    access = filter.access;
    at = from;
    List<WorldData.Table> sources = filter.sources();
    candidates = Filter.rowsOf(sources);
    if (candidates <= SHORTLIST && candidates < access.slots() / 8) {
      shortlist =
          sources.stream()
              .flatMapToLong(rows -> Arrays.stream(rows.entities(), 0, rows.size()))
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
    int[] list = shortlist;
    int end = list == null ? access.slots() : list.length;
    while (at < end) {
      int stop = (int) Math.min(end, (long) at + SLOTS_BETWEEN_CLOCKS);
      for (yielding = false; at < stop && !yielding; at++) {
        int index = list == null ? at : list[at];
        long entity = inSample(index, sampleMask + 1) ? access.at(index) : Handles.NONE;
        if (entity != Handles.NONE && filter.matches(entity) && !visitor.test(entity)) {
          return true;
        }
      }
      if (at < end && System.nanoTime() - deadline >= 0) {
        return false;
      }
    }
    return true;
  }
}
