package dev.weft.net;

import static dev.weft.internal.spi.Arguments.given;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts what has passed through one connection, or through a whole server or client. The counts
 * only grow. Read them on the app's thread.
 */
public final class Traffic {
  /** Why something that was received was dropped. */
  public enum Drop {
    /** A damaged packet, or a value that its type's constructor refuses. */
    MALFORMED,
    /** A packet longer than the protocol allows. */
    OVERSIZED,
    /** A packet that came twice, or after a later one. */
    STALE,
    /** A packet without the secret of a session with its sender. */
    FORGED,
    /** A packet, or an unreliable event, past the limit on a sender's rate. */
    TOO_FREQUENT,
    /** Input for an entity that the sender does not own. */
    NOT_OWNER,
    /** A request to connect from a peer with another protocol, or to a server that is full. */
    REFUSED
  }

  private final @Nullable Traffic total;
  private final Map<Drop, Long> drops = new EnumMap<>(Drop.class);
  private long packetsSent;
  private long bytesSent;
  private long packetsReceived;
  private long bytesReceived;
  private long postponed;

  /** What is counted here also counts in the total. */
  Traffic(@Nullable Traffic total) {
    this.total = total;
  }

  void sent(int bytes, int entitiesPostponed) {
    packetsSent++;
    bytesSent += bytes;
    postponed += entitiesPostponed;
    if (total != null) {
      total.sent(bytes, entitiesPostponed);
    }
  }

  void received(int bytes) {
    packetsReceived++;
    bytesReceived += bytes;
    if (total != null) {
      total.received(bytes);
    }
  }

  void drop(Drop reason) {
    drops.merge(reason, 1L, Long::sum);
    if (total != null) {
      total.drop(reason);
    }
  }

  /** Returns how many packets were sent. */
  public long packetsSent() {
    return packetsSent;
  }

  /** Returns their bytes, without the transport's own. */
  public long bytesSent() {
    return bytesSent;
  }

  /** Returns how many packets were received and not dropped. */
  public long packetsReceived() {
    return packetsReceived;
  }

  /** Returns their bytes. */
  public long bytesReceived() {
    return bytesReceived;
  }

  /** Returns how often an entity's change had to wait, because a packet was full. */
  public long postponed() {
    return postponed;
  }

  /** Returns how many packets, events or inputs were dropped for a reason. */
  public long dropped(Drop reason) {
    return drops.getOrDefault(given(reason, "reason"), 0L);
  }

  @Override
  public String toString() {
    return String.format(
        "Traffic[sent %s bytes in %s packets, received %s in %s, postponed %s, dropped %s]",
        bytesSent, packetsSent, bytesReceived, packetsReceived, postponed, drops);
  }
}
