package dev.weft.model;

import dev.weft.Rng;
import dev.weft.behaviour.Parts.Num;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A random sort key for the components that hold a number, with many ties and odd values. */
record Key(List<Double> table) {
  private static final List<Double> VALUES =
      List.of(Double.NaN, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, -0.0, 0.0, -1.5, 2.0);

  static Key pick(Rng rng) {
    return new Key(
        Stream.generate(() -> rng.nextBoolean() ? rng.pick(VALUES) : rng.nextInt(12))
            .map(Number::doubleValue)
            .limit(rng.nextInt(1, 13))
            .toList());
  }

  double of(Object value) {
    return table.get(((Num) value).n() % table.size());
  }

  /** The two zeros tie, and NaN comes last. */
  Comparator<Object> ascending() {
    return Comparator.comparingDouble(value -> of(value) + 0.0);
  }

  /** NaN comes last here too. */
  Comparator<Object> descending() {
    return Comparator.comparingDouble(value -> 0.0 - of(value));
  }
}
