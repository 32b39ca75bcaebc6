package dev.weft.net.internal.wire;

/** What an entry of a packet says about an entity, in two bits. */
public final class EntryKind {
  public static final int BITS = 2;

  /** Some fields follow. */
  public static final int UPDATE = 0;

  /** Its types follow, and then some fields. */
  public static final int RESHAPE = 1;

  /** Its handle and its types follow, and then all their fields. */
  public static final int ARRIVAL = 2;

  /** The client no longer sees it. */
  public static final int DEPARTURE = 3;

  private EntryKind() {}
}
