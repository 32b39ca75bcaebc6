package dev.weft.net.internal.wire;

/** Bits that the wire format does not allow. It has no stack trace, as a peer can cause many. */
public final class Malformed extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Malformed() {
    super(null, null, false, false);
  }

  public static void unless(boolean wellFormed) {
    if (!wellFormed) {
      throw new Malformed();
    }
  }
}
