package dev.weft.internal.world;

import dev.weft.Bundle;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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

  /** Adds the components that show to a list. */
  void flatten(Bundles bundles, Types types, List<Object> into) {
    Map<ComponentType<?>, Object> showing = new LinkedHashMap<>();
    for (Object part : parts) {
      if (part instanceof Removal removal) {
        showing.remove(types.of(removal.type()));
      } else {
        List<Object> flat = new ArrayList<>();
        bundles.flatten(part, flat);
        flat.forEach(component -> showing.put(types.ofValue(component), component));
      }
    }
    if (onlyTransient) {
      showing.keySet().removeIf(type -> !types.isTransient(type.javaType));
    }
    into.addAll(showing.values());
  }
}
