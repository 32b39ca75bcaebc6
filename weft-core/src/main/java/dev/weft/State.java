package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

/**
 * The current value of a state enum, and the way to ask for another.
 *
 * <p>Use it as a system's parameter, outside parallel loops, or from {@link App#state} on the
 * calling thread.
 *
 * @param <S> the enum
 */
public interface State<S extends Enum<S>> {
  /** Returns the current state, which changes only between phases. */
  S get();

  /**
   * Asks for a change at the start of the next frame or, from {@link Phase#FIXED}, before the next
   * step if that comes first. The last request wins, and one for the current state changes nothing.
   */
  void request(S next);

  /** Returns a component that has its entity despawned when {@code state} is left. */
  static Scoped scoped(Enum<?> state) {
    given(state, "state");
    return new Scoped(state.getDeclaringClass().getName() + "." + state.name());
  }

  /**
   * The component that {@link #scoped} makes.
   *
   * @param state the enum's binary name, a dot, and the constant's name
   */
  @Described
  record Scoped(String state) {}
}
