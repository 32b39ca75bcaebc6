package dev.weft.model;

import java.util.List;
import java.util.stream.IntStream;

/** A component that goes by identity. There are few, so entities often share one. */
final class Body {
  private static final List<Body> ALL = IntStream.range(0, 12).mapToObj(Body::new).toList();

  private final int n;

  private Body(int n) {
    this.n = n;
  }

  static Body of(int n) {
    return ALL.get(n % ALL.size());
  }

  @Override
  public String toString() {
    return "Body " + n;
  }
}
