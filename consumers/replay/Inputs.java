package replay;

import dev.weft.ChildOf;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import replay.Parts.A;
import replay.Parts.B;
import replay.Parts.Badge;
import replay.Parts.Bag;
import replay.Parts.Body;
import replay.Parts.Box;
import replay.Parts.Burn;
import replay.Parts.C;
import replay.Parts.Circle;
import replay.Parts.D;
import replay.Parts.Depth;
import replay.Parts.Engine;
import replay.Parts.Every;
import replay.Parts.Follows;
import replay.Parts.Guards;
import replay.Parts.Hp;
import replay.Parts.Inner;
import replay.Parts.Keys;
import replay.Parts.Kind;
import replay.Parts.Label;
import replay.Parts.Level;
import replay.Parts.Login;
import replay.Parts.Mood;
import replay.Parts.Note;
import replay.Parts.Offset;
import replay.Parts.OwnedBy;
import replay.Parts.Placed;
import replay.Parts.Pos;
import replay.Parts.Rank;
import replay.Parts.Rides;
import replay.Parts.Serial;
import replay.Parts.Shape;
import replay.Parts.Ship;
import replay.Parts.Sprite;
import replay.Parts.Stun;
import replay.Parts.Team;
import replay.Parts.Tile;
import replay.Parts.Unit;
import replay.Parts.Vel;
import replay.Parts.Watches;
import replay.Parts.Zone;

/** Seeded choices of entities, types and values. */
final class Inputs {
  private static final double[] AWKWARD = {
    0.0,
    -0.0,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    1,
    1,
    -1,
    2.5,
    Double.MIN_VALUE
  };
  private static final long[] WIDE = {
    0, 1, -1, 1L << 32, (1L << 32) + 1, Long.MIN_VALUE, Long.MAX_VALUE, Integer.MIN_VALUE
  };
  // "Aa" and "BB" have one hash code.
  private static final List<String> WORDS = List.of("Aa", "BB", "ash", "\u00e9lm", "oak");
  private static final List<List<Class<?>>> KINDS =
      List.of(
          List.of(Pos.class, Vel.class),
          List.of(Pos.class, Vel.class, Hp.class),
          List.of(Pos.class, Vel.class, Hp.class, Rank.class, Tile.class, Team.class),
          List.of(Pos.class, Offset.class, Placed.class, Depth.class),
          List.of(Offset.class, Placed.class, Depth.class, Name.class, Hp.class),
          List.of(Pos.class, Hp.class, Burn.class, Stun.class, Zone.class, Rank.class),
          List.of(Every.class, Keys.class, Level.class, Serial.class),
          List.of(Pos.class, Bag.class, Label.class, Mood.class, Shape.class, Note.class),
          List.of(Pos.class, Ship.class, Follows.class));

  private final Random random;
  private final World world;
  private final Scenario scenario;
  private List<Entity> pool = List.of();

  Inputs(World world, Scenario scenario) {
    this.random = new Random(scenario.seed());
    this.world = world;
    this.scenario = scenario;
  }

  /**
   * Looks again at which entities there are. Until the next call, some that are chosen may have
   * died.
   */
  void refresh() {
    pool = world.entities();
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int n) {
    return below(n) == 0;
  }

  <T> T pick(List<T> items) {
    return items.get(below(items.size()));
  }

  void shuffle(List<?> items) {
    Collections.shuffle(items, random);
  }

  /** The size of a batch: mostly a few, and sometimes a large part of the world. */
  int batch() {
    return 1 + below(oneIn(4) ? scenario.entities() / 2 : 8);
  }

  void repeat(Runnable action) {
    for (int left = batch(); left > 0; left--) {
      action.run();
    }
  }

  Entity entity() {
    return pool.isEmpty() ? Entity.fromLong(1L << 32 | 999_999) : pick(pool);
  }

  /** Neighbours, a few entities many times over, or any entities. */
  List<Entity> entities() {
    int count = batch();
    if (pool.isEmpty()) {
      return List.of(entity());
    }
    int from = below(pool.size());
    List<Entity> near = pool.subList(from, Math.min(pool.size(), from + count));
    if (oneIn(3)) {
      return near;
    }
    List<Entity> among = oneIn(3) ? near.subList(0, Math.min(3, near.size())) : pool;
    return Stream.generate(() -> pick(among)).limit(count).toList();
  }

  /** Any type, with a bias to the few that most systems use. */
  Class<?> type() {
    return switch (below(6)) {
      case 0 -> pick(Parts.MARKERS);
      case 1 -> pick(Parts.SPARSE);
      case 2 -> pick(KINDS.get(2));
      default -> pick(Parts.ALL);
    };
  }

  /** The types of a new entity. */
  List<Class<?>> types() {
    Set<Class<?>> types = new LinkedHashSet<>(pick(KINDS));
    if (types.contains(Placed.class) && !oneIn(6)) {
      types.add(ChildOf.class);
    }
    for (int extra = scenario.has(Scenario.Option.SCATTERED) ? below(6) : below(5) / 3;
        extra > 0;
        extra--) {
      types.add(type());
    }
    List<Class<?>> list = new ArrayList<>(types);
    if (oneIn(3)) {
      shuffle(list);
    }
    return list;
  }

  Object[] values(List<Class<?>> types) {
    return types.stream().map(this::value).toArray();
  }

  <T> T value(Class<T> type) {
    return type.cast(
        switch (type.getSimpleName()) {
          case "Pos" -> new Pos(below(100), below(16) - 8);
          case "Vel" -> new Vel(below(9) - 4, below(9) / 4f);
          case "Hp" -> new Hp(below(40));
          case "Rank" -> new Rank(oneIn(2) ? awkward() : below(50));
          case "Every" ->
              new Every(
                  oneIn(2),
                  (byte) below(256),
                  (short) random.nextInt(),
                  (char) below(0xD000),
                  random.nextInt(),
                  random.nextLong(),
                  (float) awkward(),
                  awkward(),
                  orNull(entity()),
                  orNull(kind()),
                  orNull(pick(WORDS)),
                  orNull(inner()),
                  orNull(below(1000)),
                  new ArrayList<>(List.of(below(5), 7)));
          case "Level" -> new Level(below(9));
          case "A" -> new A();
          case "B" -> new B();
          case "C" -> new C();
          case "D" -> new D();
          case "Burn" -> new Burn(below(9), awkward());
          case "Stun" -> new Stun();
          case "Sprite" -> new Sprite(below(9));
          case "Label" -> new Label(pick(WORDS));
          case "Note" -> new Note(below(9));
          case "Mood" -> Mood.values()[below(3)];
          case "Shape" -> oneIn(2) ? new Circle(below(9)) : new Box(below(9));
          case "Bag" -> new Bag(below(99));
          case "Offset" -> new Offset(below(9));
          case "Placed" -> new Placed(below(99));
          case "Depth" -> new Depth(0);
          case "Tile" -> new Tile(below(4), below(4));
          case "Team" -> new Team(below(8), below(99));
          case "Zone" -> new Zone(below(8));
          case "Keys" ->
              new Keys(
                  oneIn(2),
                  (byte) (below(4) - 2),
                  (short) (below(4) - 2),
                  (char) (below(4) * 0x4000),
                  (int) wide(),
                  wide(),
                  (float) awkward(),
                  awkward(),
                  orNull(hub()),
                  orNull(kind()),
                  orNull(pick(WORDS)),
                  orNull(inner()));
          case "Engine" -> new Engine(below(9));
          case "Ship" -> new Ship(below(9));
          case "Name" -> new Name(pick(WORDS));
          case "Disabled" -> new Disabled();
          case "Serial" -> new Serial(oneIn(30) ? wide() : random.nextLong(), 0);
          case "Login" -> new Login(oneIn(4) ? pick(WORDS) : "user" + random.nextInt());
          case "ChildOf" -> new ChildOf(parent());
          case "Follows" -> new Follows(oneIn(9) ? null : oneIn(2) ? hub() : entity(), below(4));
          case "OwnedBy" -> new OwnedBy(entity());
          case "Guards" -> new Guards(entity());
          case "Badge" -> new Badge(oneIn(4) ? below(5) : random.nextInt());
          case "Rides" -> new Rides(entity());
          case "Watches" -> new Watches(entity());
          case "Unit" ->
              new Unit(
                  new Body(value(Pos.class), value(Vel.class)),
                  value(Hp.class),
                  value(Tile.class),
                  new Stun());
          default -> throw new IllegalArgumentException(type.getName());
        });
  }

  /** Mostly a member of a tree, so that trees grow deep. */
  Entity parent() {
    Entity parent = entity();
    for (int tries = 0; tries < 6 && !world.has(parent, Placed.class); tries++) {
      parent = entity();
    }
    return parent;
  }

  /** One of a few entities, so that many refer to each. */
  private Entity hub() {
    return pool.size() < 4 ? entity() : pool.get(below(4));
  }

  private double awkward() {
    return AWKWARD[below(AWKWARD.length)];
  }

  private long wide() {
    return WIDE[below(WIDE.length)];
  }

  private Kind kind() {
    return Kind.values()[below(3)];
  }

  private Inner inner() {
    return new Inner(below(2), (float) AWKWARD[below(3)], orNull(Kind.RED));
  }

  private <T> @Nullable T orNull(T value) {
    return oneIn(5) ? null : value;
  }
}
