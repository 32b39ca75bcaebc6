package dev.weft.net.internal.schema;

import dev.weft.WeftException;
import dev.weft.internal.value.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Describes a shape, so that two peers can tell whether they mean the same by some bits. */
final class ShapeText {
  private final Shape root;
  private final List<Shape> open = new ArrayList<>();

  private ShapeText(Shape root) {
    this.root = root;
  }

  /** Fails with {@code bad-protocol} if values of the shape cannot be sent. */
  static String of(Shape shape) {
    return new ShapeText(shape).describe(shape);
  }

  private String describe(Shape shape) {
    if (open.contains(shape)) {
      return shape.toString();
    }
    open.add(shape);
    String text =
        switch (shape.kind()) {
          case ENUM -> shape + joined(shape.constants(), Enum::name, "{", "}");
          case RECORD, OBJECT ->
              made(shape)
                  + joined(
                      shape.members(),
                      member -> member.name() + ": " + describe(member.shape()),
                      "(",
                      ")");
          case ARRAY, COLLECTION, OPTIONAL -> made(shape) + "<" + describe(shape.element()) + ">";
          case MAP ->
              made(shape) + "<" + describe(shape.key()) + ", " + describe(shape.element()) + ">";
          case SEALED -> shape + joined(shape.variants(), this::describe, "{", "}");
          case STAND_IN -> shape + "<" + describe(shape.element()) + ">";
          case OPEN, OPAQUE -> throw refusal(shape, "whose content Weft cannot know");
          default -> shape.toString();
        };
    open.remove(shape);
    return text;
  }

  private String made(Shape shape) {
    if (!shape.constructible()) {
      throw refusal(shape, "which has no constructor that Weft can use");
    }
    return shape.toString();
  }

  private static <T> String joined(
      List<T> items, Function<T, String> text, String start, String end) {
    return items.stream().map(text).collect(Collectors.joining(", ", start, end));
  }

  private WeftException refusal(Shape shape, String why) {
    return Schema.refusal(
        root + " cannot be sent: it is or holds a " + shape.type().getName() + ", " + why + ".",
        "Use records, enums, sealed types and collections, or send an id in its place.");
  }
}
