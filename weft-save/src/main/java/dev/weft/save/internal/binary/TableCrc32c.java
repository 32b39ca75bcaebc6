package dev.weft.save.internal.binary;

import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** CRC-32C, for Android below level 34, which lacks the JDK's much faster one. */
public final class TableCrc32c implements Checksum {
  private static final int[] TABLE = IntStream.range(0, 256).map(TableCrc32c::divide).toArray();

  private int state = -1;

  TableCrc32c() {}

  /** The JDK's where it exists, and otherwise one of these. */
  public static Checksum orTheJdks() {
    try {
      return new CRC32C();
    } catch (LinkageError oldAndroid) {
      return new TableCrc32c();
    }
  }

  private static int divide(int value) {
    int rest = value;
    for (int bit = 0; bit < Byte.SIZE; bit++) {
      rest = (rest >>> 1) ^ (-(rest & 1) & 0x82F63B78);
    }
    return rest;
  }

  @Override
  public void update(int value) {
    state = (state >>> Byte.SIZE) ^ TABLE[(state ^ value) & 0xFF];
  }

  @Override
  public void update(byte[] bytes, int offset, int length) {
    for (int at = offset; at < offset + length; at++) {
      update(bytes[at]);
    }
  }

  @Override
  public long getValue() {
    return Integer.toUnsignedLong(~state);
  }

  @Override
  public void reset() {
    state = -1;
  }
}
