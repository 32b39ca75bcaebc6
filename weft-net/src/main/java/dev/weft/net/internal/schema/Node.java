package dev.weft.net.internal.schema;

import dev.weft.internal.spi.Lane;
import dev.weft.internal.value.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A component, or a field inside one, and where it lies among the component's {@link Fields}. A
 * record is taken apart, so that each of its fields can change alone.
 */
final class Node {
  enum Kind {
    /** A primitive, an enum or an entity: one field or, with 64 bits, two. */
    SCALAR,
    /** A record or a plain object. Unless it is the component, its field says that it is there. */
    GROUP,
    /** Anything else, as one string of bits. */
    WHOLE
  }

  /** Its name, dotted for a nested field, and empty for the component itself. */
  final String path;

  final Shape shape;
  final Kind kind;
  final int field;
  final int width;
  final @Nullable Quantiser quantiser;
  final List<Node> children = new ArrayList<>();

  Node(String path, Shape shape, Kind kind, int field, @Nullable Quantiser quantiser) {
    this.path = path;
    this.shape = shape;
    this.kind = kind;
    this.field = field;
    this.quantiser = quantiser;
    width =
        quantiser != null
            ? quantiser.width()
            : kind == Kind.GROUP ? 1 : kind == Kind.SCALAR ? ValueCodec.width(shape) : 0;
  }

  static boolean isReal(Shape shape) {
    return shape.type() == float.class || shape.type() == double.class;
  }

  /** Stores a scalar, or whether a group is there, from what {@link Lane#bits} gives. */
  void store(long bits, Fields into) {
    if (quantiser != null) {
      boolean single = shape.kind() == Shape.Kind.FLOAT;
      into.numbers[field] =
          quantiser.encode(
              single ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits));
    } else if (width > Integer.SIZE) {
      into.numbers[field] = (int) bits;
      into.numbers[field + 1] = (int) (bits >>> Integer.SIZE);
    } else {
      into.numbers[field] = (int) bits & (-1 >>> -width);
    }
  }

  long bits(Fields from) {
    long low = Integer.toUnsignedLong(from.numbers[field]);
    return width > Integer.SIZE ? (long) from.numbers[field + 1] << Integer.SIZE | low : low;
  }

  double real(Fields from) {
    if (quantiser != null) {
      return quantiser.decode(from.numbers[field]);
    }
    return width > Integer.SIZE
        ? Double.longBitsToDouble(bits(from))
        : Float.intBitsToFloat(from.numbers[field]);
  }
}
