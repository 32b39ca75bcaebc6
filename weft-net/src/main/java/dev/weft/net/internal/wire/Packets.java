package dev.weft.net.internal.wire;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.zip.CRC32;

/** Turns bits into packets with a checksum, and back, in buffers that it uses again. */
public final class Packets {
  /** The version of the wire format. */
  public static final int VERSION = 1;

  // The first byte of a packet.
  public static final int HELLO = 1;
  public static final int WELCOME = 2;
  public static final int REFUSAL = 3;
  public static final int INPUT = 4;
  public static final int STATE = 5;
  public static final int GOODBYE = 6;

  // Why a server refuses.
  public static final int OTHER_VERSION = 1;
  public static final int OTHER_TYPES = 2;
  public static final int FULL = 3;

  /** The most that a packet spends on its head, its counts and its checksum. */
  public static final int OVERHEAD_BYTES = 64;

  /** A peer is given up after so many simulated seconds with no packet. */
  public static final double TIMEOUT_SECONDS = 10;

  private static final int CHECKSUM_BYTES = 4;

  private final int mostBytes;
  private final CRC32 checksum = new CRC32();
  private final BitWriter writer = new BitWriter();
  private final byte[] outgoingBytes;
  private final byte[] incomingBytes;
  private final ByteBuffer outgoing;
  private final LongBuffer outgoingWords;
  private final ByteBuffer incoming;
  private final long[] words;
  private final BitReader reader;

  public Packets(int mostBytes) {
    this.mostBytes = mostBytes;
    outgoingBytes = new byte[mostBytes + Long.BYTES];
    incomingBytes = new byte[mostBytes + Long.BYTES];
    outgoing = ByteBuffer.wrap(outgoingBytes);
    outgoingWords = outgoing.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
    incoming = ByteBuffer.wrap(incomingBytes).order(ByteOrder.LITTLE_ENDIAN);
    words = new long[mostBytes / Long.BYTES + 1];
    reader = new BitReader(words, 0);
  }

  /** The most bits that a packet can have before its checksum. */
  public int room() {
    return Byte.SIZE * (mostBytes - CHECKSUM_BYTES);
  }

  public BitWriter begin(int kind) {
    writer.truncate(0);
    writer.write(kind, Byte.SIZE);
    return writer;
  }

  /** The packet that was begun, which is valid until the next. */
  public ByteBuffer finish() {
    int length = (writer.size() + 7) >>> 3;
    outgoing.clear();
    outgoing.order(ByteOrder.LITTLE_ENDIAN);
    outgoingWords.clear();
    outgoingWords.put(writer.words, 0, (length + 7) >>> 3);
    outgoing.putInt(length, checksumOf(outgoingBytes, length));
    outgoing.limit(length + CHECKSUM_BYTES);
    return outgoing;
  }

  public boolean isOversized(ByteBuffer packet) {
    return packet.remaining() > mostBytes;
  }

  /** Checks a packet that is not oversized, and starts to read a copy of it. */
  public BitReader open(ByteBuffer packet) {
    int length = packet.remaining() - CHECKSUM_BYTES;
    Malformed.unless(length > 0);
    int start = packet.position();
    packet.get(incomingBytes, 0, packet.remaining());
    packet.position(start);
    Malformed.unless(incoming.getInt(length) == checksumOf(incomingBytes, length));
    for (int at = 0; at < length; at += Long.BYTES) {
      words[at >>> 3] = incoming.getLong(at);
    }
    reader.restart(Byte.SIZE * length);
    return reader;
  }

  private int checksumOf(byte[] bytes, int length) {
    checksum.reset();
    checksum.update(bytes, 0, length);
    return (int) checksum.getValue();
  }
}
