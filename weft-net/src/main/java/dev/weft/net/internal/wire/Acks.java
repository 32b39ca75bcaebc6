package dev.weft.net.internal.wire;

/**
 * Numbers one side's packets, and learns which of them the other side has taken. A packet that is
 * older than one already taken is not taken, so each side sees the other's in order.
 */
public final class Acks {
  /** How many of its packets a side remembers. A longer round trip gets nothing acknowledged. */
  public static final int WINDOW = 256;

  private static final long LOW_HALF = 0xFFFFFFFFL;

  // Numbers start at 1 and wrap, so they are compared by their difference.
  private int sent;
  private int taken;

  /** Bit n stands for the packet n before the last that was taken. */
  private int takenBits;

  // What the last head that was read says.
  private int itsNumber;
  private int acknowledged;
  private int acknowledgedBits;

  private int roundTrip;

  /** The number of the last packet sent. */
  public int sent() {
    return sent;
  }

  /** Starts the next packet. */
  public void writeHead(BitWriter out) {
    out.write(++sent & LOW_HALF, Integer.SIZE);
    out.write(taken & LOW_HALF, Integer.SIZE);
    out.write(takenBits & LOW_HALF, Integer.SIZE);
  }

  /** Reads a head, and returns whether its packet is newer than all that were taken. */
  public boolean readHead(BitReader in) {
    itsNumber = (int) in.read(Integer.SIZE);
    acknowledged = (int) in.read(Integer.SIZE);
    acknowledgedBits = (int) in.read(Integer.SIZE);
    Malformed.unless(sent - acknowledged >= 0);
    return itsNumber - taken > 0;
  }

  /** Takes the packet whose head was read, once all of it has proved to be well formed. */
  public void take() {
    int gap = itsNumber - taken;
    takenBits = (gap < Integer.SIZE ? takenBits << gap : 0) | 1;
    taken = itsNumber;
    roundTrip = Math.min(WINDOW, sent - acknowledged);
  }

  /** The newest packet that the other side has taken. */
  public int acknowledged() {
    return acknowledged;
  }

  /**
   * Bit n is set if it has taken the packet n before that one, and this side still remembers it.
   */
  public int acknowledgedBits() {
    int remembered = WINDOW - roundTrip;
    return remembered >= Integer.SIZE ? acknowledgedBits : acknowledgedBits & ~(-1 << remembered);
  }

  /** How many packets were on their way when the last was taken. */
  public int roundTrip() {
    return roundTrip;
  }
}
