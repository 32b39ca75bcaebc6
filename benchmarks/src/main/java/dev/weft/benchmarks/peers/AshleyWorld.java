package dev.weft.benchmarks.peers;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.weft.benchmarks.peers.Components.Health;
import dev.weft.benchmarks.peers.Components.Life;
import dev.weft.benchmarks.peers.Components.Part;
import dev.weft.benchmarks.peers.Components.Position;
import dev.weft.benchmarks.peers.Components.Rotation;
import dev.weft.benchmarks.peers.Components.Scale;
import dev.weft.benchmarks.peers.Components.Velocity;
import dev.weft.benchmarks.workload.Digest;
import dev.weft.benchmarks.workload.Start;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** An Ashley engine, and the mappers that make its look-ups constant time. */
final class AshleyWorld {
  /** A system that holds its own loop, which spares IteratingSystem's call for each entity. */
  @SuppressWarnings("NullAway.Init")
  abstract static class Loop extends EntitySystem {
    private final Family family;
    private ImmutableArray<Entity> members;

    Loop(Family.Builder family) {
      this.family = family.get();
    }

    abstract void loop(ImmutableArray<Entity> entities, int size);

    @Override
    public final void addedToEngine(Engine engine) {
      members = engine.getEntitiesFor(family);
    }

    @Override
    public final void update(float seconds) {
      loop(members, members.size());
    }
  }

  static final ComponentMapper<Position> POSITION = ComponentMapper.getFor(Position.class);
  static final ComponentMapper<Velocity> VELOCITY = ComponentMapper.getFor(Velocity.class);
  static final ComponentMapper<Rotation> ROTATION = ComponentMapper.getFor(Rotation.class);
  static final ComponentMapper<Scale> SCALE = ComponentMapper.getFor(Scale.class);
  static final ComponentMapper<Health> HEALTH = ComponentMapper.getFor(Health.class);
  static final ComponentMapper<Life> LIFE = ComponentMapper.getFor(Life.class);

  final Engine engine;

  AshleyWorld(EntitySystem... systems) {
    this(new Engine(), systems);
  }

  AshleyWorld(Engine engine, EntitySystem... systems) {
    this.engine = engine;
    for (int i = 0; i < systems.length; i++) {
      systems[i].priority = i;
      engine.addSystem(systems[i]);
    }
  }

  Entity[] fill(int n, IntUnaryOperator components) {
    Entity[] entities = new Entity[n];
    Arrays.setAll(entities, serial -> spawn(serial, components.applyAsInt(serial)));
    return entities;
  }

  Entity spawn(int serial, int components) {
    Entity entity = engine.createEntity();
    for (int rest = components; rest != 0; rest &= rest - 1) {
      entity.add(part(serial, Integer.lowestOneBit(rest)));
    }
    engine.addEntity(entity);
    return entity;
  }

  /** A new component, by its bit in {@link Start}, from the pool if the engine has one. */
  Part part(int serial, int component) {
    if (!(engine instanceof PooledEngine)) {
      return Parts.one(serial, component);
    }
    Part part =
        engine.createComponent(Components.TYPES.get(Integer.numberOfTrailingZeros(component)));
    part.start(serial);
    return part;
  }

  void update() {
    engine.update(0);
  }

  void digest(Digest digest) {
    for (Entity entity : engine.getEntities()) {
      entity.getComponents().forEach(part -> ((Part) part).digest(digest));
    }
  }
}
