package dev.weft.benchmarks.workload;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Decides what happens in a living world, so that the same happens to every contender. It names an
 * entity by its slot, a number below {@link #entities()} that says nothing of when the entity was
 * spawned. When one dies, a newborn takes its slot.
 */
public final class Script {
  /** The births, the deaths and the changes of table in each frame. */
  public static final int TURNOVER = 10;

  /** The frames that a status or a bullet lasts. */
  public static final int DURATION = 5;

  public static final int MAX_MARKERS = 8;

  /** The entities that one may have a link to. It starts with links to the even-numbered ones. */
  public static final int ACQUAINTANCES = 8;

  private static final int TREE = 10;

  /** Only the first members of a tree have children, so a death takes no descendant along. */
  private static final int BRANCHES = 6;

  /** A contender's world, as the script changes it. */
  public interface Cast {
    /** Spawns the entity with this id's {@link Traits}, and a marker for each bit of the table. */
    void spawn(int slot, long id, int table);

    void despawn(int slot);

    void mark(int slot, int marker, boolean present);

    /** Gives an entity its parent in the tree row, or its target in the follow row. */
    void link(int slot, int other);
  }

  private final SplittableRandom random = new SplittableRandom(1);
  private final Workload row;
  private final int tables;
  private final int[] tableOf;
  private final int[] linkOf;
  private final int side;

  /** The slots that got a status in each of the last frames of the enter-exit row, as a ring. */
  private final int[][] afflicted;

  private long salt = 1;
  private int frame;

  /** The entities are a multiple of ten, and the tables a power of two. */
  public Script(Workload row, int entities, int tables) {
    this.row = row;
    this.tables = tables;
    tableOf = new int[entities];
    linkOf = new int[entities];
    side = (int) Math.sqrt(entities);
    afflicted = new int[DURATION + 1][row == Workload.ENTER_EXIT ? entities / 100 : 0];
    Arrays.stream(afflicted).forEach(this::drawSlots);
  }

  public Workload row() {
    return row;
  }

  public int entities() {
    return tableOf.length;
  }

  /** The entities that get a status in a frame: 2,000 of 100,000. */
  public int statuses() {
    return entities() / 50;
  }

  /** The bullets fired in a frame: 5,000 for 100,000 entities. */
  public int bullets() {
    return entities() / 20;
  }

  /** The lookups, hits or visits by handle in a frame: 10,000 for 100,000 entities. */
  public int visits() {
    return entities() / 10;
  }

  /** The slots that get a status in this frame of the enter-exit row: 1,000 of 100,000. */
  public int[] afflicted() {
    return afflicted[frame % afflicted.length];
  }

  /** Those that got it five frames ago, and now lose it. */
  public int[] recovered() {
    return afflicted[(frame + 1) % afflicted.length];
  }

  /** The links set, the links removed, or the entities whose links are visited, in a frame. */
  public int linkOperations() {
    return entities() / 50;
  }

  /**
   * One of the slots that a slot may have a link to. The first is among a hundredth of the slots,
   * so that a few entities have many sources, as leaders do.
   */
  public int acquaintance(int slot, int number) {
    long scattered = (slot * (long) ACQUAINTANCES + number + 1) * 0x9E3779B97F4A7C15L;
    scattered = (scattered ^ (scattered >>> 32)) * 0xD6E8FEB86659FD93L;
    return (int) (scattered >>> 33) % (number == 0 ? entities() / 100 : entities());
  }

  public int anyAcquaintance(int slot) {
    return acquaintance(slot, random.nextInt(ACQUAINTANCES));
  }

  /** The width and height of the map, which has about one tile for each entity. */
  public int side() {
    return side;
  }

  /** Whether a slot's entity takes part in the sorted row, as a fifth do. */
  public boolean hasSprite(int slot) {
    return row == Workload.SORTED && slot % 5 == 0;
  }

  public int anySlot() {
    return random.nextInt(entities());
  }

  public int anyCoordinate() {
    return random.nextInt(side);
  }

  public long newId() {
    return random.nextLong();
  }

  /** True for half the ids, and for another half in each frame. */
  public boolean isLucky(long id) {
    return id * salt < 0;
  }

  /** True for a tenth of the ids, and for each id once in ten frames. */
  public boolean isWalking(long id) {
    return (id >>> 40) % 10 == frame % 10;
  }

  /** The coordinate after this one, on a map whose edges meet. */
  public int next(int coordinate) {
    return coordinate + 1 == side ? 0 : coordinate + 1;
  }

  /** Spawns every entity, in shuffled order, and then links them. */
  public void populate(Cast cast) {
    int[] order = Start.shuffled(entities());
    for (int slot : order) {
      spawn(cast, slot);
    }
    for (int slot : order) {
      link(cast, slot);
    }
  }

  /** Ends a frame with its deaths, births, changes of table and changes of parent. */
  public void turnOver(Cast cast) {
    for (int i = 0; i < TURNOVER; i++) {
      int slot = anyMortal();
      cast.despawn(slot);
      spawn(cast, slot);
      link(cast, slot);
      if (tables > 1) {
        changeTable(cast, anySlot());
      }
      if (row == Workload.TREE) {
        changeParent(cast, anyTree() + random.nextInt(2, TREE));
      }
    }
    salt = random.nextLong() | 1;
    frame++;
    if (row == Workload.ENTER_EXIT) {
      drawSlots(afflicted());
    }
  }

  private void drawSlots(int[] slots) {
    for (int i = 0; i < slots.length; i++) {
      slots[i] = anySlot();
    }
  }

  private void spawn(Cast cast, int slot) {
    tableOf[slot] = random.nextInt(tables);
    cast.spawn(slot, newId(), tableOf[slot]);
  }

  private void link(Cast cast, int slot) {
    if (row == Workload.FOLLOW) {
      cast.link(slot, random.nextInt(targets()));
    } else if (row == Workload.TREE && slot % TREE != 0) {
      linkOf[slot] = random.nextInt(possibleParents(slot));
      cast.link(slot, slot - slot % TREE + linkOf[slot]);
    }
  }

  private void changeTable(Cast cast, int slot) {
    int marker = random.nextInt(Integer.numberOfTrailingZeros(tables));
    tableOf[slot] ^= 1 << marker;
    cast.mark(slot, marker, (tableOf[slot] >> marker & 1) != 0);
  }

  private void changeParent(Cast cast, int slot) {
    int choices = possibleParents(slot);
    linkOf[slot] = (linkOf[slot] + random.nextInt(1, choices)) % choices;
    cast.link(slot, slot - slot % TREE + linkOf[slot]);
  }

  /** A parent is an earlier member of the same tree, which rules out cycles. */
  private static int possibleParents(int slot) {
    return Math.min(slot % TREE, BRANCHES);
  }

  private int anyMortal() {
    return switch (row) {
      case FOLLOW -> random.nextInt(targets(), entities());
      case TREE -> anyTree() + random.nextInt(BRANCHES, TREE);
      default -> anySlot();
    };
  }

  private int anyTree() {
    return random.nextInt(entities() / TREE) * TREE;
  }

  /** The slots that are followed. They never die, as artemis-odb's ids cannot show a death. */
  private int targets() {
    return entities() - entities() / 10;
  }
}
