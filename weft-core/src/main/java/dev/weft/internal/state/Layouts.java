package dev.weft.internal.state;

import dev.weft.internal.storage.Entities;
import dev.weft.internal.storage.Store;
import org.jspecify.annotations.Nullable;

/**
 * Names the layout that a world has now: its slots, handles, links and added marks. Two things that
 * carry the same name have the same layout, so neither need be copied to the other.
 */
final class Layouts {
  private record Moment(
      long version, long abandoned, int issued, int free, long stampOffset, int transients) {}

  private final Store store;
  private @Nullable Moment namedAt;
  private Object name = new Object();

  Layouts(Store store) {
    this.store = store;
  }

  Object current() {
    Moment now = now();
    if (!now.equals(namedAt)) {
      name = new Object();
      namedAt = now;
    }
    return name;
  }

  /** Notes that the world has just been given a layout of this name. */
  void assume(Object layout) {
    name = layout;
    namedAt = now();
  }

  private Moment now() {
    Entities entities = store.entities;
    return new Moment(
        store.structure.value + store.linking.value,
        entities.abandoned,
        entities.issued,
        entities.free,
        store.ticks.capture().offset(),
        store.types.transientCount());
  }
}
