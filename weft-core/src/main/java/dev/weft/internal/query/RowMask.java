package dev.weft.internal.query;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.MemberBits;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import java.util.Arrays;

/**
 * One bit for each candidate row: whether it passes the {@link RowFilter}.
 *
 * <p>Which rows have a sparse type is read from the store's {@link MemberBits}, 64 rows at a time.
 * Only a filter that must look at single rows, for their ticks, values or targets, has its bits
 * worked out beforehand.
 */
final class RowMask {
  private final Matcher matcher;
  private final Store store;
  private final RowFilter filter;
  private final boolean stored;
  private long[] words = new long[0];
  private int[] firstWord = new int[0];
  private final Freshness freshness;

  RowMask(Matcher matcher) {
    this.matcher = matcher;
    store = matcher.store;
    filter = matcher.rowFilter;
    stored = filter.followsWrites || filter.related.length > 0;
    freshness = new Freshness(matcher);
  }

  /** Call it before a walk with {@link #next}. */
  void refresh(long[] since) {
    if (stored && (filter.followsWrites || !freshness.isCurrent(0))) {
      layOut();
      for (int m = 0; m < matcher.count; m++) {
        markRows(matcher.tables[m], firstWord[m], since);
      }
      freshness.renew(0);
    }
  }

  private void layOut() {
    if (firstWord.length <= matcher.count) {
      firstWord = new int[Capacity.atLeast(matcher.count + 1)];
    }
    for (int m = 0; m < matcher.count; m++) {
      firstWord[m + 1] = firstWord[m] + wordCount(matcher.tables[m]);
    }
    int used = firstWord[matcher.count];
    if (words.length < used) {
      words = new long[Capacity.atLeast(used)];
    } else {
      Arrays.fill(words, 0, used, 0);
    }
  }

  static int wordCount(Table table) {
    return (table.size + 63) >> 6;
  }

  private void markRows(Table table, int first, long[] since) {
    int count = wordCount(table);
    for (int word = nextWord(table, 0); word < count; word = nextWord(table, word + 1)) {
      long passing = filter.values.keep(table, word, members(table, word), since);
      for (long bits = passing; bits != 0; bits &= bits - 1) {
        long entity = table.entities[word << 6 | Long.numberOfTrailingZeros(bits)];
        if (filter.hasRelated(entity) && filter.passesTicks(entity, since)) {
          words[first + word] |= Long.lowestOneBit(bits);
        }
      }
    }
  }

  /**
   * Skips some of the words in which no row has the right sparse types. It may go past the last.
   */
  int nextWord(Table table, int from) {
    int word = from;
    for (SparseSet set : filter.required) {
      word = store.memberBits(set).nextWord(table.id, word);
    }
    for (SparseSet set : filter.excluded) {
      word = Math.max(word, store.memberBits(set).firstWordWithGap(table.id));
    }
    return word;
  }

  /** Which of a word's rows have the right sparse types. Ticks and targets are not looked at. */
  long members(Table table, int word) {
    int rows = table.size - (word << 6);
    long bits = rows >= 64 ? -1L : (1L << rows) - 1;
    for (SparseSet set : filter.required) {
      bits &= store.memberBits(set).word(table.id, word);
    }
    for (SparseSet set : filter.excluded) {
      bits &= ~store.memberBits(set).word(table.id, word);
    }
    for (ComponentType<?>[] group : filter.anyOf) {
      bits &= any(group, table.id, word);
    }
    return bits;
  }

  private long any(ComponentType<?>[] group, int table, int word) {
    long bits = 0;
    for (ComponentType<?> type : group) {
      SparseSet set = type.sparse;
      if (set != null) {
        bits |= store.memberBits(set).word(table, word);
      } else if (type.column(table) != null) {
        return -1L;
      }
    }
    return bits;
  }

  /** The first row of {@code [from, to)} whose bit is as wanted, or {@code to}. */
  int next(int match, int from, int to, boolean wanted) {
    Table table = matcher.tables[match];
    long flip = wanted ? 0 : -1L;
    long ahead = -1L << from;
    int end = (to + 63) >> 6;
    for (int word = from >> 6; word < end; word = wanted ? nextWord(table, word + 1) : word + 1) {
      long bits = ((stored ? words[firstWord[match] + word] : members(table, word)) ^ flip) & ahead;
      if (bits != 0) {
        return Math.min(to, word << 6 | Long.numberOfTrailingZeros(bits));
      }
      ahead = -1L;
    }
    return to;
  }
}
