package dev.weft.benchmarks.workload;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * A row of the results.
 *
 * <p>In a living row, an entity has a position, a velocity, vitals and an identity, with the values
 * in {@link Traits}. An operation is one frame, which ends with {@link Script#turnOver}. The counts
 * below are for 100,000 entities, and grow with them.
 *
 * <p>In the other rows, entity number {@code i} starts with the values in {@link Start}. "The four"
 * components are position, velocity, rotation and scale, of three floats each.
 */
public enum Workload {
  /** Position += velocity. */
  MOVE(Group.LIVING),
  /** A view writes the vitals of half the entities, unpredictably. */
  BRANCH(Group.LIVING),
  /** Each entity reads its target's position, and sets its velocity towards it. */
  FOLLOW(Group.LIVING),
  /** Commands put a table component on 2,000 entities at random; it wears off in five frames. */
  STATUS(Group.LIVING),
  /** The same with a sparse component, and position += velocity for those that lack it. */
  SPARSE(Group.LIVING),
  /** In trees of ten, whose members come, go and move: position = parent's position + velocity. */
  TREE(Group.LIVING),
  /** A tenth change their indexed tile; then the entities on 10,000 random tiles are counted. */
  TILES(Group.LIVING),
  /** 20,000 entities move, and are visited by height. */
  SORTED(Group.LIVING),
  /** 10,000 hits on random entities are sent, read, and taken off their vitals. */
  EVENTS(Group.LIVING),
  /** An exclusive system tests for, gets and overwrites the vitals of 10,000 entities at random. */
  BY_HANDLE(Group.LIVING),
  /** Each entity has an instance of a mutable class, which is changed in place. */
  OBJECTS(Group.LIVING),
  /** As move, in a for loop over a named query. */
  FOR_LOOP(Group.LIVING),
  /** Commands spawn 5,000 bullets, and despawn the 5,000 that are five frames old. */
  BULLETS(Group.LIVING),

  /**
   * 1,000 entities at random get a status, and those of five frames ago lose it. A listener keeps
   * the {@link Members}: the entities that have vitals and no status.
   */
  ENTER_EXIT(Group.TRACKING),
  /**
   * Each entity has links, with an amount, to about half of its eight {@linkplain
   * Script#acquaintance acquaintances}. 2,000 links are set, 2,000 removed and 10,000 looked up.
   * The targets of 2,000 entities and the sources of 2,000 are visited, and their vitals read. A
   * death ends the links in both directions.
   */
  LINKS(Group.TRACKING),

  /** Adds a component to each entity and removes it: a plain one, or one that a rule watches. */
  RULES(Group.CHANGES, 10_000),
  /** The same change, made plainly, through an edit, or by inserting a bundle. */
  EDITS(Group.CHANGES, 10_000),
  /** The same change, with one type, or with two that take turns. */
  TWO_TYPES(Group.CHANGES, 10_000),
  /** Spawns entities and despawns them: of one shape, or of two that take turns. */
  TWO_SHAPES(Group.CHANGES, 10_000),

  /** Five steps of the example's model of segregation, after a first that is set-up. */
  SCHELLING_10K(Group.MODELS, 10_000),
  /** The same, a hundred times the size. */
  SCHELLING_1M(Group.MODELS, 1_000_000),
  /** The same for wolves and sheep. */
  WOLF_SHEEP_10K(Group.MODELS, 10_000),
  /** The same, a hundred times the size. */
  WOLF_SHEEP_1M(Group.MODELS, 1_000_000),
  /** The same for flocking. */
  FLOCKING_10K(Group.MODELS, 10_000),
  /** The same, a hundred times the size. */
  FLOCKING_1M(Group.MODELS, 1_000_000),
  /**
   * One tick's packets for 200 clients, who each see the 200 or so entities around one. The
   * entities are in 16 tables. In each tick all move, 500 are hurt, ten are born and ten die. The
   * tick itself, and the clients, are not timed.
   */
  REPLICATE(Group.NETWORK, 50_000),
  /** Entities have health, in 16 tables; health += 1, in a new random order each time. */
  SHUFFLED(100_000),
  /** Entities have the four; position += velocity. */
  ITERATE_10K(10_000),
  /** The same, too large for the caches. */
  ITERATE_1M(1_000_000),
  /** Entities have the components of {@link Start#fragment}, in 26 sets; health *= 2. */
  FRAGMENTED(26 * 20),
  /** Makes a world and spawns entities with the four. */
  INSERT(10_000),
  /** Entities have the four; adds health to each, and then removes it from each. */
  ADD_REMOVE(10_000),
  /** Entities have the four; sums the bits of position x, in {@link Start#shuffled} order. */
  RANDOM_GET(100_000),
  /** Spawns entities with the four into a lasting world, and then despawns them in that order. */
  CHURN(10_000),
  /**
   * Entities have the four; adds 1 to position x of those in {@link Start#scattered}, and a reader
   * copies each changed position to the rotation. Raw arrays cannot tell, and make a full pass.
   */
  FEW_SCATTERED(1_000_000),
  /** The same, for those in {@link Start#clustered}. */
  FEW_CLUSTERED(1_000_000),
  /** Entities have health; system {@code k} of {@link Rules#SMALL_SYSTEMS} adds {@code k} to it. */
  SCHEDULE(100),
  /** Entities have the components of {@link Start#mixed}; one frame of the {@link Rules}. */
  MIXED_FRAME(100_000),
  /** The mixed frame, with and without an inspector that nobody is using. */
  INSPECTOR_IDLE(100_000),
  /** The same, while a client asks what the inspector's open page does. */
  INSPECTOR_OPEN(100_000),
  /** Entities have the four; position x = {@link Rules#heavy} of it and velocity x. */
  HEAVY_COMPUTE(100_000),
  /** Entities have the four; takes a snapshot, and then restores it. */
  ROLLBACK(100_000),
  /** Entities have the four; saves them to a file, and then loads it. */
  SAVE_LOAD_1M(1_000_000),
  /** The same, a tenth of the size. */
  SAVE_LOAD_100K(100_000),
  /** The same as JSON, at a size that a JSON serializer can bear. */
  SAVE_LOAD_JSON(10_000),
  /** As the iterate rows, at a size where even the last cache is no help. */
  ITERATE_10M(10_000_000),
  /** As iterate 10k, with a body that the JIT may not inline, as it would not a large one. */
  LARGE_BODY(10_000),
  /** Entities have health, twenty to a table; health += 1. */
  TABLES_100(100 * Start.TABLE_ROWS),
  /** The same, with a hundred times the tables. */
  TABLES_10K(10_000 * Start.TABLE_ROWS),
  /** Entities form the tree of {@link Start#parent}; position = parent's position + velocity. */
  PROPAGATE_10K(10_000),
  /** The same, ten times the size. */
  PROPAGATE_100K(100_000),
  /** Spawns that tree, with the four, into a lasting world, and then despawns its root. */
  TREE_CHURN_10K(10_000),
  /** The same, ten times the size. */
  TREE_CHURN_100K(100_000),
  /** As churn, while an observer sums the bits of each added position's x. */
  OBSERVED_CHURN_10K(10_000),
  /** The same, ten times the size. */
  OBSERVED_CHURN_100K(100_000),
  /** Finds each entity by its {@link Start#netId}, in shuffled order. Raw is a HashMap. */
  INDEX_LOOKUP_10K(10_000),
  /** The same, ten times the size. */
  INDEX_LOOKUP_100K(100_000),
  /** In a new JVM, sets up the mixed frame and runs its first 60 frames. */
  COLD_START(100_000),
  /** Makes a world and spawns entities with position and velocity; measures the heap it keeps. */
  MEMORY(1_000_000),
  /** An operation spawns one such entity; measures the most heap kept at any size past half. */
  MEMORY_WORST(1_000_000);

  /** The tables of a living world, unless a run asks for another number. */
  public static final int TABLES = 16;

  /** A kind of row. */
  public enum Group {
    LIVING,
    /** In the living world too, but in a JVM of their own, and left out of the geometric mean. */
    TRACKING,
    CHANGES,
    MODELS,
    NETWORK,
    STILL;

    public boolean hasLivingWorld() {
      return this == LIVING || this == TRACKING;
    }

    /**
     * Whether each operation needs a set-up of its own, which {@link Trial#discard} does untimed.
     */
    public boolean needsSetUp() {
      return this == MODELS || this == NETWORK;
    }

    public List<Workload> rows() {
      return Arrays.stream(Workload.values()).filter(row -> row.group == this).toList();
    }

    /** The name in flags and reports. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Group group;
  private final int entities;

  Workload(Group group) {
    this(group, 100_000);
  }

  Workload(int entities) {
    this(Group.STILL, entities);
  }

  Workload(Group group, int entities) {
    this.group = group;
    this.entities = entities;
  }

  public Group group() {
    return group;
  }

  public boolean isMemory() {
    return this == MEMORY || this == MEMORY_WORST;
  }

  public int entities() {
    return entities;
  }

  /** The name in flags and reports. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
