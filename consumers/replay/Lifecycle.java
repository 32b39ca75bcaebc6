package replay;

import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Query;
import dev.weft.State;
import dev.weft.SystemDef;
import dev.weft.Time;
import dev.weft.Via;
import dev.weft.World;
import java.util.List;
import org.jspecify.annotations.Nullable;
import replay.Parts.A;
import replay.Parts.Alarm;
import replay.Parts.B;
import replay.Parts.Body;
import replay.Parts.Burn;
import replay.Parts.C;
import replay.Parts.Depth;
import replay.Parts.Follows;
import replay.Parts.Hp;
import replay.Parts.Offset;
import replay.Parts.Placed;
import replay.Parts.Pos;
import replay.Parts.Screen;
import replay.Parts.Ship;
import replay.Parts.Vel;
import replay.Parts.Watches;
import replay.RowTypes.Wounded;

/**
 * Systems that change the world's structure. None of their commands can be refused, so every frame
 * runs to its end.
 */
final class Lifecycle {
  private final Trace trace;

  Lifecycle(Trace trace) {
    this.trace = trace;
  }

  List<SystemDef> systems() {
    return List.of(
        LifecycleSystems.status(),
        LifecycleSystems.mark(),
        LifecycleSystems.die(),
        LifecycleSystems.breed(this),
        LifecycleSystems.split(),
        LifecycleSystems.adopt(),
        LifecycleSystems.relink(),
        LifecycleSystems.exclusive(this),
        LifecycleSystems.travel());
  }

  @EcsSystem
  static void status(Entity e, Hp hp, @Nullable Burn burn, Commands commands, Time time) {
    if (burn != null && burn.turns() == 0) {
      commands.remove(e, Burn.class);
    } else if (Writers.chosen(e, time, 12)) {
      commands.insert(e, new Burn(hp.points() & 3, 1));
    }
  }

  @EcsSystem(parallel = true)
  static void mark(Entity e, VelRef v, @Nullable A a, Commands commands, Time time) {
    if (Writers.chosen(e, time, 5)) {
      if (a == null) {
        commands.insert(e, new A());
      } else {
        commands.remove(e, A.class);
      }
    }
  }

  @EcsSystem(includeDisabled = true)
  static void die(Entity e, Commands commands, Time time) {
    if (Writers.chosen(e, time, 60)) {
      commands.despawn(e);
      commands.send(new Alarm(e.index()));
    }
  }

  @EcsSystem
  void breed(Entity e, Placed placed, Commands commands, Time time) {
    if (Writers.chosen(e, time, 15)) {
      Entity child = commands.spawn(new ChildOf(e), placed, new Offset(1), new Depth(0));
      commands.spawnLater(new ChildOf(child), placed, new Offset(2));
      commands.insert(child, new Follows(e, 1));
      trace.add("commands.handles", child);
    }
  }

  @EcsSystem(parallel = true)
  static void split(Entity e, Pos p, Vel v, Commands commands, Time time) {
    if (Writers.chosen(e, time, 50)) {
      commands.spawnLater(new Body(p, v));
    } else if (Writers.chosen(e, time, 70)) {
      commands.insert(e, new Watches(commands.spawn(p, new Ship(1))));
    }
  }

  /** Moves entities up to their grandparents, which cannot make a cycle. */
  @EcsSystem
  static void adopt(Entity e, @Via(ChildOf.class) ChildOf above, Commands commands, Time time) {
    if (Writers.chosen(e, time, 12)) {
      commands.insert(e, above);
    }
  }

  @EcsSystem
  static @Nullable Follows relink(Entity e, Follows follows, ChildOf parent) {
    return follows.slot() == 1
        ? null
        : new Follows(follows.slot() == 0 ? e : parent.parent(), (follows.slot() + 1) % 4);
  }

  @EcsSystem
  void exclusive(World world, Query<Wounded> wounded, Time time) {
    for (Entity e : wounded.entities()) {
      if (Writers.chosen(e, time, 25)) {
        world.edit(e).remove(B.class).insert(new Hp(1)).insert(new C()).apply();
      }
    }
    for (Wounded w : wounded) {
      if (Writers.chosen(w.entity(), time, 10)) {
        w.hp().points(30);
      }
    }
    trace.add(
        "exclusive",
        world.entityCount(),
        world.changeTick(),
        world.query(Hp.class).changedSince(world.changeTick() - 1).entities());
  }

  @EcsSystem
  static void travel(State<Screen> screen, Commands commands) {
    commands.spawnLater(new Pos(0, 0), State.scoped(screen.get()));
    screen.request(screen.get() == Screen.TOWN ? Screen.FIELD : Screen.TOWN);
  }
}
