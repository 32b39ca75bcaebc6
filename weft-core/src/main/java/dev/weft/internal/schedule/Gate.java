package dev.weft.internal.schedule;

import dev.weft.Params;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A run condition as declared. */
public sealed interface Gate {
  /** Returns what descriptions and errors call it. */
  String label();

  /** A test with parameters of its own. */
  record Test(String label, Function<Params, BooleanSupplier> bind) implements Gate {}

  /** The opposite of another gate. */
  record Not(String label, Gate inner) implements Gate {}

  /** Both gates or either; the second is evaluated only when the first does not decide. */
  record Pair(String label, boolean both, Gate first, Gate second) implements Gate {}

  /** Returns this gate under another label. */
  default Gate labelled(String label) {
    if (this instanceof Test test) {
      return new Test(label, test.bind());
    }
    if (this instanceof Not not) {
      return new Not(label, not.inner());
    }
    Pair pair = (Pair) this;
    return new Pair(label, pair.both(), pair.first(), pair.second());
  }
}
