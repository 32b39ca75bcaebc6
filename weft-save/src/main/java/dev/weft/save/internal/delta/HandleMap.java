package dev.weft.save.internal.delta;

import dev.weft.Entity;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which entity of a replica stands for which of its source. */
public final class HandleMap {
  record Pair(Entity source, Entity local) {}

  // Maps and not arrays, since the slots come from outside.
  final Map<Integer, Pair> bySlot = new LinkedHashMap<>();
  private final Map<Entity, Entity> sources = new HashMap<>();

  // The exchange that has been begun, and neither kept nor undone.
  private Collection<Pair> leaving = List.of();
  private Collection<Pair> arriving = List.of();

  HandleMap() {}

  public @Nullable Entity local(Entity source) {
    Pair pair = bySlot.get(source.index());
    return pair != null && pair.source().equals(source) ? pair.local() : null;
  }

  public @Nullable Entity source(Entity local) {
    return sources.get(local);
  }

  /** Replaces some pairs by others. If memory runs out on the way, it can still be undone. */
  void exchange(Collection<Pair> leaving, Collection<Pair> arriving) {
    this.leaving = leaving;
    this.arriving = arriving;
    leaving.forEach(this::remove);
    arriving.forEach(this::add);
  }

  void undoExchange() {
    arriving.forEach(this::remove);
    leaving.forEach(this::add);
    keepExchange();
  }

  void keepExchange() {
    leaving = List.of();
    arriving = List.of();
  }

  private void add(Pair pair) {
    bySlot.put(pair.source().index(), pair);
    sources.put(pair.local(), pair.source());
  }

  void remove(Pair pair) {
    bySlot.remove(pair.source().index());
    sources.remove(pair.local());
  }
}
