package dev.weft.save.internal.mapping;

import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.Shape;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Describes a format's types as a tree, for JSON files and for the shape check. */
public final class Schema {
  static final String ONE_OF = "oneOf";

  private final FormatTypes formatTypes;
  private final Map<Shape, String> keys = new HashMap<>();
  private final Map<String, Object> definitions = new TreeMap<>();

  private Schema(FormatTypes formatTypes) {
    this.formatTypes = formatTypes;
  }

  /** The definition of each of the user's named types, by name. */
  public static Struct of(FormatTypes formatTypes) {
    return of(formatTypes, type -> !formatTypes.isOfLibrary(type) || formatTypes.isListed(type));
  }

  /** As {@link #of}, with those of a library's types that no field names. */
  static Struct withLibrary(FormatTypes formatTypes) {
    return of(formatTypes, type -> true);
  }

  private static Struct of(FormatTypes formatTypes, Predicate<Class<?>> wanted) {
    Schema schema = new Schema(formatTypes);
    formatTypes.reached().values().stream()
        .filter(wanted)
        .forEach(type -> schema.spell(formatTypes.shapes.of(type)));
    schema
        .definitions
        .keySet()
        .removeIf(name -> name.startsWith("weft.") || name.startsWith("java."));
    return new Struct(
        null,
        schema.definitions.keySet().toArray(new String[0]),
        schema.definitions.values().toArray());
  }

  private String spell(Shape shape) {
    if (formatTypes.codec(shape.type()) != null) {
      return define(shape);
    }
    return switch (shape.kind()) {
      case RECORD, OBJECT, ENUM, SEALED, STAND_IN -> define(shape);
      case ARRAY, COLLECTION -> container(shape) + "<" + spell(shape.element()) + ">";
      case OPTIONAL -> "optional<" + spell(shape.element()) + ">";
      case MAP -> "map<" + spell(shape.key()) + "," + spell(shape.element()) + ">";
      case OPEN -> "any";
      default -> {
        Class<?> plain = PlatformTypeNames.unboxed(shape.type());
        yield PlatformTypeNames.name(plain) + (plain == shape.type() ? "" : "?");
      }
    };
  }

  private static String container(Shape shape) {
    return Set.class.isAssignableFrom(shape.type()) ? "set" : "list";
  }

  // A generic record has one definition for each list of type arguments.
  private String define(Shape shape) {
    String key = keys.get(shape);
    if (key == null) {
      String name = formatTypes.name(shape.type());
      // A library's plain name is kept for the values whose declaration gives no type arguments.
      boolean numbered =
          formatTypes.isOfLibrary(shape.type())
              && !shape.equals(formatTypes.shapes.of(shape.type()));
      key = numbered ? name + "#2" : name;
      for (int number = 2; definitions.containsKey(key); number++) {
        key = name + "#" + number;
      }
      keys.put(shape, key);
      definitions.put(key, key);
      definitions.put(key, definition(shape));
    }
    return key;
  }

  private Object definition(Shape shape) {
    Codec codec = formatTypes.codec(shape.type());
    if (codec != null) {
      return spell(formatTypes.shapes.of(codec.standIn()));
    }
    return switch (shape.kind()) {
      case STAND_IN ->
          formatTypes.hasFieldsOfStandIn(shape)
              ? definition(shape.element())
              : spell(shape.element());
      case ENUM -> shape.constants().stream().map(Enum::name).collect(Unmodifiable.list());
      case SEALED ->
          new Struct()
              .put(ONE_OF, shape.variants().stream().map(this::spell).collect(Unmodifiable.list()));
      default -> {
        Struct fields = new Struct();
        shape.members().forEach(member -> fields.put(member.name(), spell(member.shape())));
        yield fields;
      }
    };
  }

  /** A line for each way in which one schema differs from an earlier one, order aside. */
  public static List<String> changes(Struct before, Struct after) {
    Map<String, String> old = facts(before);
    Map<String, String> now = facts(after);
    Set<String> subjects = new TreeSet<>(old.keySet());
    subjects.addAll(now.keySet());
    List<String> lines = new ArrayList<>();
    for (String subject : subjects) {
      String was = old.get(subject);
      String is = now.get(subject);
      if (was == null) {
        lines.add(subject + " was added (" + is + ")");
      } else if (is == null) {
        lines.add(subject + " was removed (" + was + ")");
      } else if (!was.equals(is)) {
        lines.add(subject + " changed from " + was + " to " + is);
      }
    }
    return lines;
  }

  private static Map<String, String> facts(Struct schema) {
    Map<String, String> facts = new HashMap<>();
    schema.forEach(
        (type, definition) -> {
          if (definition instanceof List<?> constants) {
            facts.put(type, "enum");
            constants.forEach(constant -> facts.put(type + "." + constant, "constant"));
          } else if (!(definition instanceof Struct struct)) {
            facts.put(type, "saved as " + Scalars.asString(definition));
          } else if (struct.get(ONE_OF) instanceof List<?> variants) {
            facts.put(type, "sealed type");
            variants.forEach(variant -> facts.put(type + ": " + variant, "subtype"));
          } else {
            facts.put(type, "record");
            struct.forEach((field, held) -> facts.put(type + "." + field, Scalars.asString(held)));
          }
        });
    return facts;
  }
}
