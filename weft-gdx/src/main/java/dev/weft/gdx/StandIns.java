package dev.weft.gdx;

import dev.weft.internal.value.StandIn;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Collects the stand-ins of libGDX's classes. */
final class StandIns {
  private final Map<Class<?>, StandIn<Object, Object>> byClass = new HashMap<>();

  /** The {@code arguments} are those of the stand-in's class; see {@link #variable}. */
  @SuppressWarnings("unchecked") // A class literal cannot carry the type arguments of T and S.
  <T, S> void add(
      Class<? super T> type,
      Class<? super S> standIn,
      Function<T, S> to,
      Function<S, T> from,
      Type... arguments) {
    // Copies are made by the fields, so none is ever assigned to.
    StandIn<?, ?> made = new StandIn<>(standIn, List.of(arguments), to, from, (one, other) -> {});
    byClass.put(type, (StandIn<Object, Object>) made);
  }

  /** Stands for whatever a declaration gives as a class's type argument. */
  static Type variable(Class<?> type, int at) {
    return type.getTypeParameters()[at];
  }

  static void require(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(problem);
    }
  }

  Map<Class<?>, StandIn<Object, Object>> toMap() {
    return Map.copyOf(byClass);
  }
}
