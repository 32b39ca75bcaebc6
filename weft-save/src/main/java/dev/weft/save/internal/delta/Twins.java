package dev.weft.save.internal.delta;

import dev.weft.Entity;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which entity of a replica stands for which of its source. */
public final class Twins {
  record Pair(Entity source, Entity local) {}

  // Maps and not arrays, since the slots come from outside.
  final Map<Integer, Pair> bySlot = new LinkedHashMap<>();
  private final Map<Entity, Entity> sources = new HashMap<>();

  Twins() {}

  public @Nullable Entity local(Entity source) {
    Pair pair = bySlot.get(source.index());
    return pair != null && pair.source().equals(source) ? pair.local() : null;
  }

  public @Nullable Entity source(Entity local) {
    return sources.get(local);
  }

  void add(Pair pair) {
    bySlot.put(pair.source().index(), pair);
    sources.put(pair.local(), pair.source());
  }

  void remove(Pair pair) {
    bySlot.remove(pair.source().index());
    sources.remove(pair.local());
  }
}
