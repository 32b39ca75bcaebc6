package dev.weft.save.internal.binary;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.Checksum;

/**
 * Writes bytes as frames: a length, a payload and the CRC-32C of all lengths and payloads so far.
 * No number spans two frames. A failed write is an {@link UncheckedIOException}.
 */
public final class Sink {
  static final int MAX_PAYLOAD = 1 << 18;
  static final int LAST_FRAME = 1 << 31;

  private final OutputStream out;
  private final Checksum checksum = TableCrc32c.orTheJdks();
  private ByteBuffer frame = allocate(512).position(Integer.BYTES);

  public Sink(OutputStream out) {
    this.out = out;
  }

  // The room past the limit is for the checksum.
  private static ByteBuffer allocate(int payload) {
    return ByteBuffer.allocate(payload + 2 * Integer.BYTES)
        .order(ByteOrder.LITTLE_ENDIAN)
        .limit(payload + Integer.BYTES);
  }

  public void writeByte(int value) {
    room(1).put((byte) value);
  }

  public void writeInt(int value) {
    room(Integer.BYTES).putInt(value);
  }

  public void writeLong(long value) {
    room(Long.BYTES).putLong(value);
  }

  /** Seven bits a byte, the lowest first. */
  public void writeUnsigned(long value) {
    ByteBuffer to = room(10);
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      to.put((byte) (rest | 0x80));
    }
    to.put((byte) rest);
  }

  /** As {@link #writeUnsigned}, with the sign in the lowest bit. */
  public void writeSigned(long value) {
    writeUnsigned((value << 1) ^ (value >> 63));
  }

  /** UTF-8, or UTF-16 for text with surrogates, which UTF-8 would lose if they are unpaired. */
  public void writeString(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        writeUnsigned(2L * text.length() + 1);
        writeArray(text.toCharArray(), text.length());
        return;
      }
    }
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    writeUnsigned(2L * bytes.length);
    writeArray(bytes, bytes.length);
  }

  /** The first elements of an array of primitives, without their count. */
  public void writeArray(Object array, int count) {
    Packed packed = Packed.of(array.getClass().getComponentType());
    for (int done = 0; done < count; ) {
      int part = Math.min(count - done, room(packed.bytes).remaining() / packed.bytes);
      packed.put(frame, array, done, part);
      done += part;
    }
  }

  /** Writes the last frame. The stream is neither flushed nor closed. */
  public void finish() {
    send(LAST_FRAME);
  }

  private ByteBuffer room(int bytes) {
    if (frame.remaining() < bytes) {
      int payload = frame.limit() - Integer.BYTES;
      if (payload < MAX_PAYLOAD) {
        frame = allocate(Math.min(8 * payload, MAX_PAYLOAD)).put(frame.flip());
      } else {
        send(0);
      }
    }
    return frame;
  }

  @SuppressWarnings("ByteBufferBackingArray") // Frames come from allocate, so their offset is 0.
  private void send(int flag) {
    int end = frame.position();
    int limit = frame.limit();
    frame.putInt(0, (end - Integer.BYTES) | flag);
    checksum.update(frame.array(), 0, end);
    frame.limit(frame.capacity()).putInt((int) checksum.getValue());
    try {
      out.write(frame.array(), 0, frame.position());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    frame.position(Integer.BYTES).limit(limit);
  }
}
