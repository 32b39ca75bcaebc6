package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/**
 * Seeded random numbers that are the same on every JVM. The algorithm is SplitMix64, which is not
 * for secrets.
 *
 * <p>The methods that draw ({@code next…}, {@link #chance}, {@link #pick}, {@link #shuffle}) change
 * the generator, so one thread may use them at a time. Any number of threads may at once find a
 * stream or call the {@code …For} methods, which change nothing.
 */
@ConcurrentReads
public final class Rng {
  private static final long GAMMA = 0x9e3779b97f4a7c15L;
  private static final long GAMEPLAY_SALT = 1;
  private static final long COSMETIC_SALT = 2;

  private final Map<String, Rng> streams = new ConcurrentHashMap<>();
  private final Map<String, Rng> cosmetic = new ConcurrentHashMap<>();
  private long seed;
  private long draws;

  /**
   * All that a generator remembers, as an immutable value. Streams that were never drawn from are
   * left out, since they follow from the seed.
   *
   * @param seed the seed
   * @param draws how many 64-bit numbers were drawn
   * @param streams the named streams, in the order of their names
   * @param cosmetic the cosmetic streams, in the order of their names
   */
  @Described
  public record State(
      long seed, long draws, Map<String, State> streams, Map<String, State> cosmetic) {
    /** Copies the maps. */
    public State {
      streams = Collections.unmodifiableMap(new TreeMap<>(streams));
      cosmetic = Collections.unmodifiableMap(new TreeMap<>(cosmetic));
    }
  }

  /**
   * Makes a generator.
   *
   * @param seed any number; equal seeds give equal draws
   */
  public Rng(long seed) {
    this.seed = seed;
  }

  /**
   * Finds a named stream. Its numbers depend on this generator's seed and the name alone, so
   * drawing from one stream never shifts another.
   *
   * @param name any text
   * @return the same generator each time, which goes on where it left off
   */
  public Rng stream(String name) {
    return child(streams, given(name, "name"), GAMEPLAY_SALT);
  }

  /**
   * Finds a named stream for looks and sounds. It is saved, but left out of the state hash.
   *
   * @param name any text; it is unrelated to the {@link #stream} of that name
   * @return the same generator each time
   */
  public Rng cosmetic(String name) {
    return child(cosmetic, given(name, "name"), COSMETIC_SALT);
  }

  /**
   * Draws 64 bits.
   *
   * @return any long
   */
  public long nextLong() {
    return mix(seed + ++draws * GAMMA);
  }

  /**
   * Draws an int below a bound.
   *
   * @param bound at least 1
   * @return a number in [0, bound), each equally likely
   */
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  /**
   * Draws an int in a range.
   *
   * @param origin the least result
   * @param bound above the greatest result
   * @return a number in [origin, bound), each equally likely
   */
  public int nextInt(int origin, int bound) {
    if (origin >= bound) {
      throw badRange(origin, bound);
    }
    long span = (long) bound - origin;
    while (true) {
      long bits = nextLong() >>> 1;
      long offset = bits % span;
      // The last, partial run of span values would favour the small results.
      if (bits - offset <= Long.MAX_VALUE - span + 1) {
        return (int) (origin + offset);
      }
    }
  }

  /**
   * Draws a float.
   *
   * @return a number in [0, 1)
   */
  public float nextFloat() {
    return toFloat(nextLong());
  }

  /**
   * Draws a float in a finite range.
   *
   * @param origin the least result
   * @param bound above the greatest result
   * @return a number in [origin, bound)
   */
  public float nextFloat(float origin, float bound) {
    if (origin >= bound || !Float.isFinite(bound - origin)) {
      throw badRange(origin, bound);
    }
    return Math.min(origin + nextFloat() * (bound - origin), Math.nextDown(bound));
  }

  /**
   * Draws a double.
   *
   * @return a number in [0, 1)
   */
  public double nextDouble() {
    return toDouble(nextLong());
  }

  /**
   * Draws a double in a finite range.
   *
   * @param origin the least result
   * @param bound above the greatest result
   * @return a number in [origin, bound)
   */
  public double nextDouble(double origin, double bound) {
    if (origin >= bound || !Double.isFinite(bound - origin)) {
      throw badRange(origin, bound);
    }
    return Math.min(origin + nextDouble() * (bound - origin), Math.nextDown(bound));
  }

  /**
   * Draws from the normal distribution.
   *
   * @return a number with mean 0 and standard deviation 1
   */
  public double nextGaussian() {
    return toGaussian(nextLong(), nextLong());
  }

  /**
   * Tosses a coin.
   *
   * @return true half of the time
   */
  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  /**
   * Tosses a weighted coin.
   *
   * @param probability 0 or less for never, 1 or more for always
   * @return true with that probability
   */
  public boolean chance(double probability) {
    return nextDouble() < probability;
  }

  /**
   * Draws an element.
   *
   * @param <T> the element type
   * @param choices at least one
   * @return one of them, each equally likely
   */
  public <T> T pick(List<? extends T> choices) {
    given(choices, "choices");
    if (choices.isEmpty()) {
      throw new WeftException(
          "bad-range", "Rng cannot pick from an empty list.", "Test isEmpty() first.");
    }
    return choices.get(nextInt(choices.size()));
  }

  /**
   * Puts a list in a random order.
   *
   * @param list a list that can be changed
   */
  public void shuffle(List<?> list) {
    given(list, "list");
    for (int i = list.size() - 1; i > 0; i--) {
      Collections.swap(list, i, nextInt(i + 1));
    }
  }

  /**
   * Gives 64 bits that depend on the seed and the arguments alone, and draws nothing. It suits a
   * split loop, where the order of draws would depend on the threads.
   *
   * @param key what the number is for, such as an entity's {@code long} form or a tile
   * @param salt what tells one use of a key from the next, such as the tick
   * @return any long
   */
  public long longFor(long key, long salt) {
    return mix(mix(mix(~seed) + key * GAMMA) + salt * GAMMA);
  }

  /**
   * Gives an entity's own 64 bits, and draws nothing.
   *
   * @param entity what the number is for
   * @param salt what tells one use from the next, such as the tick
   * @return any long
   */
  public long longFor(Entity entity, long salt) {
    return longFor(given(entity, "entity").toLong(), salt);
  }

  /**
   * Gives a key's own float, and draws nothing.
   *
   * @param key what the number is for, such as an entity's {@code long} form or a tile
   * @param salt what tells one use from the next, such as the tick
   * @return a number in [0, 1)
   */
  public float floatFor(long key, long salt) {
    return toFloat(longFor(key, salt));
  }

  /**
   * Gives an entity's own float, and draws nothing.
   *
   * @param entity what the number is for
   * @param salt what tells one use from the next, such as the tick
   * @return a number in [0, 1)
   */
  public float floatFor(Entity entity, long salt) {
    return floatFor(given(entity, "entity").toLong(), salt);
  }

  /**
   * Gives a key's own int, and draws nothing.
   *
   * @param key what the number is for, such as an entity's {@code long} form or a tile
   * @param salt what tells one use from the next, such as the tick
   * @param bound at least 1
   * @return a number in [0, bound)
   */
  public int intFor(long key, long salt, int bound) {
    if (bound <= 0) {
      throw badRange(0, bound);
    }
    return (int) ((longFor(key, salt) >>> 1) % bound);
  }

  /**
   * Gives an entity's own int, and draws nothing.
   *
   * @param entity what the number is for
   * @param salt what tells one use from the next, such as the tick
   * @param bound at least 1
   * @return a number in [0, bound)
   */
  public int intFor(Entity entity, long salt, int bound) {
    return intFor(given(entity, "entity").toLong(), salt, bound);
  }

  /**
   * Gives a key's own double, and draws nothing.
   *
   * @param key what it is for, such as an entity's {@code long} form or a tile
   * @param salt what tells one use from the next, such as the tick
   * @return a number in [0, 1)
   */
  public double doubleFor(long key, long salt) {
    return toDouble(longFor(key, salt));
  }

  /**
   * Gives an entity's own double, and draws nothing.
   *
   * @param entity what it is for
   * @param salt what tells one use from the next, such as the tick
   * @return a number in [0, 1)
   */
  public double doubleFor(Entity entity, long salt) {
    return doubleFor(given(entity, "entity").toLong(), salt);
  }

  /**
   * Gives a key's own number from the normal distribution, and draws nothing.
   *
   * @param key what it is for, such as an entity's {@code long} form or a tile
   * @param salt what tells one use from the next, such as the tick
   * @return a number with mean 0 and standard deviation 1
   */
  public double gaussianFor(long key, long salt) {
    long bits = longFor(key, salt);
    return toGaussian(bits, mix(bits + GAMMA));
  }

  /**
   * Gives an entity's own number from the normal distribution, and draws nothing.
   *
   * @param entity what it is for
   * @param salt what tells one use from the next, such as the tick
   * @return a number with mean 0 and standard deviation 1
   */
  public double gaussianFor(Entity entity, long salt) {
    return gaussianFor(given(entity, "entity").toLong(), salt);
  }

  /**
   * Gives a key's own generator, for when one number is not enough, and draws nothing.
   *
   * @param key what it is for, such as an entity's {@code long} form or a tile
   * @param salt what tells one use from the next, such as the tick
   * @return a new generator, the same for the same arguments
   */
  public Rng generatorFor(long key, long salt) {
    return new Rng(longFor(key, salt));
  }

  /**
   * Gives an entity's own generator, for when one number is not enough, and draws nothing.
   *
   * @param entity what it is for
   * @param salt what tells one use from the next, such as the tick
   * @return a new generator, the same for the same arguments
   */
  public Rng generatorFor(Entity entity, long salt) {
    return generatorFor(given(entity, "entity").toLong(), salt);
  }

  /**
   * Shows this generator as the JDK's interface, for libraries that take one. Its {@code nextLong}
   * is this one's. The JDK derives the other methods, and may do that otherwise in another release.
   * On Android it needs API level 35.
   *
   * @return a view, whose draws are this generator's
   */
  public RandomGenerator asRandomGenerator() {
    return this::nextLong;
  }

  /**
   * Captures this generator and all its streams.
   *
   * @return a value for {@link #restore}
   */
  public State state() {
    return new State(seed, draws, capture(streams), capture(cosmetic));
  }

  /**
   * Goes back to a captured state. Streams that were found before stay valid, and go back too.
   *
   * @param state what {@link #state} gave, here or on another generator
   */
  public void restore(State state) {
    given(state, "state");
    seed = state.seed();
    draws = state.draws();
    restoreStreams(streams, state.streams(), GAMEPLAY_SALT);
    restoreStreams(cosmetic, state.cosmetic(), COSMETIC_SALT);
  }

  private void restoreStreams(Map<String, Rng> children, Map<String, State> states, long salt) {
    children.forEach(
        (name, child) -> {
          if (!states.containsKey(name)) {
            child.restore(new State(seedFor(name, salt), 0, Map.of(), Map.of()));
          }
        });
    states.forEach((name, state) -> child(children, name, salt).restore(state));
  }

  private static Map<String, State> capture(Map<String, Rng> children) {
    Map<String, State> states = new TreeMap<>();
    children.forEach((name, child) -> states.put(name, child.state()));
    states.values().removeIf(s -> s.draws == 0 && s.streams.isEmpty() && s.cosmetic.isEmpty());
    return states;
  }

  private Rng child(Map<String, Rng> children, String name, long salt) {
    Rng found = children.get(name);
    return found != null ? found : children.computeIfAbsent(name, n -> new Rng(seedFor(n, salt)));
  }

  private long seedFor(String name, long salt) {
    long hash = mix(mix(seed) + salt);
    for (int i = 0; i < name.length(); i++) {
      hash = mix(hash + GAMMA + name.charAt(i));
    }
    return hash;
  }

  private static long mix(long bits) {
    long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return z ^ (z >>> 31);
  }

  private static double toDouble(long bits) {
    return (bits >>> 11) * 0x1p-53;
  }

  private static double toGaussian(long forRadius, long forAngle) {
    double radius = StrictMath.sqrt(-2 * StrictMath.log(1 - toDouble(forRadius)));
    return radius * StrictMath.cos(2 * Math.PI * toDouble(forAngle));
  }

  private static float toFloat(long bits) {
    return (bits >>> 40) * 0x1p-24f;
  }

  private static WeftException badRange(Number origin, Number bound) {
    return new WeftException(
        "bad-range",
        "Rng cannot draw from [" + origin + ", " + bound + ").",
        "Give a finite range whose bound is above its origin.");
  }
}
