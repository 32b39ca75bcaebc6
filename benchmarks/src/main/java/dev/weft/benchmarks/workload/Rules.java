package dev.weft.benchmarks.workload;

/**
 * The arithmetic of the systems. The mixed frame runs these twelve, in order:
 *
 * <ol>
 *   <li>velocity y = {@link #fall}
 *   <li>velocity = {@link #drag}, on each axis
 *   <li>position = {@link #advance} by velocity, on each axis
 *   <li>where position y is negative, it and velocity y change sign
 *   <li>position x = {@link #wrap}
 *   <li>rotation = {@link #advance} by velocity, on each axis
 *   <li>scale = {@link #grow}, on each axis
 *   <li>health = {@link #heal}
 *   <li>health = {@link #burn} at position y
 *   <li>life loses a frame; at zero, a command despawns the entity and an event carries its serial
 *   <li>for each event, a command spawns the entity whose serial is higher by the world's size,
 *       with {@link #LIFETIME} frames of life
 *   <li>the events' serials are added to a total
 * </ol>
 */
public final class Rules {
  public static final int SMALL_SYSTEMS = 100;
  public static final int LIFETIME = 100;

  private static final float DT = 1f / 60;
  private static final float WIDTH = 64;

  private Rules() {}

  public static float fall(float velocityY) {
    return velocityY - 9.8f * DT;
  }

  public static float drag(float velocity) {
    return velocity * 0.995f;
  }

  public static float advance(float value, float velocity) {
    return value + velocity * DT;
  }

  public static float wrap(float x) {
    return x > WIDTH ? x - WIDTH : x;
  }

  public static float grow(float scale) {
    return Math.min(scale + DT, 4f);
  }

  public static float heal(float health) {
    return Math.min(health + DT, 100f);
  }

  public static float burn(float health, float positionY) {
    return positionY < 2 ? health - 5 * DT : health;
  }

  /** A chain of dependent square roots, so that the CPU is the limit and memory is not. */
  public static float heavy(float x, float velocityX) {
    float value = x;
    for (int i = 0; i < 24; i++) {
      value = (float) Math.sqrt(value * value * 0.5f + velocityX * velocityX);
    }
    return value;
  }
}
