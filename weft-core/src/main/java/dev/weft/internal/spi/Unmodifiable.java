package dev.weft.internal.spi;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * Stands in for {@code Stream.toList}, which Android lacks below level 34 and D8 does not supply.
 */
public final class Unmodifiable {
  private Unmodifiable() {}

  public static <T> Collector<T, ?, List<T>> list() {
    return Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList);
  }
}
