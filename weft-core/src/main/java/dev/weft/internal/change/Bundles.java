package dev.weft.internal.change;

import dev.weft.Bundle;
import dev.weft.WeftException;
import dev.weft.internal.base.ClassMap;
import dev.weft.internal.spi.PrefabBundle;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.Types;
import dev.weft.internal.value.Descriptor;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes bundles apart. */
public final class Bundles {
  private static final int DEEPEST = 64;

  private final ClassMap<Descriptor> descriptors = new ClassMap<>();
  private final Types types;

  public Bundles(Types types) {
    this.types = types;
  }

  /** Has a set insert a component or a bundle, whole or not at all. */
  void insert(@Nullable Object part, ChangeSet into) {
    int first = into.size();
    try {
      flatten(part, into);
      into.findTypes(first, types);
    } catch (Throwable refused) {
      into.truncate(first);
      throw refused;
    }
  }

  /** Appends a component to a set, or every component of a bundle. */
  void flatten(@Nullable Object part, ChangeSet into) {
    flatten(part, into, 0);
  }

  private void flatten(@Nullable Object part, ChangeSet into, int depth) {
    if (part == null) {
      throw Refusals.nullComponent(depth == 0 ? "a component" : "a component in a bundle");
    }
    if (!(part instanceof Bundle)) {
      into.append(part);
      return;
    }
    if (part instanceof PrefabBundle prefab) {
      flattenPrefab(prefab, into);
      return;
    }
    Descriptor descriptor = descriptors.get(part.getClass());
    if (descriptor == null) {
      descriptor = Descriptor.of(part.getClass());
      descriptors.add(part.getClass(), descriptor);
    }
    if (depth == DEEPEST || !descriptor.isRecord()) {
      throw new WeftException(
          "bad-bundle",
          part.getClass().getName() + " is not a record, or is nested too deeply in bundles.",
          "Make each bundle a record of components, at most "
              + DEEPEST
              + " bundles deep. A Kotlin data class needs @Described.");
    }
    for (int i = 0; i < descriptor.fields().size(); i++) {
      flatten(descriptor.fields().get(i).get(part), into, depth + 1);
    }
  }

  private void flattenPrefab(PrefabBundle prefab, ChangeSet into) {
    Map<ComponentType<?>, @Nullable Object> showing = new LinkedHashMap<>();
    for (Object part : prefab.parts()) {
      if (part instanceof PrefabBundle.Removal removal) {
        showing.remove(types.of(removal.type()));
      } else {
        int first = into.size();
        flatten(part, into);
        for (int at = first; at < into.size(); at++) {
          showing.put(types.ofValue(into.values[at]), into.values[at]);
        }
        into.truncate(first);
      }
    }
    if (prefab.onlyTransient()) {
      showing.keySet().removeIf(type -> !types.isTransient(type.javaType));
    }
    showing.values().forEach(into::append);
  }
}
