package dev.weft.net.internal.schema;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.Shape;
import dev.weft.net.internal.wire.BitReader;
import dev.weft.net.internal.wire.BitWriter;
import dev.weft.net.internal.wire.Bits;
import dev.weft.net.internal.wire.Malformed;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;

/** The types of input, or of the events of one direction. Each is sent whole, after its number. */
public final class MessageTypes {
  /** A value that was read, with the listed type that it belongs to. */
  public record Message(Class<?> type, Object value) {
    /** Makes it a component of the listed type, and returns false if a rule refuses it. */
    public boolean insertInto(World world, Entity entity) {
      if (value.getClass() == type) {
        return world.tryInsert(entity, value);
      }
      insert(world, entity, type);
      return true;
    }

    private <T> void insert(World world, Entity entity, Class<T> as) {
      world.insert(entity, as, as.cast(value));
    }
  }

  private final String noun;
  private final List<Shape> shapes;
  private final Set<Class<?>> reliable;
  private final int mostBits;

  /** {@code noun} says in errors what the types are, such as "an input". */
  public MessageTypes(String noun, List<Shape> shapes, Set<Class<?>> reliable, int mostBits) {
    this.noun = noun;
    this.shapes = shapes;
    this.reliable = reliable;
    this.mostBits = mostBits;
  }

  public boolean isEmpty() {
    return shapes.isEmpty();
  }

  public List<Class<?>> types() {
    return shapes.stream().<Class<?>>map(Shape::type).collect(Unmodifiable.list());
  }

  /** The most bits of an event, or of one step's inputs. */
  public int mostBits() {
    return mostBits;
  }

  /** The listed type of a value, or {@code not-in-protocol}. */
  public Class<?> typeOf(Object value) {
    return shapes.get(numberOf(value)).type();
  }

  private int numberOf(Object value) {
    for (int number = 0; number < shapes.size(); number++) {
      if (shapes.get(number).type().isInstance(value)) {
        return number;
      }
    }
    throw unlisted(value.getClass());
  }

  public void requireListed(Class<?> type) {
    if (shapes.stream().noneMatch(shape -> shape.type() == type)) {
      throw unlisted(type);
    }
  }

  private WeftException unlisted(Class<?> type) {
    return Schema.unlisted(type, noun);
  }

  public boolean isReliable(Object value) {
    return reliable.contains(typeOf(value));
  }

  /** Encodes a value, or fails with {@code unsendable-value}. */
  public Bits encode(Object value, LongUnaryOperator handles) {
    int number = numberOf(value);
    BitWriter out = new BitWriter();
    out.number(number);
    new ValueCodec(handles).write(shapes.get(number), value, out);
    requireFits(shapes.get(number).toString(), out.size());
    return out.toBits(null);
  }

  public void requireFits(String subject, int bits) {
    if (bits > mostBits) {
      throw Schema.tooLarge(subject, bits, mostBits);
    }
  }

  /** Decodes a message. A value that its constructor refuses is {@link Malformed} too. */
  public Message decode(Bits bits, LongUnaryOperator handles) {
    BitReader in = bits.reader();
    Shape shape = shapes.get(in.numberBelow(shapes.size()));
    Object value;
    try {
      value = new ValueCodec(handles).readPresent(shape, in);
    } catch (Exception | AssertionError refused) {
      throw new Malformed();
    }
    in.end();
    return new Message(shape.type(), value);
  }

  Stream<String> lines() {
    return shapes.stream()
        .map(
            shape ->
                noun
                    + (reliable.contains(shape.type()) ? ", reliable: " : ": ")
                    + ShapeText.of(shape));
  }
}
