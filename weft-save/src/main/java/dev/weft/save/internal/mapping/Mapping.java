package dev.weft.save.internal.mapping;

import dev.weft.internal.value.Shape;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that a format knows of its types and versions. Immutable; any thread may use it. */
public final class Mapping {
  public final int version;
  public final FormatTypes formatTypes;
  public final Encoder encoder;
  public final Decoder decoder;

  private final TrialLoad trialLoad;
  private final SortedMap<Integer, List<MigrationStep>> migrations;

  /** Each migration is listed under the version that it leads to. */
  public Mapping(
      int version, FormatTypes formatTypes, Map<Integer, List<MigrationStep>> migrations) {
    this.version = version;
    this.formatTypes = formatTypes;
    this.migrations = new TreeMap<>(migrations);
    encoder = new Encoder(formatTypes);
    decoder = new Decoder(formatTypes);
    trialLoad = new TrialLoad(formatTypes);
  }

  /** The tree of a component, a resource, an event or a state. */
  public @Nullable Object encode(Class<?> type, @Nullable Object value) {
    try {
      return encodeLoadable(type, value);
    } catch (TreeError error) {
      throw error.in(formatTypes.name(type));
    }
  }

  /** The tree of a value, unless a record's constructor would refuse it in a load. */
  public @Nullable Object encodeLoadable(Class<?> type, @Nullable Object value) {
    Shape shape = formatTypes.shapes.of(type);
    Object tree = encoder.encode(shape, value);
    if (needsTrialLoad(shape)) {
      decoder.decode(shape, tree);
    }
    return tree;
  }

  /** Whether {@link #encodeLoadable} checks more of such a value than the encoder does. */
  public boolean needsTrialLoad(Shape shape) {
    return trialLoad.isNeeded(shape);
  }

  /** The way from a file's version; a JSON file also gives the schema that it states. */
  public Upgrade upgrade(int from, @Nullable Struct stated) {
    if (from > version) {
      throw new TreeError(
          "save-too-new",
          "It is of version " + from + ", and this program knows versions up to " + version + ".",
          "Open it with a newer release of the program.");
    }
    List<MigrationStep> steps = new ArrayList<>();
    migrations.forEach((to, more) -> steps.addAll(to > from ? more : List.of()));
    boolean typed = stated == null || from == version;
    return new Upgrade(
        steps,
        typed ? null : new Typing(Schema.withLibrary(formatTypes), Objects.requireNonNull(stated)));
  }
}
