package dev.weft.internal.value;

import dev.weft.Clock;
import dev.weft.Described;
import dev.weft.Rng;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How a class with hidden state converts to and from a value whose structure is plain.
 *
 * <p>As a function, it makes a shallow copy by converting a value there and back.
 *
 * @param arguments those of {@code type}, which may be the converted class's own type variables
 * @param assign gives the first of two instances the state of the second, if the class is mutable
 */
public record StandIn<T, S>(
    Class<?> type,
    List<Type> arguments,
    Function<T, S> to,
    Function<S, T> from,
    BiConsumer<T, T> assign)
    implements UnaryOperator<T> {
  /** All the state of a {@link Clock}. */
  @Described
  record Reading(Clock.Kind kind, double now) {}

  /** A {@link BigDecimal}, in a form that takes linear time to read. */
  @Described
  record Decimal(BigInteger unscaled, int scale) {}

  private static final Map<Class<?>, StandIn<?, ?>> KNOWN = new HashMap<>();

  static {
    add(Rng.class, Rng.State.class, Rng::state, StandIn::rng, (a, b) -> a.restore(b.state()));
    add(Clock.class, Reading.class, StandIn::reading, StandIn::clock, (a, b) -> a.set(b.now()));
    add(BitSet.class, long[].class, BitSet::toLongArray, BitSet::valueOf, StandIn::assign);
    add(UUID.class, String.class, UUID::toString, UUID::fromString);
    add(BigInteger.class, byte[].class, BigInteger::toByteArray, BigInteger::new);
    add(
        BigDecimal.class,
        Decimal.class,
        number -> new Decimal(number.unscaledValue(), number.scale()),
        decimal -> new BigDecimal(decimal.unscaled(), decimal.scale()));
    add(Duration.class, String.class, Duration::toString, Duration::parse);
    add(Instant.class, String.class, Instant::toString, Instant::parse);
    add(
        StringBuilder.class,
        String.class,
        String::new,
        StringBuilder::new,
        (a, b) -> a.delete(0, a.length()).append(b));
    add(
        AtomicInteger.class,
        int.class,
        AtomicInteger::get,
        AtomicInteger::new,
        (a, b) -> a.set(b.get()));
    add(AtomicLong.class, long.class, AtomicLong::get, AtomicLong::new, (a, b) -> a.set(b.get()));
    add(
        AtomicBoolean.class,
        boolean.class,
        AtomicBoolean::get,
        AtomicBoolean::new,
        (a, b) -> a.set(b.get()));
  }

  @SuppressWarnings("unchecked") // Callers give it only values of that class, and their stand-ins.
  static @Nullable StandIn<Object, Object> of(Class<?> type) {
    return (StandIn<Object, Object>) KNOWN.get(type);
  }

  @Override
  public T apply(T value) {
    return from.apply(to.apply(value));
  }

  private static Reading reading(Clock clock) {
    return new Reading(clock.kind(), clock.now());
  }

  private static Clock clock(Reading reading) {
    Clock clock =
        switch (reading.kind()) {
          case REAL -> Clock.real();
          case SIMULATED -> Clock.simulated();
          case MANUAL -> Clock.manual();
        };
    clock.set(reading.now());
    return clock;
  }

  private static Rng rng(Rng.State state) {
    Rng rng = new Rng(state.seed());
    rng.restore(state);
    return rng;
  }

  private static void assign(BitSet to, BitSet from) {
    to.clear();
    to.or(from);
  }

  private static <T, S> void add(
      Class<T> immutable, Class<S> standIn, Function<T, S> to, Function<S, T> from) {
    add(immutable, standIn, to, from, (one, other) -> {});
  }

  private static <T, S> void add(
      Class<T> type,
      Class<S> standIn,
      Function<T, S> to,
      Function<S, T> from,
      BiConsumer<T, T> assign) {
    KNOWN.put(type, new StandIn<>(standIn, List.of(), to, from, assign));
  }
}
