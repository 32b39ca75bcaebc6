package dev.weft.save.internal.binary;

import dev.weft.save.internal.tree.TreeError;
import java.nio.ByteBuffer;

/** The primitive types, as elements of little-endian arrays. The order is part of the format. */
public enum Packed {
  BOOLEAN(boolean.class, 1),
  BYTE(byte.class, 1),
  SHORT(short.class, 2),
  CHAR(char.class, 2),
  INT(int.class, 4),
  LONG(long.class, 8),
  FLOAT(float.class, 4),
  DOUBLE(double.class, 8);

  private static final Packed[] ALL = values();

  final Class<?> type;
  final int bytes;

  Packed(Class<?> type, int bytes) {
    this.type = type;
    this.bytes = bytes;
  }

  public static Packed of(Class<?> primitive) {
    for (Packed packed : ALL) {
      if (packed.type == primitive) {
        return packed;
      }
    }
    throw new IllegalArgumentException(primitive.getName());
  }

  public static Packed ofCode(int code) {
    if (code < 0 || code >= ALL.length) {
      throw TreeError.corrupt("An array has the unknown element type " + code + ".");
    }
    return ALL[code];
  }

  @SuppressWarnings("EnumOrdinal")
  public int code() {
    return ordinal();
  }

  void put(ByteBuffer to, Object array, int from, int count) {
    switch (this) {
      case BOOLEAN -> {
        boolean[] flags = (boolean[]) array;
        for (int i = 0, at = to.position(); i < count; i++) {
          to.put(at + i, flags[from + i] ? (byte) 1 : 0);
        }
      }
      case BYTE -> to.slice().put((byte[]) array, from, count);
      case SHORT -> to.asShortBuffer().put((short[]) array, from, count);
      case CHAR -> to.asCharBuffer().put((char[]) array, from, count);
      case INT -> to.asIntBuffer().put((int[]) array, from, count);
      case LONG -> to.asLongBuffer().put((long[]) array, from, count);
      case FLOAT -> to.asFloatBuffer().put((float[]) array, from, count);
      case DOUBLE -> to.asDoubleBuffer().put((double[]) array, from, count);
    }
    to.position(to.position() + count * bytes);
  }

  void get(ByteBuffer from, Object array, int to, int count) {
    switch (this) {
      case BOOLEAN -> {
        boolean[] flags = (boolean[]) array;
        for (int i = 0, at = from.position(); i < count; i++) {
          flags[to + i] = from.get(at + i) != 0;
        }
      }
      case BYTE -> from.slice().get((byte[]) array, to, count);
      case SHORT -> from.asShortBuffer().get((short[]) array, to, count);
      case CHAR -> from.asCharBuffer().get((char[]) array, to, count);
      case INT -> from.asIntBuffer().get((int[]) array, to, count);
      case LONG -> from.asLongBuffer().get((long[]) array, to, count);
      case FLOAT -> from.asFloatBuffer().get((float[]) array, to, count);
      case DOUBLE -> from.asDoubleBuffer().get((double[]) array, to, count);
    }
    from.position(from.position() + count * bytes);
  }
}
