package replay;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.EcsObserver;
import dev.weft.Entity;
import dev.weft.EventWriter;
import dev.weft.Lookup;
import dev.weft.Observer;
import dev.weft.Trigger;
import dev.weft.World;
import java.util.List;
import replay.Parts.B;
import replay.Parts.Bag;
import replay.Parts.Burn;
import replay.Parts.D;
import replay.Parts.Engine;
import replay.Parts.Follows;
import replay.Parts.Hit;
import replay.Parts.Hp;
import replay.Parts.Label;
import replay.Parts.Note;
import replay.Parts.Poke;
import replay.Parts.Pos;
import replay.Parts.Rank;
import replay.Parts.Ship;
import replay.Parts.Stun;
import replay.Parts.Team;
import replay.Parts.Tile;
import replay.Parts.Vel;

/**
 * Observers that show when they run and what the world holds at that moment. All add to one
 * feature, so their order counts.
 */
final class Observers {
  private final Trace trace;
  private final World world;

  Observers(Trace trace, World world) {
    this.trace = trace;
    this.world = world;
  }

  void register(App app) {
    for (Class<?> type :
        List.of(
            Hp.class,
            Burn.class,
            Tile.class,
            ChildOf.class,
            Follows.class,
            Engine.class,
            Bag.class,
            B.class,
            Hp.class)) {
      observe(type);
    }
    world.onDespawn((e, commands) -> saw("despawn", e, world.children(e)));
    world.onAdd(
        Tile.class, (e, tile, commands) -> saw("index", e, world.index(Tile.class).count(tile)));
    world.onRemove(
        Tile.class, (e, tile, commands) -> saw("index", e, world.index(Tile.class).count(tile)));
    world.onAdd(D.class, (e, d, commands) -> commands.insert(e, new Hp(13)));
    world.onRemove(
        Rank.class,
        (e, rank, commands) -> {
          commands.insert(e, new Stun());
          saw("spawned", e, commands.spawn(new Hp(2)));
        });
    app.add(ObserversSystems.shipAdded(this))
        .add(ObserversSystems.hpOverwritten(this))
        .add(ObserversSystems.labelRemoved(this))
        .add(ObserversSystems.poked(this));
  }

  <T> List<Observer.Subscription> observe(Class<T> type) {
    return List.of(
        world.onAdd(type, (e, value, commands) -> saw("add", e, value)),
        world.onOverwrite(
            type, (e, previous, value, commands) -> saw("overwrite", e, List.of(previous, value))),
        world.onRemove(type, (e, value, commands) -> saw("remove", e, value)));
  }

  <T> List<Observer.Subscription> observe(Entity entity, Class<T> type) {
    return List.of(
        world.onAdd(entity, type, (e, value, commands) -> saw("own add", e, value)),
        world.onOverwrite(
            entity,
            type,
            (e, previous, value, commands) -> saw("own overwrite", e, List.of(previous, value))),
        world.onRemove(entity, type, (e, value, commands) -> saw("own remove", e, value)),
        world.onDespawn(entity, (e, commands) -> saw("own despawn", e, type.getSimpleName())),
        world.on(
            entity,
            Poke.class,
            (trigger, commands) -> {
              saw("own poke", entity, trigger.target());
              if (trigger.event().strength() == 0) {
                trigger.stop();
              }
            }));
  }

  private void saw(String what, Entity e, Object value) {
    trace.add(
        "observers",
        what,
        e,
        value,
        world.entityCount(),
        world.has(e, Pos.class),
        world.has(e, Vel.class),
        world.has(e, Burn.class),
        world.has(e, ChildOf.class));
  }

  @EcsObserver(EcsObserver.On.ADD)
  void shipAdded(Entity e, Ship ship, Lookup<Team> teams) {
    saw("ship", e, List.of(ship, teams.find(e)));
  }

  @EcsObserver(EcsObserver.On.OVERWRITE)
  void hpOverwritten(Entity e, Hp previous, Hp hp, Commands commands, EventWriter<Hit> hits) {
    if (hp.points() == 0) {
      commands.despawn(e);
    } else if (hp.points() < previous.points()) {
      hits.send(new Hit(e, 1));
    }
  }

  @EcsObserver(EcsObserver.On.REMOVE)
  void labelRemoved(Entity e, Label label) {
    saw("label", e, label);
  }

  @EcsObserver(EcsObserver.On.TRIGGER)
  void poked(Trigger<Poke> trigger, Commands commands) {
    trace.add("observers", trigger.event(), trigger.current());
    trigger
        .target()
        .ifPresent(e -> commands.insertIfAbsent(e, new Note(trigger.event().strength())));
  }
}
