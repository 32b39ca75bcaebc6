package dev.weft.benchmarks.peers;

import static dev.weft.benchmarks.peers.Components.TYPES;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Life;
import dev.weft.benchmarks.peers.Components.Part;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Rotation;
import dev.weft.benchmarks.peers.Components.Scale;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Start;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** An artemis-odb world with its mappers and archetypes at hand. */
final class ArtemisWorld {
  /** A system that holds its own loop, which is what artemis-odb's optimising weaver writes. */
  @SuppressWarnings("NullAway.Init")
  abstract static class Loop extends BaseEntitySystem {
    // Injected by the world.
    ComponentMapper<Position> position;
    ComponentMapper<Velocity> velocity;
    ComponentMapper<Rotation> rotation;
    ComponentMapper<Scale> scale;
    ComponentMapper<Health> health;
    ComponentMapper<Life> life;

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

  final World world;
  final ComponentMapper<Position> position;
  final ComponentMapper<Velocity> velocity;
  final ComponentMapper<Rotation> rotation;
  final ComponentMapper<Scale> scale;
  final ComponentMapper<Health> health;
  final ComponentMapper<Life> life;
  private final Archetype[] archetypes = new Archetype[1 << TYPES.size()];

  ArtemisWorld(int entities, BaseSystem... systems) {
    WorldConfiguration configuration = new WorldConfiguration().expectedEntityCount(entities);
    Arrays.stream(systems).forEach(configuration::setSystem);
    world = new World(configuration);
    position = world.getMapper(Position.class);
    velocity = world.getMapper(Velocity.class);
    rotation = world.getMapper(Rotation.class);
    scale = world.getMapper(Scale.class);
    health = world.getMapper(Health.class);
    life = world.getMapper(Life.class);
  }

  /** Spawns entities, and lets the subscriptions see them without running a system. */
  int[] fill(int n, IntUnaryOperator components) {
    int[] ids = new int[n];
    Arrays.setAll(ids, serial -> spawn(serial, components.applyAsInt(serial)));
    List<BaseSystem> loops = new ArrayList<>();
    world.getSystems().forEach(loops::add);
    loops.forEach(system -> system.setEnabled(false));
    world.process();
    loops.forEach(system -> system.setEnabled(true));
    return ids;
  }

  int spawn(int serial, int components) {
    int id = world.create(archetype(components));
    if (Start.has(components, Start.POSITION)) {
      position.get(id).start(serial);
    }
    if (Start.has(components, Start.VELOCITY)) {
      velocity.get(id).start(serial);
    }
    if (Start.has(components, Start.ROTATION)) {
      rotation.get(id).start(serial);
    }
    if (Start.has(components, Start.SCALE)) {
      scale.get(id).start(serial);
    }
    if (Start.has(components, Start.HEALTH)) {
      health.get(id).start(serial);
    }
    if (Start.has(components, Start.LIFE)) {
      life.get(id).start(serial);
    }
    return id;
  }

  Archetype archetype(int components) {
    if (archetypes[components] == null) {
      ArchetypeBuilder builder = new ArchetypeBuilder();
      for (int bit = 0; bit < TYPES.size(); bit++) {
        if (Start.has(components, 1 << bit)) {
          builder.add(TYPES.get(bit));
        }
      }
      archetypes[components] = builder.build(world);
    }
    return archetypes[components];
  }

  IntBag entities(Aspect.Builder aspect) {
    return world.getAspectSubscriptionManager().get(aspect).getEntities();
  }

  void digest(Digest digest) {
    for (Class<? extends Part> type : TYPES) {
      IntBag ids = entities(Aspect.all(List.of(type)));
      for (int i = 0; i < ids.size(); i++) {
        world.getMapper(type).get(ids.get(i)).digest(digest);
      }
    }
  }
}
