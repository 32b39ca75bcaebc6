package dev.weft.internal.query;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Table;
import java.util.Arrays;

/**
 * One bit for each candidate row: whether it passes the {@link RowFilter}.
 *
 * <p>It is built from the sparse sets' members when they are the fewer, so ten stunned entities
 * among a million cost little, and yet rows are visited in table order, as for any other query.
 */
final class RowMask {
  private final Matcher matcher;
  private long[] words = new long[0];
  private int[] firstWord = new int[0];
  private long builtAt = -1;

  RowMask(Matcher matcher) {
    this.matcher = matcher;
  }

  void refresh(long[] since) {
    RowFilter filter = matcher.rowFilter;
    long version = matcher.store.layoutVersion();
    if (builtAt == version && !filter.volatileAnswer) {
      return;
    }
    builtAt = version;
    layOut();
    SparseSet smallest = null;
    for (SparseSet set : filter.required) {
      smallest = smallest == null || set.size < smallest.size ? set : smallest;
    }
    long members = 0;
    for (SparseSet set : filter.involved) {
      members += set.size;
    }
    int candidates = matcher.candidates();
    if (smallest != null && smallest.size < candidates) {
      markMembers(smallest, since);
    } else if (smallest == null && members < candidates && !filter.looksAtEveryRow) {
      for (int m = 0; m < matcher.count; m++) {
        if (filter.acceptsOutsider(matcher.matches[m].table.id)) {
          Arrays.fill(words, firstWord[m], firstWord[m + 1], -1L);
        }
      }
      for (SparseSet set : filter.involved) {
        markMembers(set, since);
      }
    } else {
      markEveryRow(since);
    }
  }

  private void layOut() {
    if (firstWord.length <= matcher.count) {
      firstWord = new int[Capacity.atLeast(matcher.count + 1)];
    }
    for (int m = 0; m < matcher.count; m++) {
      firstWord[m + 1] = firstWord[m] + ((matcher.matches[m].table.size + 63) >> 6);
    }
    int used = firstWord[matcher.count];
    if (words.length < used) {
      words = new long[Capacity.atLeast(used)];
    } else {
      Arrays.fill(words, 0, used, 0);
    }
  }

  private void markMembers(SparseSet set, long[] since) {
    Entities entities = matcher.store.entities;
    for (int i = 0; i < set.size; i++) {
      long entity = set.entities[i];
      int table = entities.table(entity);
      Match match = matcher.match(table);
      if (match != null) {
        mark(match.rank, entities.row(entity), matcher.rowFilter.accepts(entity, table, since));
      }
    }
  }

  private void markEveryRow(long[] since) {
    for (int m = 0; m < matcher.count; m++) {
      Table table = matcher.matches[m].table;
      for (int row = 0; row < table.size; row++) {
        mark(m, row, matcher.rowFilter.accepts(table.entities[row], table.id, since));
      }
    }
  }

  private void mark(int match, int row, boolean passes) {
    int at = firstWord[match] + (row >> 6);
    words[at] = passes ? words[at] | 1L << row : words[at] & ~(1L << row);
  }

  /** The first row of {@code [from, to)} whose bit is as wanted, or {@code to}. */
  int next(int match, int from, int to, boolean wanted) {
    long flip = wanted ? 0 : -1L;
    for (int row = from; row < to; row = (row | 63) + 1) {
      long word = (words[firstWord[match] + (row >> 6)] ^ flip) >>> row;
      if (word != 0) {
        return Math.min(to, row + Long.numberOfTrailingZeros(word));
      }
    }
    return to;
  }
}
