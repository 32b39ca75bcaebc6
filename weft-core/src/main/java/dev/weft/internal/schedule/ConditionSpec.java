package dev.weft.internal.schedule;

import dev.weft.Params;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A run condition as declared. */
public sealed interface ConditionSpec {
  /** Returns what descriptions and errors call it. */
  String label();

  /** A test with parameters of its own. */
  record Test(String label, Function<Params, BooleanSupplier> bind) implements ConditionSpec {}

  /** The opposite of another condition. */
  record Not(String label, ConditionSpec inner) implements ConditionSpec {}

  /** Both conditions or either; the second is evaluated only when the first does not decide. */
  record Pair(String label, boolean both, ConditionSpec first, ConditionSpec second)
      implements ConditionSpec {}

  /** Returns this condition under another label. */
  default ConditionSpec labelled(String label) {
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
