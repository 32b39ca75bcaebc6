package dev.weft.net.internal.wire;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Carries messages inside one session's packets. A reliable one is repeated until the other side
 * has it, and is delivered once and in order. An unreliable one is sent once.
 */
public final class Messages {
  /** The most reliable messages that may wait to be acknowledged. */
  public static final int BACKLOG = 4096;

  /** The most reliable messages on their way, and the most unreliable ones that wait for room. */
  static final int WINDOW = 256;

  private static final int NUMBER_BITS = 16;
  private static final int NUMBER_MASK = (1 << NUMBER_BITS) - 1;

  private static final class Outgoing {
    final Bits message;
    boolean sent;
    int sentIn;

    Outgoing(Bits message) {
      this.message = message;
    }
  }

  /** The number is -1 for an unreliable message. */
  private record Incoming(int number, Bits message) {}

  private final int mostBits;
  private final List<Outgoing> reliable = new ArrayList<>();
  private final ArrayDeque<Bits> unreliable = new ArrayDeque<>();
  private int firstUnacknowledged;

  // What has arrived and waits to be polled. A reliable one is acknowledged only then.
  private final @Nullable Bits[] early = new Bits[WINDOW];
  private final ArrayDeque<Bits> arrived = new ArrayDeque<>();
  private int expected;

  // What the last packet that was read has.
  private final List<Incoming> incoming = new ArrayList<>();
  private int newlyAcknowledged;

  /** A message may have so many bits. */
  public Messages(int mostBits) {
    this.mostBits = mostBits;
  }

  /** Queues a message, unless too many reliable ones wait. */
  public boolean offer(Bits message, boolean isReliable) {
    if (isReliable) {
      return reliable.size() < BACKLOG && reliable.add(new Outgoing(message));
    }
    if (unreliable.size() == WINDOW) {
      unreliable.remove();
    }
    return unreliable.add(message);
  }

  /** Writes the messages that are due and fit: with {@code skip}, none. */
  public void write(BitWriter out, Acks acks, boolean skip) {
    out.write(expected & NUMBER_MASK, NUMBER_BITS);
    // There is room for the largest message with its marks.
    int limit = skip ? 0 : out.size() + mostBits + Long.SIZE;
    for (int i = 0; i < Math.min(WINDOW, reliable.size()); i++) {
      Outgoing next = reliable.get(i);
      if (!next.sent || acks.sent() - next.sentIn > acks.roundTrip() + 1) {
        if (out.size() + 2 + NUMBER_BITS + next.message.sizeOnWire() > limit) {
          break;
        }
        out.write(0b11 | (long) ((firstUnacknowledged + i) & NUMBER_MASK) << 2, 2 + NUMBER_BITS);
        out.sized(next.message);
        next.sent = true;
        next.sentIn = acks.sent();
      }
    }
    while (!unreliable.isEmpty() && out.size() + 2 + unreliable.element().sizeOnWire() <= limit) {
      out.write(0b01, 2);
      out.sized(unreliable.remove());
    }
    out.flag(false);
  }

  /** Reads a packet's messages, and changes nothing until they are taken. */
  public void read(BitReader in) {
    newlyAcknowledged = ((int) in.read(NUMBER_BITS) - firstUnacknowledged) & NUMBER_MASK;
    Malformed.unless(newlyAcknowledged <= reliable.size());
    incoming.clear();
    while (in.flag()) {
      Incoming next = new Incoming(in.flag() ? (int) in.read(NUMBER_BITS) : -1, in.sized());
      Malformed.unless(next.message().size <= mostBits && next.message().size > 0);
      incoming.add(next);
    }
  }

  /** Takes what was read, and returns how many unreliable messages there was no room for. */
  public int take() {
    int lost = 0;
    if (newlyAcknowledged > 0) {
      reliable.subList(0, newlyAcknowledged).clear();
      firstUnacknowledged += newlyAcknowledged;
    }
    for (int i = 0; i < incoming.size(); i++) {
      Incoming next = incoming.get(i);
      if (next.number() < 0) {
        lost += arrived.size() < WINDOW && arrived.add(next.message()) ? 0 : 1;
      } else if (((next.number() - expected) & NUMBER_MASK) < WINDOW) {
        early[next.number() % WINDOW] = next.message();
      }
    }
    return lost;
  }

  /** The next message that has arrived, if any. */
  public @Nullable Bits poll() {
    Bits next = early[expected & (WINDOW - 1)];
    if (next == null) {
      return arrived.poll();
    }
    early[expected++ & (WINDOW - 1)] = null;
    return next;
  }
}
