package dev.weft.benchmarks.workload;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the entity with a given serial number starts with. Axes are 0, 1 and 2. */
public final class Start {
  public static final int POSITION = 1;
  public static final int VELOCITY = 2;
  public static final int ROTATION = 4;
  public static final int SCALE = 8;
  public static final int LIFE = 16;
  public static final int HEALTH = 32;
  public static final int FOUR = POSITION | VELOCITY | ROTATION | SCALE;
  public static final int TABLE_ROWS = 20;

  private Start() {}

  /** The parent of every entity but 0, in a tree with four children to a node. */
  public static int parent(int serial) {
    return (serial - 1) / 4;
  }

  public static int netId(int serial) {
    return serial * 0x9E3779B1;
  }

  /** The network id of every entity, boxed, in shuffled order. */
  public static Integer[] netIds(int entities) {
    return Arrays.stream(shuffled(entities)).mapToObj(Start::netId).toArray(Integer[]::new);
  }

  public static boolean has(int components, int wanted) {
    return (components & wanted) == wanted;
  }

  /** Health, and one of 26 sets of the other components. */
  public static int fragment(int serial) {
    return HEALTH | (1 + serial % 26);
  }

  /** Position, velocity and life, and one of the eight sets of the other components. */
  public static int mixed(int serial) {
    return POSITION
        | VELOCITY
        | LIFE
        | (serial % 3 != 0 ? ROTATION : 0)
        | (serial % 7 < 3 ? SCALE : 0)
        | (serial % 11 < 8 ? HEALTH : 0);
  }

  public static float position(int serial, int axis) {
    return (serial & 1023) * 0.0625f + axis;
  }

  public static float velocity(int serial, int axis) {
    return (serial & 63) * 0.25f - 9.125f + axis;
  }

  public static float rotation(int serial, int axis) {
    return (serial & 7) + axis;
  }

  public static float scale(int serial, int axis) {
    return (serial & 3) + axis * 0.25f;
  }

  public static float health(int serial) {
    return 70 + (serial & 31);
  }

  /** The frames left to an entity that is there from the start: 1% die in each frame. */
  public static int frames(int serial) {
    return 1 + serial % Rules.LIFETIME;
  }

  /** Every serial number, in a fixed random order. */
  public static int[] shuffled(int entities) {
    List<Integer> serials = IntStream.range(0, entities).boxed().collect(Collectors.toList());
    Collections.shuffle(serials, new Random(1));
    return serials.stream().mapToInt(Integer::intValue).toArray();
  }

  /** A random 1% of the serial numbers, ascending. */
  public static int[] scattered(int entities) {
    return Arrays.stream(shuffled(entities), 0, entities / 100).sorted().toArray();
  }

  /** One unbroken 1% of the serial numbers. */
  public static int[] clustered(int entities) {
    return IntStream.range(entities / 2, entities / 2 + entities / 100).toArray();
  }
}
