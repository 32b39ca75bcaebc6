package dev.weft.net.internal.wire;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of the latest steps, each step's as one string of bits. A packet repeats those of
 * several steps, so a loss costs none.
 */
public final class InputFrames {
  /** How many steps are kept. */
  public static final int STEPS = 128;

  private static final int MOST_IN_PACKET = 32;

  private final long[] ticks = new long[STEPS];
  private final @Nullable Bits[] frames = new Bits[STEPS];

  // What the last packet that was read has, newest first.
  private final List<Bits> incoming = new ArrayList<>();
  private long newest;

  /** The newest that came after its step, while no later packet has come in time. */
  private @Nullable Bits late;

  private static int place(long tick) {
    return (int) tick & (STEPS - 1);
  }

  public void put(long tick, Bits frame) {
    ticks[place(tick)] = tick;
    frames[place(tick)] = frame;
  }

  public @Nullable Bits get(long tick) {
    return ticks[place(tick)] == tick ? frames[place(tick)] : null;
  }

  /** Writes the frames from one tick back to another, as far as they fit in so many more bits. */
  public void write(BitWriter out, long from, long backTo, int mostBits) {
    Bits last = null;
    int limit = Integer.MAX_VALUE;
    for (long tick = from; tick >= backTo && tick > from - MOST_IN_PACKET; tick--) {
      Bits frame = get(tick);
      if (frame == null || (!frame.equals(last) && out.size() + frame.sizeOnWire() > limit)) {
        break;
      }
      out.flag(true);
      if (last == null) {
        out.number(tick);
        limit = out.size() + mostBits;
      } else {
        out.flag(frame.equals(last));
      }
      if (!frame.equals(last)) {
        out.sized(frame);
      }
      last = frame;
    }
    out.flag(false);
  }

  /** Reads a packet's frames, and changes nothing until they are taken. */
  public void read(BitReader in, int mostBits) {
    incoming.clear();
    while (in.flag()) {
      if (incoming.isEmpty()) {
        newest = in.number();
      }
      Bits frame =
          !incoming.isEmpty() && in.flag() ? incoming.get(incoming.size() - 1) : in.sized();
      incoming.add(frame);
      Malformed.unless(incoming.size() <= MOST_IN_PACKET && frame.size <= mostBits);
    }
  }

  /** Takes what was read, before the step of a tick. Frames too far ahead are left out. */
  public void take(long now) {
    for (int i = 0; i < incoming.size() && newest - i >= now; i++) {
      if (newest - i < now + STEPS) {
        put(newest - i, incoming.get(i));
      }
    }
    if (!incoming.isEmpty()) {
      late = newest < now ? incoming.get(0) : null;
    }
  }

  /**
   * Hands out the frame for a step, or else one that came too late for its own, if there is any.
   */
  public @Nullable Bits remove(long tick) {
    Bits inTime = get(tick);
    Bits frame = inTime != null ? inTime : late;
    frames[place(tick)] = null;
    late = null;
    return frame;
  }
}
