package dev.weft.benchmarks.peers.living;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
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
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Script;
import dev.weft.benchmarks.workload.Traits;
import dev.weft.benchmarks.workload.Workload;
import java.util.HashMap;
import java.util.Map;

/** The system that carries out the script's births, deaths and changes, and its mappers. */
@SuppressWarnings("NullAway.Init") // The world injects the mappers.
class ArtemisCast extends BaseSystem implements Script.Cast {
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

  private final Script script;
  private final int[] entities;
  private final Archetype[] archetypes = new Archetype[2 << Script.MAX_MARKERS];

  /** The entities on each tile, by the tile's number, which no two tiles share as a hash. */
  private final Map<Integer, IntBag> occupants = new HashMap<>();

  private Archetype bullets;

  ArtemisCast(Script script) {
    this.script = script;
    entities = new int[script.entities()];
  }

  @Override
  protected void initialize() {
    bullets = mover().add(Bullet.class).build(world);
  }

  @Override
  protected void processSystem() {
    script.turnOver(this);
  }

  int entity(int slot) {
    return entities[slot];
  }

  int anyEntity() {
    return entities[script.anySlot()];
  }

  @Override
  public void spawn(int slot, long id, int table) {
    boolean drawn = script.hasSprite(slot);
    int e = create(archetype(table, drawn), id);
    entities[slot] = e;
    vitals.get(e).points = Traits.points(id);
    vitals.get(e).armour = Traits.armour(id);
    if (script.row() == Workload.TILES) {
      Tile t = tile.get(e);
      t.x = Traits.tile(id, 0, script.side());
      t.y = Traits.tile(id, 1, script.side());
      occupants(t).add(e);
    } else if (script.row() == Workload.OBJECTS) {
      brain.get(e).thoughts = 0;
      brain.get(e).mood = 0;
    } else if (drawn) {
      sprite.get(e).image = slot;
    }
  }

  void fire(long id) {
    bullet.get(create(bullets, id)).frames = Script.DURATION;
  }

  @Override
  public void despawn(int slot) {
    int e = entities[slot];
    if (script.row() == Workload.TILES) {
      occupants(tile.get(e)).removeValue(e);
    }
    world.delete(e);
  }

  @Override
  public void mark(int slot, int marker, boolean present) {
    world.getMapper(ArtemisParts.MARKERS.get(marker)).set(entities[slot], present);
  }

  @Override
  public void link(int slot, int other) {
    if (script.row() == Workload.TREE) {
      Child link = child.create(entities[slot]);
      link.parent = entities[other];
      link.placed = 0;
    } else {
      target.create(entities[slot]).leader = entities[other];
    }
  }

  IntBag occupants(Tile t) {
    return occupants.computeIfAbsent(t.y * script.side() + t.x, number -> new IntBag(4));
  }

  int count(int x, int y) {
    IntBag found = occupants.get(y * script.side() + x);
    return found == null ? 0 : found.size();
  }

  private int create(Archetype archetype, long id) {
    int e = world.create(archetype);
    Position p = position.get(e);
    p.x = Traits.position(id, 0);
    p.y = Traits.position(id, 1);
    p.z = Traits.position(id, 2);
    Velocity v = velocity.get(e);
    v.x = Traits.velocity(id, 0);
    v.y = Traits.velocity(id, 1);
    v.z = Traits.velocity(id, 2);
    Identity who = identity.get(e);
    who.id = id;
    who.name = Traits.name(id);
    return e;
  }

  private Archetype archetype(int table, boolean drawn) {
    int key = 2 * table + (drawn ? 1 : 0);
    if (archetypes[key] == null) {
      ArchetypeBuilder builder = mover().add(Vitals.class);
      if (script.row() == Workload.TILES) {
        builder.add(Tile.class);
      } else if (script.row() == Workload.OBJECTS) {
        builder.add(Brain.class);
      } else if (drawn) {
        builder.add(Sprite.class);
      }
      for (int rest = table; rest != 0; rest &= rest - 1) {
        builder.add(ArtemisParts.MARKERS.get(Integer.numberOfTrailingZeros(rest)));
      }
      archetypes[key] = builder.build(world);
    }
    return archetypes[key];
  }

  private static ArchetypeBuilder mover() {
    return new ArchetypeBuilder().add(Position.class).add(Velocity.class).add(Identity.class);
  }

  void digest(Digest digest) {
    IntBag all = world.getAspectSubscriptionManager().get(Aspect.all()).getEntities();
    for (int i = 0; i < all.size(); i++) {
      int e = all.get(i);
      long id = identity.get(e).id;
      Position p = position.get(e);
      Velocity v = velocity.get(e);
      digest.part(id, identity.get(e).name, p.x, p.y, p.z, v.x, v.y, v.z);
      if (vitals.has(e)) {
        digest.part(id, "vitals", vitals.get(e).points, vitals.get(e).armour);
      }
      if (status.has(e)) {
        digest.part(id, "status", status.get(e).frames);
      }
      if (tile.has(e)) {
        digest.part(id, "tile", tile.get(e).x, tile.get(e).y);
      }
      if (sprite.has(e)) {
        digest.part(id, "sprite", sprite.get(e).image);
      }
      if (bullet.has(e)) {
        digest.part(id, "bullet", bullet.get(e).frames);
      }
      if (brain.has(e)) {
        digest.part(id, "brain", brain.get(e).thoughts, brain.get(e).mood);
      }

      if (target.has(e) || child.has(e)) {
        digest.link(id, identity.get(child.has(e) ? child.get(e).parent : target.get(e).leader).id);
      }
      for (int marker = 0; marker < Script.MAX_MARKERS; marker++) {
        if (world.getMapper(ArtemisParts.MARKERS.get(marker)).has(e)) {
          digest.part(id, "marker", marker);
        }
      }
    }
  }
}
