package replay;

import java.util.List;
import java.util.Set;

/** The settings of one run. Its name is its seed. */
record Scenario(String name, int entities, int steps, int threads, Set<Option> options) {
  enum Option {
    CHECKED,
    /**
     * Every system runs on every frame, and between most frames only a few entities change, or
     * none.
     */
    STEADY,
    /** Observers are registered, on types that are otherwise plain. */
    OBSERVED,
    /** Entities are spawned with any mix of components, and not from a few kinds. */
    SCATTERED,
    /** Types that the processor saw as plain are registered as sparse or indexed. */
    REREGISTERED,
    /** The release also writes files from this scenario, which every version opens. */
    SAVED
  }

  static final List<Scenario> ALL =
      List.of(
          of("tiny", 20, 300, 1),
          of("tiny-checked", 30, 250, 1, Option.CHECKED, Option.OBSERVED, Option.SCATTERED),
          of("small", 120, 200, 1, Option.OBSERVED),
          of("small-reregistered", 100, 150, 1, Option.REREGISTERED, Option.OBSERVED, Option.SAVED),
          of("small-threads", 150, 100, 2, Option.CHECKED, Option.REREGISTERED),
          of("medium", 700, 80, 1),
          of("medium-scattered", 600, 50, 2, Option.SCATTERED, Option.OBSERVED, Option.SAVED),
          of("medium-checked", 1200, 30, 1, Option.CHECKED),
          of("large", 4000, 30, 1, Option.OBSERVED),
          of("large-threads", 7000, 20, 2),
          of("steady-small", 200, 150, 1, Option.STEADY),
          of("steady-scattered", 1500, 40, 1, Option.STEADY, Option.SCATTERED),
          of("huge", 60000, 2, 2));

  private static Scenario of(String name, int entities, int steps, int threads, Option... options) {
    return new Scenario(name, entities, steps, threads, Set.of(options));
  }

  boolean has(Option option) {
    return options.contains(option);
  }

  /** Adding {@code -Dseed=N} to both sides of a comparison gives other runs. */
  long seed() {
    return name.hashCode() + 1_000_003L * Long.getLong("seed", 0);
  }
}
