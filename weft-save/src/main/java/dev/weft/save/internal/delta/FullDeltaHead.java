package dev.weft.save.internal.delta;

import dev.weft.internal.spi.WorldAccess;
import dev.weft.save.internal.binary.TableCrc32c;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.Checksum;

/**
 * Layout 2: the bytes of a full delta of layout 1, behind the {@linkplain WorldAccess#origin
 * origin} of its source. The origin stays outside the delta's name, so that the deltas after it
 * depend on the state alone.
 */
@SuppressWarnings("ArrayRecordComponent")
record FullDeltaHead(long origin, byte[] delta) {
  /** The origin of a delta that came with no head. */
  static final long NO_ORIGIN = 0;

  private static final byte[] PREFIX = {'W', 'F', 'T', 'D', 2};
  private static final int CHECKED = PREFIX.length + Long.BYTES;
  private static final int HEAD = CHECKED + Integer.BYTES;

  byte[] toBytes() {
    byte[] bytes = new byte[HEAD + delta.length];
    view(bytes).put(PREFIX).putLong(origin).putInt(checksum(bytes)).put(delta);
    return bytes;
  }

  /** Takes the head off, if there is one. */
  static FullDeltaHead open(byte[] bytes) {
    if (bytes.length < PREFIX.length
        || !Arrays.equals(bytes, 0, PREFIX.length, PREFIX, 0, PREFIX.length)) {
      return new FullDeltaHead(NO_ORIGIN, bytes);
    }
    if (bytes.length < HEAD || view(bytes).getInt(CHECKED) != checksum(bytes)) {
      throw Delta.corrupt("Its head is damaged.");
    }
    return new FullDeltaHead(
        view(bytes).getLong(PREFIX.length), Arrays.copyOfRange(bytes, HEAD, bytes.length));
  }

  private static ByteBuffer view(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int checksum(byte[] bytes) {
    Checksum checksum = TableCrc32c.orTheJdks();
    checksum.update(bytes, 0, CHECKED);
    return (int) checksum.getValue();
  }
}
