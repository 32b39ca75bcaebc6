package dev.weft.internal.world;

import dev.weft.Bundle;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The bundle that a prefab makes, in which a later component replaces an earlier one of its type.
 * Only a world knows which classes share a type, so that is settled at the spawn.
 */
public final class Layers implements Bundle {
  private record Removal(Class<?> type) {}

  private final List<Object> parts = new ArrayList<>();
  private boolean onlyTransient;

  /** Adds a component or a bundle on top. */
  public void put(Object part) {
    parts.add(part);
  }

  /** Hides the component of a type that lies below. */
  public void remove(Class<?> type) {
    parts.add(new Removal(type));
  }

  /** Hides every component that is not transient. */
  public void keepOnlyTransient() {
    onlyTransient = true;
  }

  /** Appends the components that show to a set. */
  void flatten(Bundles bundles, Types types, ChangeSet into) {
    Map<ComponentType<?>, @Nullable Object> showing = new LinkedHashMap<>();
    for (Object part : parts) {
      if (part instanceof Removal removal) {
        showing.remove(types.of(removal.type()));
      } else {
        int first = into.size();
        bundles.flatten(part, into);
        for (int at = first; at < into.size(); at++) {
          showing.put(types.ofValue(into.values[at]), into.values[at]);
        }
        into.truncate(first);
      }
    }
    if (onlyTransient) {
      showing.keySet().removeIf(type -> !types.isTransient(type.javaType));
    }
    showing.values().forEach(into::append);
  }
}
