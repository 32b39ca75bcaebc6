package dev.weft;

import static dev.weft.internal.spi.Arguments.allGiven;
import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.spi.Nearest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Prefabs by name. As a resource it is transient, since recipes are code.
 *
 * <p>Any number of threads may read a catalog while none adds to it.
 */
@Transient
@ConcurrentReads
public final class Catalog {
  private final Map<String, Prefab> prefabs = new LinkedHashMap<>();

  /** Creates an empty catalog. */
  public Catalog() {}

  /** Adds prefabs and returns this. If a name is taken it adds none: {@code duplicate-prefab}. */
  public Catalog add(Prefab... added) {
    allGiven(added, "added");
    Map<String, Prefab> checked = new LinkedHashMap<>();
    for (Prefab prefab : added) {
      if (contains(prefab.name()) || checked.put(prefab.name(), prefab) != null) {
        throw new WeftException(
            "duplicate-prefab",
            "The catalog would have two prefabs named \"" + prefab.name() + "\".",
            "Give one of them another name, with extend.");
      }
    }
    prefabs.putAll(checked);
    return this;
  }

  /** Returns the names, in the order added. */
  public List<String> names() {
    return List.copyOf(prefabs.keySet());
  }

  /** Tells whether a prefab has this name. */
  public boolean contains(String name) {
    return prefabs.containsKey(given(name, "name"));
  }

  /** Returns a prefab, or fails with {@code unknown-prefab} and the nearest names. */
  public Prefab get(String name) {
    given(name, "name");
    Prefab prefab = prefabs.get(name);
    if (prefab == null) {
      throw new WeftException(
          "unknown-prefab",
          "The catalog has no prefab named \"" + name + "\".",
          Nearest.hint(name, prefabs.keySet()) + "Catalog.names() lists them all.");
    }
    return prefab;
  }

  /** Spawns a prefab by name, with components that replace or add to its own. */
  public Entity spawn(World world, String name, Object... overrides) {
    return given(world, "world").spawn(get(name), overrides);
  }

  /** Queues the spawn of a prefab by name, with components that replace or add to its own. */
  public Entity spawn(Commands commands, String name, Object... overrides) {
    return given(commands, "commands").spawn(get(name), overrides);
  }
}
