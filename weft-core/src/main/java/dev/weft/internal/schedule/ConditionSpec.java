package dev.weft.internal.schedule;

import dev.weft.Params;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A run condition as declared.
 *
 * @param label what descriptions and errors call it
 * @param bind null for all but a test
 * @param parts the conditions that it combines; a later one runs only if the earlier do not decide
 */
public record ConditionSpec(
    String label,
    Kind kind,
    @Nullable Function<Params, BooleanSupplier> bind,
    List<ConditionSpec> parts) {
  /** How a condition is decided. */
  public enum Kind {
    TEST,
    NOT,
    AND,
    OR
  }
}
