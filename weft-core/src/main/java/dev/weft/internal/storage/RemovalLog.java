package dev.weft.internal.storage;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.internal.base.LongList;
import dev.weft.internal.spi.Handles;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The latest entities that lost one component type, were despawned or had a link changed, each with
 * its tick.
 */
public final class RemovalLog {
  /** How many entries are kept. */
  public static final int LIMIT = 1 << 17;

  private static final int CHUNK = 512;

  /** A log at one moment. It never changes. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Memory(long[][] chunks, long written, long forgottenThrough) {
    public static final Memory EMPTY = new Memory(new long[0][], 0, 0);
  }

  /** Also told of each entry; it carries them to systems, which are not bound by the limit. */
  public @Nullable LongConsumer sink;

  // Pairs of handle and tick. Entry n is at n modulo the capacity, a power of two.
  private long[] ring = new long[0];
  private long written;
  private long forgottenThrough;
  private @Nullable Memory captured = Memory.EMPTY;

  public void add(long entity, long tick) {
    long entry = written;
    if (entry < LIMIT && 2 * entry >= ring.length) {
      ring = Arrays.copyOf(ring, Math.max(32, 2 * ring.length));
    }
    long[] pairs = ring;
    LongConsumer listener = sink;
    int at = slot(entry);
    if (entry >= LIMIT) {
      forgottenThrough = pairs[at + 1];
    }
    written = entry + 1;
    pairs[at] = entity;
    pairs[at + 1] = tick;
    if (listener != null) {
      listener.accept(entity);
    }
  }

  private int slot(long entry) {
    return (int) (2 * entry) & (ring.length - 1);
  }

  /** Whether every entry after a tick is still here. */
  public boolean covers(long tick) {
    return tick >= forgottenThrough || forgottenThrough == 0;
  }

  /** Whether it has, or has forgotten, an entry after a tick. */
  public boolean mayHaveAfter(long tick) {
    return !covers(tick) || (written > 0 && ring[slot(written - 1) + 1] > tick);
  }

  /** The entries after a tick, oldest first; {@code subject} names them in the error. */
  public List<Entity> since(long tick, String subject) {
    if (!covers(tick)) {
      throw new WeftException(
          "history-expired",
          String.format(
              "The log of %s goes back to tick %s, not %s.", subject, forgottenThrough, tick),
          "Ask more often, or read it in a system. A log keeps " + LIMIT + " entries.");
    }
    LongList found = new LongList();
    forEachSince(tick, found::add);
    return Handles.list(found.toArray());
  }

  /** Visits the entries after a tick that are still here, and returns whether that is all. */
  public boolean forEachSince(long tick, LongConsumer action) {
    long entry = written;
    while (entry > Math.max(0, written - LIMIT) && ring[slot(entry - 1) + 1] > tick) {
      entry--;
    }
    for (; entry < written; entry++) {
      action.accept(ring[slot(entry)]);
    }
    return covers(tick);
  }

  /** Forgets every entry; questions about earlier ticks than this one then fail. */
  public void reset(long tick) {
    written = 0;
    forgottenThrough = tick;
    captured = null;
  }

  /** The log as it is now. Only the chunks written since the last capture are copied. */
  public Memory capture() {
    Memory last = captured;
    if (last != null && last.written == written) {
      return last;
    }
    int size = Math.min(CHUNK, ring.length);
    long[][] chunks = new long[(int) (Math.min(2 * written, ring.length) + CHUNK - 1) / CHUNK][];
    for (int at = 0; at < chunks.length; at++) {
      chunks[at] =
          last != null && isIntact(last, at)
              ? last.chunks[at]
              : Arrays.copyOfRange(ring, at * CHUNK, at * CHUNK + size);
    }
    Memory memory = new Memory(chunks, written, forgottenThrough);
    captured = memory;
    return memory;
  }

  /** Makes the room that {@link #restore} will need. */
  public void expect(Memory memory) {
    long[][] chunks = memory.chunks;
    int needed = chunks.length == 0 ? 0 : chunks.length * chunks[0].length;
    if (ring.length < needed) {
      ring = Arrays.copyOf(ring, Integer.highestOneBit(2 * needed - 1));
    }
  }

  /** Goes back, or forward, to a captured log. */
  @SuppressWarnings("ReferenceEquality") // Captures share the chunks that they agree on.
  public void restore(Memory memory) {
    Memory last = captured;
    long[][] chunks = memory.chunks;
    expect(memory);
    for (int at = 0; at < chunks.length; at++) {
      if (last == null || !isIntact(last, at) || last.chunks[at] != chunks[at]) {
        System.arraycopy(chunks[at], 0, ring, at * CHUNK, chunks[at].length);
      }
    }
    written = memory.written;
    forgottenThrough = memory.forgottenThrough;
    captured = memory;
  }

  /** Whether a chunk of the ring is still what the last capture holds. */
  private boolean isIntact(Memory last, int chunk) {
    long first = last.written / (CHUNK / 2);
    long touched = written == last.written ? 0 : (written - 1) / (CHUNK / 2) - first + 1;
    return chunk < last.chunks.length && Math.floorMod(chunk - first, 2 * LIMIT / CHUNK) >= touched;
  }
}
