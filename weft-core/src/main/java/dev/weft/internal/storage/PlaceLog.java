package dev.weft.internal.storage;

/**
 * The latest table rows whose entity has changed, and entities whose link has. With it, an order of
 * rows can be mended where it would otherwise be made anew. It records nothing until it has a
 * reader.
 */
public final class PlaceLog {
  /** How many entries are kept. A reader that is further behind starts afresh. */
  private static final int LIMIT = 1 << 13;

  /** In an entry's place of a table: the entry names an entity's index, whose link has changed. */
  public static final int RELINKED = 0;

  private long[] ring = new long[0];
  private boolean recording;
  private long written;

  /** Starts recording, if need be, and returns the number of the next entry. */
  public synchronized long position() {
    if (!recording) {
      ring = new long[LIMIT];
      recording = true;
    }
    return written;
  }

  /** Whether every entry from a position on is still here. */
  public boolean covers(long position) {
    return written - position <= LIMIT;
  }

  public int table(long position) {
    return (int) (ring[(int) position & (LIMIT - 1)] >>> 32);
  }

  /** An entry's row, or its entity's index. */
  public int row(long position) {
    return (int) ring[(int) position & (LIMIT - 1)];
  }

  boolean isRecording() {
    return recording;
  }

  void add(int table, int row) {
    if (recording) {
      ring[(int) written++ & (LIMIT - 1)] = (long) table << 32 | row;
    }
  }

  /** Notes that a row was given up, and filled from the last. */
  void closed(int table, int row, int last) {
    add(table, row);
    add(table, last);
  }

  /** Notes that too much has changed to list. */
  void addEverything() {
    written += LIMIT + 1;
  }
}
