package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.schedule.ConditionSpec;
import dev.weft.internal.schedule.ConditionSpec.Kind;
import dev.weft.internal.schedule.PhaseKey;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a system or group runs; see {@link SystemDef#runIf}. A condition only reads.
 *
 * <p>One that stands behind a false condition is not evaluated, like a skipped system: it misses
 * the events of that time, but no change.
 *
 * <p>It is immutable, and safe on any thread and in any number of places.
 */
public final class Condition {
  final ConditionSpec spec;

  private Condition(ConditionSpec spec) {
    this.spec = spec;
  }

  /** Returns a condition that takes its parameters as a system does, once for each use of it. */
  public static Condition of(String label, Function<Params, BooleanSupplier> bind) {
    return new Condition(
        new ConditionSpec(Systems.checkName(label), Kind.TEST, given(bind, "bind"), List.of()));
  }

  /** Holds while {@code state} is current. */
  public static <S extends Enum<S>> Condition inState(S state) {
    given(state, "state");
    return of(
        "inState(" + PhaseKey.label(state) + ")",
        params -> {
          State<S> current = params.state(state.getDeclaringClass());
          return () -> current.get().equals(state);
        });
  }

  /** Holds while the resource exists and passes {@code test}. */
  public static <R> Condition resource(Class<R> type, Predicate<? super R> test) {
    given(type, "type");
    given(test, "test");
    return ofResource("resource", type, res -> test.test(res.get()));
  }

  /** Holds while the resource exists. */
  public static Condition resourceExists(Class<?> type) {
    given(type, "type");
    return ofResource("resourceExists", type, res -> true);
  }

  /** Holds if the resource exists and has changed since this was last evaluated. */
  public static Condition resourceChanged(Class<?> type) {
    given(type, "type");
    return ofResource("resourceChanged", type, Res::changed);
  }

  /** Holds if an event has arrived since this was last evaluated. The system still gets it. */
  public static Condition onEvent(Class<?> type) {
    given(type, "type");
    return of(
        "onEvent(" + type.getSimpleName() + ")",
        params -> {
          EventReader<?> reader = params.reader(type);
          return () -> {
            boolean any = !reader.isEmpty();
            reader.read();
            return any;
          };
        });
  }

  /** Holds when {@code condition} does not. */
  public static Condition not(Condition condition) {
    return combined("not " + given(condition, "condition"), Kind.NOT, condition.spec);
  }

  /** Holds when both do; {@code other} is evaluated only if this holds. */
  public Condition and(Condition other) {
    return combined("(" + this + " and " + given(other, "other") + ")", Kind.AND, spec, other.spec);
  }

  /** Holds when either does; {@code other} is evaluated only if this does not hold. */
  public Condition or(Condition other) {
    return combined("(" + this + " or " + given(other, "other") + ")", Kind.OR, spec, other.spec);
  }

  /** Returns this condition under the label that descriptions and errors will show. */
  public Condition labelled(String label) {
    return new Condition(
        new ConditionSpec(Systems.checkName(label), spec.kind(), spec.bind(), spec.parts()));
  }

  private static Condition combined(String label, Kind kind, ConditionSpec... parts) {
    return new Condition(new ConditionSpec(label, kind, null, List.of(parts)));
  }

  private static <R> Condition ofResource(String verb, Class<R> type, Predicate<Res<R>> test) {
    return of(
        verb + "(" + type.getSimpleName() + ")",
        params -> {
          Supplier<@Nullable Res<R>> optional = params.optionalRes(type);
          return () -> {
            Res<R> res = optional.get();
            return res != null && test.test(res);
          };
        });
  }

  /** Returns its label. */
  @Override
  public String toString() {
    return spec.label();
  }
}
