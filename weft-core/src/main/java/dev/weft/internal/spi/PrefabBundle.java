package dev.weft.internal.spi;

import dev.weft.Bundle;
import java.util.ArrayList;
import java.util.List;

/**
 * The bundle that a prefab makes, in which a later component replaces an earlier one of its type.
 * Only a world knows which classes share a type, so that is settled at the spawn.
 */
public final class PrefabBundle implements Bundle {
  /** Hides the component of a type that lies below. */
  public record Removal(Class<?> type) {}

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

  /** The components and bundles, and the {@link Removal}s among them, from the bottom up. */
  public List<Object> parts() {
    return parts;
  }

  public boolean keepsOnlyTransient() {
    return onlyTransient;
  }
}
