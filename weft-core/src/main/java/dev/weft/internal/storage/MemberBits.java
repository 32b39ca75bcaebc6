package dev.weft.internal.storage;

import dev.weft.internal.base.Capacity;
import java.util.Arrays;

/**
 * For one sparse type, a bit for each row of each table: whether that entity has the type. The
 * store keeps it in step with every change, so a query filters by it without building anything.
 */
public final class MemberBits {
  private static final long[] NONE = new long[0];

  // By table id. Rows past the end of an array are not members.
  private long[][] words = new long[0][];

  // By table id. The words before firstWord are empty, and those before firstGap are full, so
  // asking for the first match of a query again and again does not scan them each time.
  private int[] firstWord = new int[0];
  private int[] firstGap = new int[0];

  MemberBits(SparseSet set, Entities entities) {
    for (int at = 0; at < set.size; at++) {
      add(entities.table(set.entities[at]), entities.row(set.entities[at]));
    }
  }

  private long[] words(int table) {
    return table < words.length ? words[table] : NONE;
  }

  /** The bits of 64 rows. */
  public long word(int table, int word) {
    long[] own = words(table);
    return word < own.length ? own[word] : 0;
  }

  /** The first word from this one on that has a bit set, or else {@code Integer.MAX_VALUE}. */
  public int nextWord(int table, int from) {
    long[] own = words(table);
    if (own.length == 0) {
      return Integer.MAX_VALUE;
    }
    int word = firstWord[table];
    while (word < own.length && own[word] == 0) {
      firstWord[table] = ++word; // Threads may race here, but each stores a valid bound.
    }
    word = Math.max(from, word);
    while (word < own.length && own[word] == 0) {
      word++;
    }
    return word < own.length ? word : Integer.MAX_VALUE;
  }

  /** The first word in which some row is not a member. */
  public int firstWordWithGap(int table) {
    long[] own = words(table);
    if (own.length == 0) {
      return 0;
    }
    int word = firstGap[table];
    while (word < own.length && own[word] == -1L) {
      firstGap[table] = ++word; // Threads may race here, but each stores a valid bound.
    }
    return word;
  }

  /** Makes room for a row's bit. */
  void cover(int table, int row) {
    if (row >> 6 >= words(table).length) {
      grow(table, row >> 6);
    }
  }

  void add(int table, int row) {
    int word = row >> 6;
    cover(table, row);
    words[table][word] |= 1L << row;
    firstWord[table] = Math.min(firstWord[table], word);
  }

  private void grow(int table, int word) {
    if (table >= words.length) {
      long[][] more = Arrays.copyOf(words, Capacity.atLeast(table + 1));
      Arrays.fill(more, words.length, more.length, NONE);
      firstWord = Arrays.copyOf(firstWord, more.length);
      firstGap = Arrays.copyOf(firstGap, more.length);
      words = more;
    }
    words[table] = Arrays.copyOf(words[table], Capacity.atLeast(word + 1));
  }

  /** Clears a row's bit, and returns whether it was set. */
  boolean remove(int table, int row) {
    boolean member = (word(table, row >> 6) >>> row & 1) != 0;
    if (member) {
      words[table][row >> 6] ^= 1L << row;
      firstGap[table] = Math.min(firstGap[table], row >> 6);
    }
    return member;
  }

  /**
   * Follows a row's leaving, with the last row filling the gap. Returns whether it was a member.
   */
  boolean closeGap(int table, int row, int last) {
    boolean member = remove(table, row);
    if (remove(table, last)) {
      add(table, row);
    }
    return member;
  }
}
