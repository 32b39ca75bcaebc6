package dev.weft.benchmarks.weft;

import dev.weft.App;
import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventWriter;
import dev.weft.Index;
import dev.weft.Lookup;
import dev.weft.LookupMut;
import dev.weft.Mut;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Row;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.benchmarks.weft.Data.Position;
import dev.weft.benchmarks.weft.Data.Velocity;
import dev.weft.benchmarks.weft.LivingData.Brain;
import dev.weft.benchmarks.weft.LivingData.Bullet;
import dev.weft.benchmarks.weft.LivingData.Burning;
import dev.weft.benchmarks.weft.LivingData.Sprite;
import dev.weft.benchmarks.weft.LivingData.Stunned;
import dev.weft.benchmarks.weft.LivingData.Target;
import dev.weft.benchmarks.weft.LivingData.Tile;
import dev.weft.benchmarks.weft.LivingData.Vitals;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Script;
import dev.weft.benchmarks.workload.Traits;
import dev.weft.benchmarks.workload.Trial;
import java.util.ArrayList;
import java.util.List;

/** The living rows, as a game would write them. */
final class WeftLiving {
  record Hit(Entity target, int damage) {}

  @Row
  interface Drawn {
    PositionRef position();

    SpriteRef sprite();
  }

  private final Script script;
  private final LivingCast cast;
  private long total;
  private long images;

  private WeftLiving(Script script, LivingCast cast) {
    this.script = script;
    this.cast = cast;
  }

  static List<Entry> entries() {
    return Entry.living(Entry.WEFT, WeftLiving::trial);
  }

  private static Trial trial(Script script) {
    App app = new App();
    LivingCast cast = new LivingCast(script, app.world());
    WeftLiving game = new WeftLiving(script, cast);
    List<SystemDef> systems = new ArrayList<>(game.systems());
    systems.add(LivingCastSystems.turnOver(cast));
    app.add(Phase.FIXED, Systems.chain(systems.toArray(SystemDef[]::new)));
    cast.populate();
    return Trial.of(
        () -> app.step(1),
        digest -> {
          LivingData.digest(app.world(), digest);
          digest.total(game.total + game.images);
        });
  }

  private List<SystemDef> systems() {
    return switch (script.row()) {
      case MOVE -> List.of(MotionSystems.move());
      case BRANCH -> List.of(WeftLivingSystems.heal(this));
      case FOLLOW -> List.of(WeftLivingSystems.follow());
      case STATUS -> List.of(WeftLivingSystems.burn(), WeftLivingSystems.ignite(this));
      case SPARSE ->
          List.of(
              WeftLivingSystems.moveUnlessStunned(),
              WeftLivingSystems.recover(),
              WeftLivingSystems.stun(this));
      case TREE -> List.of(MotionSystems.propagate());
      case TILES -> List.of(WeftLivingSystems.walk(this), WeftLivingSystems.look(this));
      case SORTED -> List.of(WeftLivingSystems.drift(), WeftLivingSystems.draw(this));
      case EVENTS -> List.of(WeftLivingSystems.attack(this), WeftLivingSystems.suffer());
      case BY_HANDLE -> List.of(WeftLivingSystems.bless(this));
      case OBJECTS -> List.of(WeftLivingSystems.think());
      case FOR_LOOP -> List.of(MotionSystems.forLoop());
      case BULLETS -> List.of(WeftLivingSystems.expire(), WeftLivingSystems.fire(this));
      default -> throw new IllegalArgumentException(script.row() + " is not a living row");
    };
  }

  @EcsSystem
  void heal(IdentityRef identity, VitalsMut vitals) {
    if (script.isLucky(identity.id())) {
      vitals.points(vitals.points() + 1);
    }
  }

  @EcsSystem
  static Velocity follow(Position p, Target target, Lookup<Position> positions) {
    Position goal = positions.get(target.leader());
    return new Velocity(goal.x() - p.x(), goal.y() - p.y(), goal.z() - p.z());
  }

  @EcsSystem
  static void burn(BurningMut burning, Commands commands) {
    burning.frames(burning.frames() - 1);
    if (burning.frames() == 0) {
      commands.remove(burning.entity(), Burning.class);
    }
  }

  @EcsSystem
  void ignite(Commands commands) {
    for (int i = script.statuses(); i > 0; i--) {
      commands.insert(cast.anyEntity(), new Burning(Script.DURATION));
    }
  }

  @EcsSystem
  @Without(Stunned.class)
  static Position moveUnlessStunned(Position p, Velocity v) {
    return new Position(p.x() + v.x(), p.y() + v.y(), p.z() + v.z());
  }

  @EcsSystem
  static void recover(StunnedMut stunned, Commands commands) {
    stunned.frames(stunned.frames() - 1);
    if (stunned.frames() == 0) {
      commands.remove(stunned.entity(), Stunned.class);
    }
  }

  @EcsSystem
  void stun(Commands commands) {
    for (int i = script.statuses(); i > 0; i--) {
      commands.insert(cast.anyEntity(), new Stunned(Script.DURATION));
    }
  }

  @EcsSystem
  void walk(IdentityRef identity, TileMut tile) {
    if (script.isWalking(identity.id())) {
      tile.x(script.next(tile.x()));
    }
  }

  @EcsSystem
  void look(Index<Tile> tiles) {
    for (int i = script.visits(); i > 0; i--) {
      total += tiles.count(new Tile(script.anyCoordinate(), script.anyCoordinate()));
    }
  }

  @EcsSystem
  @With(Sprite.class)
  static Position drift(Position p, Velocity v) {
    return new Position(p.x() + v.x(), Traits.wrap(p.y() + v.y()), p.z() + v.z());
  }

  @EcsSystem
  void draw(Query<Drawn> sprites) {
    sprites.forEachSorted(
        row -> row.position().y(),
        row -> {
          total = Traits.drawn(total, row.position().y());
          images += row.sprite().image();
        });
  }

  @EcsSystem
  void attack(EventWriter<Hit> hits) {
    for (int i = script.visits(); i > 0; i--) {
      hits.send(new Hit(cast.anyEntity(), i & 7));
    }
  }

  @EcsSystem
  static void suffer(EventReader<Hit> hits, LookupMut<Vitals> lookup) {
    for (Hit hit : hits.read()) {
      VitalsMut vitals = VitalsMut.of(lookup, hit.target());
      vitals.points(vitals.points() - hit.damage());
    }
  }

  @EcsSystem
  void bless(World world) {
    for (int i = script.visits(); i > 0; i--) {
      Entity entity = cast.anyEntity();
      if (world.has(entity, Vitals.class)) {
        Vitals vitals = world.get(entity, Vitals.class);
        world.insert(entity, new Vitals(vitals.points() + 1, vitals.armour()));
      }
    }
  }

  @EcsSystem
  static void think(Mut<Brain> mut, VitalsRef vitals) {
    Brain brain = mut.get();
    brain.thoughts++;
    brain.mood += vitals.armour();
  }

  @EcsSystem
  static void expire(BulletMut bullet, Commands commands) {
    bullet.frames(bullet.frames() - 1);
    if (bullet.frames() == 0) {
      commands.despawn(bullet.entity());
    }
  }

  @EcsSystem
  void fire(Commands commands) {
    for (int i = script.bullets(); i > 0; i--) {
      long id = script.newId();
      commands.spawn(
          LivingData.position(id),
          LivingData.velocity(id),
          LivingData.identity(id),
          new Bullet(Script.DURATION));
    }
  }
}
