package dev.weft.internal.spi;

import dev.weft.Entity;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** One many-to-many link, with its value itself and not a copy. */
public record StoredLink(Class<?> type, long source, long target, Object value) {
  /** The link between other entities, with another value. {@code copy} is also told its holder. */
  public StoredLink mapped(UnaryOperator<Entity> ends, BiFunction<Object, String, Object> copy) {
    return new StoredLink(
        type,
        ends.apply(Entity.fromLong(source)).toLong(),
        ends.apply(Entity.fromLong(target)).toLong(),
        copy.apply(value, "A link"));
  }
}
