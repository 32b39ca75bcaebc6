package dev.weft.net.internal.schema;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.Lane;
import dev.weft.internal.value.Shape;
import dev.weft.net.internal.wire.BitReader;
import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.Malformed;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes a whole value of any shape that can be sent, with no names, and reads it back. */
final class ValueCodec {
  /** How deeply values may nest. */
  static final int DEEPEST = 32;

  private final LongUnaryOperator handles;
  private int depth;

  /** {@code handles} translates each reference to an entity. */
  ValueCodec(LongUnaryOperator handles) {
    this.handles = handles;
  }

  /** The bits of a value of fixed size, or 0 for another shape. */
  static int width(Shape shape) {
    return switch (shape.kind()) {
      case BOOLEAN -> 1;
      case BYTE -> Byte.SIZE;
      case SHORT, CHAR -> Short.SIZE;
      case INT, FLOAT -> Integer.SIZE;
      case LONG, DOUBLE, ENTITY -> Long.SIZE;
      case ENUM ->
          Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(shape.constants().size()));
      default -> 0;
    };
  }

  /** Whether null needs a bit of its own. For an enum or an entity, 0 stands for it. */
  static boolean hasNullBit(Shape shape) {
    return shape.nullable() && shape.kind() != Shape.Kind.ENUM && shape.kind() != Shape.Kind.ENTITY;
  }

  void write(Shape shape, @Nullable Object value, BitWriter out) {
    if (hasNullBit(shape)) {
      out.flag(value != null);
    }
    int width = width(shape);
    if (width > 0 && (value != null || !hasNullBit(shape))) {
      long bits = Lane.bits(value);
      boolean refers = value instanceof Entity;
      out.write(refers ? handles.applyAsLong(bits) : bits & (-1L >>> -width), width);
    } else if (value != null) {
      if (++depth > DEEPEST) {
        throw unsendable(shape, "nests more than " + DEEPEST + " deep, or contains itself");
      }
      writeParts(shape, value, out);
      depth--;
    }
  }

  private void writeParts(Shape shape, Object value, BitWriter out) {
    switch (shape.kind()) {
      case STRING -> {
        byte[] bytes = ((String) value).getBytes(StandardCharsets.UTF_8);
        out.number(bytes.length);
        for (byte next : bytes) {
          out.write(next & 0xFF, Byte.SIZE);
        }
      }
      case RECORD, OBJECT -> {
        requireExact(shape, value);
        shape.members().forEach(member -> write(member.shape(), member.get(value), out));
      }
      case MAP -> {
        out.number(((Map<?, ?>) value).size());
        ((Map<?, ?>) value)
            .forEach(
                (key, item) -> {
                  write(shape.key(), key, out);
                  write(shape.element(), item, out);
                });
      }
      case SEALED -> {
        Shape variant = shape.variantOf(value);
        out.number(shape.variants().indexOf(variant));
        write(variant, value, out);
      }
      case STAND_IN -> write(shape.element(), shape.toStandIn(value), out);
      default -> {
        Collection<?> items = shape.elements(value);
        out.number(items.size());
        items.forEach(item -> write(shape.element(), item, out));
      }
    }
  }

  static void requireExact(Shape shape, Object value) {
    if (value.getClass() != shape.type()) {
      throw unsendable(
          shape,
          "is a "
              + value.getClass().getName()
              + ", whose further fields the other side does not know");
    }
  }

  private static WeftException unsendable(Shape shape, String problem) {
    return new WeftException(
        "unsendable-value",
        "A " + shape + " cannot be sent: it " + problem + ".",
        "Send plain data, with a sealed type where there are several kinds.");
  }

  /** What users' constructors throw comes through. */
  @Nullable Object read(Shape shape, BitReader in) {
    if (hasNullBit(shape) && !in.flag()) {
      return null;
    }
    int width = width(shape);
    if (width > 0) {
      return scalar(shape, in.read(width));
    }
    Malformed.unless(++depth <= DEEPEST);
    Object value = readParts(shape, in);
    depth--;
    return value;
  }

  Object readPresent(Shape shape, BitReader in) {
    Object value = read(shape, in);
    if (value == null) {
      throw new Malformed();
    }
    return value;
  }

  /** The inverse of {@link Lane#bits(Object)}. */
  @Nullable Object scalar(Shape shape, long bits) {
    return switch (shape.kind()) {
      case BOOLEAN -> bits != 0;
      case BYTE -> (byte) bits;
      case SHORT -> (short) bits;
      case CHAR -> (char) bits;
      case INT -> (int) bits;
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      case ENTITY -> bits == Handles.NONE ? null : reference(bits);
      case ENUM -> {
        Malformed.unless(bits <= shape.constants().size());
        yield bits == 0 ? null : shape.constants().get((int) bits - 1);
      }
      default -> bits;
    };
  }

  Entity reference(long handle) {
    return Entity.fromLong(handles.applyAsLong(handle));
  }

  private Object readParts(Shape shape, BitReader in) {
    return switch (shape.kind()) {
      case STRING -> {
        byte[] bytes = new byte[in.count()];
        for (int i = 0; i < bytes.length; i++) {
          bytes[i] = (byte) in.read(Byte.SIZE);
        }
        yield new String(bytes, StandardCharsets.UTF_8);
      }
      case RECORD, OBJECT -> {
        @Nullable Object[] fields = new Object[shape.members().size()];
        for (int i = 0; i < fields.length; i++) {
          fields[i] = read(shape.members().get(i).shape(), in);
        }
        yield shape.construct(fields);
      }
      case SEALED -> readPresent(shape.variants().get(in.numberBelow(shape.variants().size())), in);
      case STAND_IN -> shape.fromStandIn(readPresent(shape.element(), in));
      default -> readContainer(shape, in);
    };
  }

  private Object readContainer(Shape shape, BitReader in) {
    boolean isMap = shape.kind() == Shape.Kind.MAP;
    List<@Nullable Object> keys = new ArrayList<>();
    List<@Nullable Object> items = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      if (isMap) {
        keys.add(read(shape.key(), in));
      }
      items.add(read(shape.element(), in));
    }
    return isMap ? shape.collect(keys, items) : shape.collect(items);
  }
}
