package dev.weft.internal.world;

import dev.weft.Bundle;
import dev.weft.WeftException;
import dev.weft.internal.base.ClassMap;
import dev.weft.internal.base.Reflect;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.storage.Types;
import java.lang.invoke.MethodHandle;
import org.jspecify.annotations.Nullable;

/** Takes bundles apart. */
final class Bundles {
  private static final int DEEPEST = 64;

  private final ClassMap<MethodHandle[]> getters = new ClassMap<>();
  private final Types types;

  Bundles(Types types) {
    this.types = types;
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
    if (part instanceof Layers layers) {
      layers.flatten(this, types, into);
      return;
    }
    if (depth == DEEPEST || !part.getClass().isRecord()) {
      throw new WeftException(
          "bad-bundle",
          part.getClass().getName() + " is not a record, or is nested too deeply in bundles.",
          "Make each bundle a record of components, at most " + DEEPEST + " bundles deep.");
    }
    for (MethodHandle getter : gettersOf(part.getClass())) {
      flatten(Reflect.read(getter, part), into, depth + 1);
    }
  }

  private MethodHandle[] gettersOf(Class<?> bundle) {
    MethodHandle[] found = getters.get(bundle);
    if (found == null) {
      found = Reflect.fields(bundle).stream().map(Reflect::getter).toArray(MethodHandle[]::new);
      getters.add(bundle, found);
    }
    return found;
  }
}
