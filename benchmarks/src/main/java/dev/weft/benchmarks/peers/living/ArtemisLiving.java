package dev.weft.benchmarks.peers.living;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.weft.benchmarks.peers.living.ArtemisParts.Brain;
import dev.weft.benchmarks.peers.living.ArtemisParts.Bullet;
import dev.weft.benchmarks.peers.living.ArtemisParts.Child;
import dev.weft.benchmarks.peers.living.ArtemisParts.Identity;
import dev.weft.benchmarks.peers.living.ArtemisParts.Position;
import dev.weft.benchmarks.peers.living.ArtemisParts.Sprite;
import dev.weft.benchmarks.peers.living.ArtemisParts.Status;
import dev.weft.benchmarks.peers.living.ArtemisParts.Target;
import dev.weft.benchmarks.peers.living.ArtemisParts.Tile;
import dev.weft.benchmarks.peers.living.ArtemisParts.Velocity;
import dev.weft.benchmarks.peers.living.ArtemisParts.Vitals;
import dev.weft.benchmarks.workload.Entry;
import dev.weft.benchmarks.workload.Script;
import dev.weft.benchmarks.workload.Traits;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The living rows in artemis-odb, with int ids, mappers, archetypes and pooled components. */
@SuppressWarnings("unchecked") // Aspect.all takes generic varargs.
public final class ArtemisLiving {
  private record Hit(int target, int damage) {}

  /** A system that holds its own loop, which is what artemis-odb's optimising weaver writes. */
  @SuppressWarnings("NullAway.Init") // The world injects the mappers.
  private abstract static class Loop extends BaseEntitySystem {
    ComponentMapper<Position> position;
    ComponentMapper<Velocity> velocity;
    ComponentMapper<Vitals> vitals;
    ComponentMapper<Identity> identity;
    ComponentMapper<Target> target;
    ComponentMapper<Status> status;
    ComponentMapper<Tile> tile;
    ComponentMapper<Sprite> sprite;
    ComponentMapper<Bullet> bullet;
    ComponentMapper<Brain> brain;
    ComponentMapper<Child> child;

    Loop(Aspect.Builder aspect) {
      super(aspect);
    }

    abstract void loop(int[] ids, int size);

    @Override
    protected final void processSystem() {
      IntBag entities = subscription.getEntities();
      loop(entities.getData(), entities.size());
    }
  }

  private final Script script;
  private final ArtemisCast cast;
  private final List<Hit> hits = new ArrayList<>();
  private long total;
  private long images;

  private ArtemisLiving(Script script) {
    this.script = script;
    cast = new ArtemisCast(script);
  }

  public static List<Entry> entries() {
    return Entry.living("artemis", script -> new ArtemisLiving(script).trial());
  }

  public static List<Entry> trackingEntries() {
    return List.of(
        Entry.tracking(
            Workload.ENTER_EXIT, "artemis", script -> new ArtemisLiving(script).enterExit()),
        Entry.tracking(
            Workload.LINKS, "artemis-hashmap", script -> new ArtemisLiving(script).links()));
  }

  private Trial enterExit() {
    ArtemisMembers members = new ArtemisMembers(script, cast);
    return trial(List.of(members)).alsoHolding(members::digest);
  }

  private Trial links() {
    ArtemisLinks links = new ArtemisLinks(script, cast);
    Trial trial = trial(List.of(links));
    links.populate();
    return trial.alsoHolding(links::digest);
  }

  private Trial trial() {
    return trial(systems());
  }

  private Trial trial(List<BaseSystem> own) {
    List<BaseSystem> systems = new ArrayList<>(own);
    systems.add(cast);
    WorldConfiguration configuration =
        new WorldConfiguration().expectedEntityCount(script.entities() * 4 / 3);
    systems.forEach(configuration::setSystem);
    World world = new World(configuration);
    script.populate(cast);
    // Lets the subscriptions see the entities without running a frame.
    systems.forEach(system -> system.setEnabled(false));
    world.process();
    systems.forEach(system -> system.setEnabled(true));
    return Trial.of(
        world::process,
        digest -> {
          cast.digest(digest);
          digest.total(total + images);
        });
  }

  private List<BaseSystem> systems() {
    return switch (script.row()) {
      case MOVE, FOR_LOOP -> List.of(move(Aspect.all(Position.class, Velocity.class)));
      case BRANCH -> List.of(heal());
      case FOLLOW -> List.of(follow());
      case STATUS -> List.of(wearOff(), afflict());
      case SPARSE ->
          List.of(
              move(Aspect.all(Position.class, Velocity.class).exclude(Status.class)),
              wearOff(),
              afflict());
      case TREE -> List.of(propagate());
      case TILES -> List.of(walk(), look());
      case SORTED -> List.of(drift(), draw());
      case EVENTS -> List.of(attack(), suffer());
      case BY_HANDLE -> List.of(bless());
      case OBJECTS -> List.of(think());
      case BULLETS -> List.of(expire(), fire());
      default -> throw new IllegalArgumentException(script.row() + " is not a living row");
    };
  }

  private static BaseSystem move(Aspect.Builder aspect) {
    return new Loop(aspect) {
      @Override
      void loop(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
          Position p = position.get(ids[i]);
          Velocity v = velocity.get(ids[i]);
          p.x += v.x;
          p.y += v.y;
          p.z += v.z;
        }
      }
    };
  }

  private BaseSystem heal() {
    return new Loop(Aspect.all(Identity.class, Vitals.class)) {
      @Override
      void loop(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
          if (script.isLucky(identity.get(ids[i]).id)) {
            vitals.get(ids[i]).points++;
          }
        }
      }
    };
  }

  private static BaseSystem follow() {
    return new Loop(Aspect.all(Position.class, Velocity.class, Target.class)) {
      @Override
      void loop(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
          Position goal = position.get(target.get(ids[i]).leader);
          Position p = position.get(ids[i]);
          Velocity v = velocity.get(ids[i]);
          v.x = goal.x - p.x;
          v.y = goal.y - p.y;
          v.z = goal.z - p.z;
        }
      }
    };
  }

  private static BaseSystem wearOff() {
    return new Loop(Aspect.all(Status.class)) {
      @Override
      void loop(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
          if (--status.get(ids[i]).frames == 0) {
            status.remove(ids[i]);
          }
        }
      }
    };
  }

  private BaseSystem afflict() {
    return new BaseSystem() {
      @Override
      protected void processSystem() {
        for (int i = script.statuses(); i > 0; i--) {
          cast.status.create(cast.anyEntity()).frames = Script.DURATION;
        }
      }
    };
  }

  /** Goes through the children in order of id, and first places any ancestor that is behind. */
  private static BaseSystem propagate() {
    return new Loop(Aspect.all(Child.class, Position.class, Velocity.class)) {
      private int frame;

      @Override
      void loop(int[] ids, int size) {
        frame++;
        for (int i = 0; i < size; i++) {
          place(ids[i]);
        }
      }

      private Position place(int e) {
        Position p = position.get(e);
        Child link = child.get(e);
        if (link != null && link.placed != frame) {
          link.placed = frame;
          Position parent = place(link.parent);
          Velocity offset = velocity.get(e);
          p.x = parent.x + offset.x;
          p.y = parent.y + offset.y;
          p.z = parent.z + offset.z;
        }
        return p;
      }
    };
  }

  private BaseSystem walk() {
    return new Loop(Aspect.all(Identity.class, Tile.class)) {
      @Override
      void loop(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
          if (script.isWalking(identity.get(ids[i]).id)) {
            Tile t = tile.get(ids[i]);
            cast.occupants(t).removeValue(ids[i]);
            t.x = script.next(t.x);
            cast.occupants(t).add(ids[i]);
          }
        }
      }
    };
  }

  private BaseSystem look() {
    return new BaseSystem() {
      @Override
      protected void processSystem() {
        for (int i = script.visits(); i > 0; i--) {
          total += cast.count(script.anyCoordinate(), script.anyCoordinate());
        }
      }
    };
  }

  private static BaseSystem drift() {
    return new Loop(Aspect.all(Position.class, Velocity.class, Sprite.class)) {
      @Override
      void loop(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
          Position p = position.get(ids[i]);
          Velocity v = velocity.get(ids[i]);
          p.x += v.x;
          p.y = Traits.wrap(p.y + v.y);
          p.z += v.z;
        }
      }
    };
  }

  /** artemis-odb has no sorting. A height is never negative, so its bits sort as it does. */
  private BaseSystem draw() {
    return new Loop(Aspect.all(Position.class, Sprite.class)) {
      private final long[] order = new long[script.entities()];

      @Override
      void loop(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
          order[i] = (long) Float.floatToRawIntBits(position.get(ids[i]).y) << 32 | ids[i];
        }
        Arrays.sort(order, 0, size);
        for (int i = 0; i < size; i++) {
          int e = (int) order[i];
          total = Traits.drawn(total, position.get(e).y);
          images += sprite.get(e).image;
        }
      }
    };
  }

  private BaseSystem attack() {
    return new BaseSystem() {
      @Override
      protected void processSystem() {
        for (int i = script.visits(); i > 0; i--) {
          hits.add(new Hit(cast.anyEntity(), i & 7));
        }
      }
    };
  }

  private BaseSystem suffer() {
    return new BaseSystem() {
      @Override
      protected void processSystem() {
        for (Hit hit : hits) {
          cast.vitals.get(hit.target()).points -= hit.damage();
        }
        hits.clear();
      }
    };
  }

  private BaseSystem bless() {
    return new BaseSystem() {
      @Override
      protected void processSystem() {
        for (int i = script.visits(); i > 0; i--) {
          int e = cast.anyEntity();
          if (cast.vitals.has(e)) {
            cast.vitals.get(e).points++;
          }
        }
      }
    };
  }

  private static BaseSystem think() {
    return new Loop(Aspect.all(Brain.class, Vitals.class)) {
      @Override
      void loop(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
          Brain b = brain.get(ids[i]);
          b.thoughts++;
          b.mood += vitals.get(ids[i]).armour;
        }
      }
    };
  }

  private static BaseSystem expire() {
    return new Loop(Aspect.all(Bullet.class)) {
      @Override
      void loop(int[] ids, int size) {
        for (int i = 0; i < size; i++) {
          if (--bullet.get(ids[i]).frames == 0) {
            world.delete(ids[i]);
          }
        }
      }
    };
  }

  private BaseSystem fire() {
    return new BaseSystem() {
      @Override
      protected void processSystem() {
        for (int i = script.bullets(); i > 0; i--) {
          cast.fire(script.newId());
        }
      }
    };
  }
}
