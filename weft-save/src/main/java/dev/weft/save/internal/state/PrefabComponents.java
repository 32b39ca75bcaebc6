package dev.weft.save.internal.state;

import dev.weft.internal.value.Shape;
import dev.weft.save.internal.mapping.Codec;
import dev.weft.save.internal.mapping.FormatTypes;
import dev.weft.save.internal.mapping.MigrationStep;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The components that one prefab of a file writes. A field that it leaves out comes from a
 * migration, or else from the format's default, or else from the prefab that it extends.
 *
 * @param without the names of the inherited types that it drops, as they are written
 */
record PrefabComponents(
    Reading reading, Struct written, List<String> without, @Nullable PrefabComponents parent) {
  /** Stands for a value that is not known yet, such as a parameter that only a spawn will set. */
  static final Object UNKNOWN = new Tree.Constant("$param", "unknown");

  /** Makes those of the values that are known. {@code fill} replaces a tree's parameters. */
  List<Object> values(UnaryOperator<Struct> fill) {
    List<Object> values = new ArrayList<>();
    Struct today = migrated(fill);
    if (today != null) {
      today.forEach(
          (name, node) -> {
            Class<?> type = types().listedType(name);
            Object whole = completed(type, node, fill);
            if (!holdsUnknown(whole)) {
              values.add(reading.mapping().decoder.decode(type, whole));
            }
          });
    }
    return values;
  }

  private FormatTypes types() {
    return reading.mapping().formatTypes;
  }

  /** Returns null if a migration needs a value that is not known. */
  private @Nullable Struct migrated(UnaryOperator<Struct> fill) {
    try {
      return reading.upgrade().apply(fill.apply(written), MigrationStep.Role.ENTITY);
    } catch (TreeError alone) {
      // A migration may have asked for a field that only the parent writes.
      Struct whole = written.copy();
      written.forEach((name, node) -> whole.put(name, withWrittenFields(name)));
      Struct filled = fill.apply(whole);
      return holdsUnknown(filled)
          ? null
          : reading.upgrade().apply(filled, MigrationStep.Role.ENTITY);
    }
  }

  /** A component before any migration, when only the parent's keys can tell what it lacks. */
  private @Nullable Object withWrittenFields(String name) {
    Object inherited =
        parent == null || without.contains(name) ? null : parent.withWrittenFields(name);
    if (!written.has(name)) {
      return inherited;
    }
    if (!(written.get(name) instanceof Struct own)
        || !(inherited instanceof Struct base)
        || !base.names().containsAll(own.names())) {
      return written.get(name);
    }
    Class<?> type = reading.typeIfListed(name).orElse(null);
    Set<String> defaulted = type == null ? Set.of() : types().defaults(type).keySet();
    Struct whole = own.copy();
    base.names().stream()
        .filter(field -> !own.has(field) && !defaulted.contains(field))
        .forEach(field -> whole.put(field, base.get(field)));
    return whole;
  }

  private @Nullable Object completed(
      Class<?> type, @Nullable Object node, UnaryOperator<Struct> fill) {
    Shape shape = types().shapes.of(type);
    boolean lacksFields = parent != null && holdsUnknown(merge(shape, node, UNKNOWN));
    return lacksFields ? merge(shape, node, inherited(type, fill)) : node;
  }

  private @Nullable Object inherited(Class<?> type, UnaryOperator<Struct> fill) {
    if (parent == null
        || without.stream()
            .flatMap(name -> reading.type(name).stream())
            .anyMatch(dropped -> dropped.isAssignableFrom(type))) {
      return null;
    }
    Struct above = parent.migrated(fill);
    if (above == null) {
      return UNKNOWN;
    }
    String name = types().name(type);
    return above.has(name)
        ? parent.completed(type, above.get(name), fill)
        : parent.inherited(type, fill);
  }

  /** Gives a record, and those within it, the fields that they lack. Nothing else is merged. */
  private @Nullable Object merge(Shape shape, @Nullable Object own, @Nullable Object base) {
    Codec codec = types().codec(shape.type());
    if (codec != null) {
      return merge(types().shapes.of(codec.standIn()), own, base);
    }
    return switch (shape.kind()) {
      case STAND_IN -> merge(shape.element(), own, base);
      case SEALED -> mergeVariant(shape, own, base);
      case RECORD, OBJECT -> own instanceof Struct fields ? mergeFields(shape, fields, base) : own;
      default -> own;
    };
  }

  private Struct mergeFields(Shape shape, Struct own, @Nullable Object base) {
    Struct whole = own.copy();
    for (Shape.Member member : shape.members()) {
      String name = member.name();
      boolean inherits =
          UNKNOWN.equals(base) || (base instanceof Struct struct && struct.has(name));
      Object above = base instanceof Struct struct ? struct.get(name) : inherits ? UNKNOWN : null;
      if (own.has(name)) {
        whole.put(name, merge(member.shape(), own.get(name), above));
      } else if (inherits && !types().defaults(shape.type()).containsKey(name)) {
        whole.put(name, above);
      }
    }
    return whole;
  }

  private @Nullable Object mergeVariant(Shape shape, @Nullable Object own, @Nullable Object base) {
    Tree.Tagged mine = tagged(own);
    Tree.Tagged theirs = tagged(base);
    for (Shape variant : shape.variants()) {
      if (mine != null && mine.type().equals(types().name(variant.type()))) {
        boolean alike = theirs != null && theirs.type().equals(mine.type());
        Object above =
            theirs != null && alike ? theirs.value() : UNKNOWN.equals(base) ? base : null;
        return new Tree.Tagged(mine.type(), merge(variant, mine.value(), above));
      }
    }
    return own;
  }

  private static Tree.@Nullable Tagged tagged(@Nullable Object node) {
    boolean fits =
        node instanceof Tree.Tagged || (node instanceof Struct struct && struct.size() == 1);
    return fits ? Tree.tagged(node) : null;
  }

  private static boolean holdsUnknown(@Nullable Object tree) {
    boolean[] found = {false};
    Tree.rewrite(
        tree,
        node -> {
          found[0] |= UNKNOWN.equals(node);
          return node;
        });
    return found[0];
  }
}
