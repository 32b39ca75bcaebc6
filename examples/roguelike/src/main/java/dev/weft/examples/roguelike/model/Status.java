package dev.weft.examples.roguelike.model;

import dev.weft.examples.roguelike.model.Conditions.Asleep;
import dev.weft.examples.roguelike.model.Conditions.Blind;
import dev.weft.examples.roguelike.model.Conditions.Confused;
import dev.weft.examples.roguelike.model.Conditions.Hasted;
import dev.weft.examples.roguelike.model.Conditions.Paralysed;
import dev.weft.examples.roguelike.model.Conditions.Poisoned;
import dev.weft.examples.roguelike.model.Conditions.Timed;
import java.util.Locale;
import java.util.function.IntFunction;

/** A passing condition, and the component that stands for it. */
public enum Status {
  CONFUSED(Confused.class, Confused::new),
  BLIND(Blind.class, Blind::new),
  PARALYSED(Paralysed.class, Paralysed::new),
  HASTED(Hasted.class, Hasted::new),
  ASLEEP(Asleep.class, Asleep::new),
  POISONED(Poisoned.class, Poisoned::new);

  public final Class<? extends Timed> type;

  @SuppressWarnings("ImmutableEnumChecker") // A constructor has no state.
  private final IntFunction<Timed> constructor;

  Status(Class<? extends Timed> type, IntFunction<Timed> constructor) {
    this.type = type;
    this.constructor = constructor;
  }

  /** Returns the component for so many turns of it. */
  public Timed lasting(int turns) {
    return constructor.apply(turns);
  }

  /** Returns the word for it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
