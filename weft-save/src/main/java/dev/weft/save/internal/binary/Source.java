package dev.weft.save.internal.binary;

import dev.weft.save.internal.tree.TreeError;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.Checksum;

/**
 * Reads what a {@link Sink} wrote. It checks each frame before it gives out any of its bytes, and
 * each count against the bytes that are left before it makes an array.
 */
public final class Source {
  private final InputStream in;
  private final Checksum checksum = TableCrc32c.orTheJdks();
  private ByteBuffer frame = ByteBuffer.allocate(0);
  private long unread;
  private boolean last;

  /** Reads from a stream that is known to hold {@code size} more bytes. */
  public Source(InputStream in, long size) {
    this.in = in;
    unread = size;
  }

  public static Source of(byte[] bytes) {
    return new Source(new ByteArrayInputStream(bytes), bytes.length);
  }

  /** Takes frames from a stream of unknown size into memory, up to the last one and no further. */
  public static Source buffer(InputStream in, long taken, long limit) throws IOException {
    List<InputStream> parts = new ArrayList<>();
    long size = 0;
    int header;
    do {
      byte[] length = exactly(in, Integer.BYTES);
      header = littleEndian(length).getInt();
      int rest = payload(header) + Integer.BYTES;
      size += Integer.BYTES + rest;
      if (taken + size > limit) {
        throw TreeError.tooLarge(limit);
      }
      parts.add(new ByteArrayInputStream(length));
      parts.add(new ByteArrayInputStream(exactly(in, rest)));
    } while (header >= 0);
    return new Source(new java.io.SequenceInputStream(Collections.enumeration(parts)), size);
  }

  // Frames before the last are nearly full, so that a stream cannot be endless in frames alone.
  private static int payload(int header) {
    int length = header & ~Sink.LAST_FRAME;
    if (length > Sink.MAX_PAYLOAD || (header >= 0 && length < Sink.MAX_PAYLOAD / 2)) {
      throw damaged();
    }
    return length;
  }

  /** As {@code InputStream.readNBytes}, which Android lacks below level 33. */
  public static int fill(InputStream in, byte[] bytes, int count) throws IOException {
    int done = 0;
    for (int read; done < count && (read = in.read(bytes, done, count - done)) >= 0; ) {
      done += read;
    }
    return done;
  }

  private static byte[] exactly(InputStream in, int count) throws IOException {
    byte[] bytes = new byte[count];
    if (fill(in, bytes, count) < count) {
      throw cutShort();
    }
    return bytes;
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  public int readByte() {
    return Byte.toUnsignedInt(need(1).get());
  }

  public int readInt() {
    return need(Integer.BYTES).getInt();
  }

  public long readLong() {
    return need(Long.BYTES).getLong();
  }

  public long readUnsigned() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      int next = readByte();
      value |= (next & 0x7FL) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw TreeError.corrupt("A number does not end.");
  }

  public long readSigned() {
    long value = readUnsigned();
    return (value >>> 1) ^ -(value & 1);
  }

  /** A count of things that take at least so many bytes each. */
  public int readCount(int bytesEach) {
    return expect(readUnsigned(), bytesEach);
  }

  /** Refuses a count of things, of at least so many bytes each, that cannot all be there. */
  public int expect(long count, int bytesEach) {
    if (count < 0
        || count > Integer.MAX_VALUE - 8
        || count * bytesEach > unread + frame.remaining()) {
      throw cutShort();
    }
    return (int) count;
  }

  public String readString() {
    long header = readUnsigned();
    int count = expect(header >>> 1, 1);
    return (header & 1) == 0
        ? new String((byte[]) readArray(Packed.BYTE, count), StandardCharsets.UTF_8)
        : new String((char[]) readArray(Packed.CHAR, count));
  }

  /** An empty array for elements that are still to be read, if there can be so many. */
  public Object newArray(Packed packed, int count) {
    return Array.newInstance(packed.type, expect(count, packed.bytes));
  }

  public Object readArray(Packed packed, int count) {
    Object array = newArray(packed, count);
    readInto(array, count);
    return array;
  }

  /** Reads the first elements of an array of primitives. */
  public void readInto(Object array, int count) {
    Packed packed = Packed.of(array.getClass().getComponentType());
    for (int done = 0; done < count; ) {
      int part = Math.min(count - done, need(packed.bytes).remaining() / packed.bytes);
      packed.get(frame, array, done, part);
      done += part;
    }
  }

  /** Refuses anything that is left. */
  public void finish() {
    if (!last && !frame.hasRemaining()) {
      nextFrame();
    }
    if (!last || frame.hasRemaining() || unread > 0) {
      throw TreeError.corrupt("It goes on after its end.");
    }
  }

  private ByteBuffer need(int bytes) {
    if (!last && !frame.hasRemaining()) {
      nextFrame();
    }
    if (frame.remaining() < bytes) {
      throw cutShort();
    }
    return frame;
  }

  private void nextFrame() {
    try {
      byte[] length = exactly(in, Integer.BYTES);
      int header = littleEndian(length).getInt();
      int payload = payload(header);
      int rest = payload + Integer.BYTES;
      unread -= Integer.BYTES + rest;
      if (unread < 0) {
        throw cutShort();
      }
      if (frame.capacity() < rest) {
        frame = littleEndian(new byte[rest]);
      }
      if (fill(in, frame.array(), rest) < rest) {
        throw cutShort();
      }
      checksum.update(length, 0, length.length);
      checksum.update(frame.array(), 0, payload);
      if (frame.clear().getInt(payload) != (int) checksum.getValue()) {
        throw damaged();
      }
      frame.limit(payload);
      last = header < 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static TreeError cutShort() {
    return TreeError.corrupt("It is cut short.");
  }

  private static TreeError damaged() {
    return TreeError.corrupt("It is damaged: a checksum or a length is wrong.");
  }
}
