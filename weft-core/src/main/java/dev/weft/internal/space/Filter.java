package dev.weft.internal.space;

import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.ComponentType;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The components that an entity must have and lack to be in a space. */
public record Filter(Set<ComponentType<?>> with, Set<ComponentType<?>> without) {
  public static final Filter NONE = new Filter(Set.of(), Set.of());

  Filter and(Collection<ComponentType<?>> types, boolean present) {
    Set<ComponentType<?>> more = new HashSet<>(present ? with : without);
    more.addAll(types);
    return present ? new Filter(more, without) : new Filter(with, more);
  }

  /** Every type that it names. */
  public List<ComponentType<?>> types() {
    return Stream.concat(with.stream(), without.stream()).distinct().collect(Unmodifiable.list());
  }
}
