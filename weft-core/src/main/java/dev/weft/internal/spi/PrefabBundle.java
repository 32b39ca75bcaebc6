package dev.weft.internal.spi;

import dev.weft.Bundle;
import java.util.List;

/**
 * The bundle that a prefab makes, in which a later component replaces an earlier one of its type.
 * Only a world knows which classes share a type, so that is settled at the spawn.
 *
 * @param parts the components and bundles, and the {@link Removal}s among them, earliest first
 * @param onlyTransient whether every component that is not transient is left out
 */
public record PrefabBundle(List<Object> parts, boolean onlyTransient) implements Bundle {
  /** Leaves out the earlier component of a type. */
  public record Removal(Class<?> type) {}
}
