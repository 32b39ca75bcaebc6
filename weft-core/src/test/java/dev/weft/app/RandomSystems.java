package dev.weft.app;

import dev.weft.AnyChanged;
import dev.weft.Commands;
import dev.weft.Component;
import dev.weft.Condition;
import dev.weft.Despawned;
import dev.weft.EcsObserver;
import dev.weft.EcsSystem;
import dev.weft.Entered;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Exited;
import dev.weft.LinkType;
import dev.weft.Links;
import dev.weft.LinksMut;
import dev.weft.Query;
import dev.weft.Relationship;
import dev.weft.Removed;
import dev.weft.Res;
import dev.weft.ResMut;
import dev.weft.Row;
import dev.weft.Selection;
import dev.weft.Sources;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.Time;
import dev.weft.WithVariant;
import dev.weft.Without;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Makes random systems, in which any change of order or timing changes what they do. */
final class RandomSystems {
  sealed interface Value {
    int n();
  }

  @Component
  record A(int n) implements Value {}

  @Component
  record B(int n) implements Value {}

  record C(int n) implements Value {}

  @Component(storage = Storage.SPARSE)
  record Sparse(int n) implements Value {}

  record Rare(int n) implements Value {}

  @Component
  sealed interface Form extends Value {
    static Form of(int n) {
      return n % 2 == 0 ? new Even(n) : new Odd(n);
    }
  }

  record Even(int n) implements Form {}

  record Odd(int n) implements Form {}

  /** One entity at most can claim another. */
  record Claim(Entity target) {}

  record Likes(int n) {}

  @LinkType(onTargetDespawn = Relationship.Policy.DESPAWN)
  record Needs(int n) {}

  @Row
  @Without(Sparse.class)
  interface Followed {
    Entity entity();

    A a();
  }

  record Kind<T extends Value>(Class<T> type, Function<Integer, T> make) {}

  static final List<Kind<?>> KINDS =
      List.of(
          new Kind<>(A.class, A::new),
          new Kind<>(B.class, B::new),
          new Kind<>(C.class, C::new),
          new Kind<>(Form.class, Form::of),
          new Kind<>(Sparse.class, Sparse::new),
          new Kind<>(Rare.class, Rare::new));

  private final Commands callback;
  private final List<Entity> targets;

  /** The systems link to the targets and claim them, whether they are alive or not. */
  RandomSystems(Commands callback, List<Entity> targets) {
    this.callback = callback;
    this.targets = targets;
  }

  private static Kind<?> pick(Random random) {
    return KINDS.get(random.nextInt(KINDS.size()));
  }

  static int mix(long a, long b) {
    long z = (a * 31 + b) * 0x9E3779B97F4A7C15L;
    return (int) ((z ^ z >>> 29) >>> 33);
  }

  /** Unseeded on purpose: the delays must differ between the runs that are compared. */
  private static void dawdle(int oneIn) {
    if (ThreadLocalRandom.current().nextInt(oneIn) == 0) {
      LockSupport.parkNanos(20_000);
    }
  }

  /** Visits one kind, and as the seed says writes it, spawns, despawns, edits, links and sends. */
  private <T extends Value> SystemDef rows(String name, long seed, Kind<T> kind) {
    return Systems.of(
        name,
        p -> {
          Random random = new Random(seed);
          Selection.Of1<T> all = p.query(kind.type());
          Class<?> other = pick(random).type();
          if (!other.equals(kind.type()) && random.nextBoolean()) {
            all =
                switch (random.nextInt(6)) {
                  case 0 -> all.with(other);
                  case 1 -> all.without(other);
                  case 2 -> all.changed(other);
                  case 3 -> all.anyChanged(other, pick(random).type());
                  case 4 -> all.withVariant(Even.class);
                  default -> all.added(other);
                };
          }
          boolean writes = random.nextBoolean();
          all = writes ? all.writes(kind.type()) : all;
          Selection.Of1<T> selection = random.nextBoolean() ? all.parallel() : all;
          Commands own = random.nextInt(4) > 0 ? p.commands() : null;
          Links<Likes> likes = random.nextInt(3) == 0 ? p.links(Likes.class) : null;
          Sources<Claim> claims = random.nextInt(3) == 0 ? p.sources(Claim.class) : null;
          EventWriter<Hit> hits = random.nextBoolean() ? p.writer(Hit.class) : null;
          Res<Score> score = random.nextInt(4) == 0 ? p.res(Score.class) : null;
          Kind<?> made = pick(random);
          Time time = p.time();
          BiFunction<Entity, T, T> row =
              (e, value) -> {
                dawdle(200);
                int salt = score == null ? 0 : score.get().points();
                salt += likes == null ? 0 : likes.sources(e).hashCode();
                salt += claims == null ? 0 : claims.of(e).hashCode();
                int n = mix(mix(seed, time.tick() + salt), e.toLong() + value.n());
                if (own != null) {
                  Commands commands = n % 3 == 0 ? callback : own;
                  Entity target = targets.get(n / 40 % targets.size());
                  switch (n % 40) {
                    case 0 -> commands.despawn(e);
                    case 1 -> commands.spawnLater(made.make().apply(n));
                    case 2 -> commands.insert(commands.spawn(new Tag()), made.make().apply(n));
                    case 3 -> commands.insert(e, made.make().apply(n));
                    case 4 -> commands.remove(e, made.type());
                    case 5 -> commands.scheduleAfter(0.02, new Hit(n));
                    case 6, 7 -> commands.tryInsert(e, new Claim(target));
                    case 8, 9 -> commands.link(e, target, new Likes(n));
                    case 10 -> commands.link(e, target, new Needs(n));
                    case 11, 12 -> commands.unlink(e, target, Likes.class);
                    default -> {}
                  }
                }
                if (hits != null && n % 7 == 0) {
                  hits.send(new Hit(n));
                }
                return n % 3 == 0 ? null : kind.make().apply(n);
              };
          return () -> {
            dawdle(2);
            if (writes) {
              selection.update(row);
            } else {
              selection.forEach(
                  (e, value) -> {
                    var unused = row.apply(e, value);
                  });
            }
          };
        });
  }

  /**
   * Folds all that has happened since its last run, in order, into the score or into a spawned
   * entity.
   */
  private static SystemDef listener(String name, boolean scores, Class<?> watched) {
    return Systems.of(
        name,
        p -> {
          EventReader<Hit> hits = p.reader(Hit.class);
          Removed<?> removed = p.removed(watched);
          Despawned despawned = p.despawned();
          Entered<?> entered = p.entered(p.query(watched).without(Tag.class));
          Exited<?> exited = p.exited(Followed.class);
          Time time = p.time();
          ResMut<Score> score = scores ? p.resMut(Score.class) : null;
          Commands commands = scores ? null : p.commands();
          return () -> {
            dawdle(2);
            int[] sum = {Float.floatToIntBits(time.dt())};
            hits.read().forEach(hit -> sum[0] = mix(sum[0], hit.damage()));
            removed.read().forEach(e -> sum[0] = mix(sum[0], e.toLong()));
            despawned.read().forEach(e -> sum[0] = mix(sum[0], e.toLong()));
            sum[0] = fold(fold(sum[0], exited.read()), entered.read());
            if (scores) {
              score.set(new Score(mix(score.peek().points(), sum[0])));
            } else {
              commands.spawn(new A(sum[0]));
            }
          };
        });
  }

  private static int fold(int start, Iterable<Entity> entities) {
    int sum = start;
    for (Entity e : entities) {
      sum = mix(sum, e.toLong());
    }
    return sum;
  }

  /** Links the entities that come first and last in several orders, at once. */
  private static <T extends Value> SystemDef ranker(String name, Kind<T> kind) {
    return Systems.of(
        name,
        p -> {
          Class<T> type = kind.type();
          Selection.Of1<T> all = p.query(type);
          Selection.Of1<T> sorted =
              all.sortedWith(type, Comparator.comparingInt(value -> value.n() % 3))
                  .thenBy(type, value -> value.n() % 5);
          LinksMut<Likes> likes = p.linksMut(Likes.class);
          return () -> {
            dawdle(2);
            int order = fold(0, sorted.entities());
            all.minBy(type, value -> value.n() % 11)
                .ifPresent(
                    least -> {
                      Entity most = all.maxBy(type, value -> value.n() % 11).orElseThrow();
                      likes.sources(least).forEach(source -> likes.remove(source, least));
                      likes.set(least, most, new Likes(order));
                    });
          };
        });
  }

  @EcsSystem
  static void follow(
      Time time,
      Entered<Followed> entered,
      Exited<Followed> exited,
      Query<Followed> rows,
      LinksMut<Likes> likes) {
    dawdle(2);
    int[] sum = {fold(fold(Float.floatToIntBits(time.dt()), exited.read()), entered.read())};
    rows.forEachSorted(
        List.<ToDoubleFunction<Followed>>of(row -> row.a().n() % 3, row -> row.a().n() % 5),
        row -> sum[0] = mix(sum[0], row.entity().toLong()));
    Optional<Entity> least = rows.minBy(row -> row.a().n() % 11).map(Followed::entity);
    rows.maxBy(row -> row.a().n() % 11)
        .ifPresent(most -> likes.set(most.entity(), least.orElseThrow(), new Likes(sum[0])));
  }

  @EcsSystem
  @AnyChanged({A.class, Sparse.class})
  @WithVariant(Odd.class)
  static B react(Entity e, B b, Links<Likes> likes, Sources<Claim> claims) {
    dawdle(200);
    return new B(fold(fold(b.n(), likes.targets(e)), claims.of(e)));
  }

  @EcsObserver(value = EcsObserver.On.ENTER, row = Followed.class)
  static void entered(Entity e, EventWriter<Hit> hits) {
    hits.send(new Hit(e.index()));
  }

  /** A single system, which can replace another. */
  SystemDef single(String name, Random random) {
    return switch (random.nextInt(11)) {
      case 0, 1 -> listener(name, random.nextBoolean(), pick(random).type());
      case 2 -> ranker(name, pick(random));
      case 3 -> RandomSystemsSystems.follow().named(name);
      case 4 -> RandomSystemsSystems.react().named(name);
      default -> rows(name, random.nextLong(), pick(random));
    };
  }

  /** A system or a group, which may have an interval, a condition or a thread of its own. */
  SystemDef any(String name, Random random) {
    SystemDef system = system(name, random, 0);
    return random.nextInt(4) == 0 ? system.every(random.nextInt(3, 6) / 120.0) : system;
  }

  private SystemDef system(String name, Random random, int depth) {
    SystemDef system =
        switch (random.nextInt(depth > 1 ? 10 : 13)) {
          case 2 -> Systems.exclusive(name, w -> w.spawn(new B(w.entityCount())));
          case 10, 11 ->
              Systems.chain(
                  system(name + "a", random, depth + 1), system(name + "b", random, depth + 1));
          case 12 -> Systems.chain(system(name + "a", random, depth + 1), Systems.sync());
          default -> single(name, random);
        };
    return switch (random.nextInt(12)) {
      case 0 -> system.runIf(Condition.resource(Score.class, score -> score.points() % 3 != 0));
      case 1 -> system.runIf(Condition.onEvent(Hit.class));
      case 2 -> system.onCallingThread();
      default -> system;
    };
  }
}
