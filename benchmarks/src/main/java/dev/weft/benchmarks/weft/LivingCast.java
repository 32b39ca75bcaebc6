package dev.weft.benchmarks.weft;

import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.benchmarks.weft.LivingData.Brain;
import dev.weft.benchmarks.weft.LivingData.Sprite;
import dev.weft.benchmarks.weft.LivingData.Target;
import dev.weft.benchmarks.weft.LivingData.Tile;
import dev.weft.benchmarks.weft.LivingData.Vitals;
import dev.weft.benchmarks.workload.Script;
import dev.weft.benchmarks.workload.Traits;
import dev.weft.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;

/** Carries out the script's births, deaths and changes, through commands. */
final class LivingCast implements Script.Cast {
  private final Script script;
  private final World world;

  /** The script's roster, as numbers: so is artemis-odb's, and neither pays for a further load. */
  private final long[] handles;

  private final List<Object> parts = new ArrayList<>();
  private Commands commands;
  private boolean populating;

  LivingCast(Script script, World world) {
    this.script = script;
    this.world = world;
    handles = new long[script.entities()];
    commands = world.commands();
  }

  void populate() {
    populating = true;
    script.populate(this);
    populating = false;
  }

  Entity entity(int slot) {
    return Entity.fromLong(handles[slot]);
  }

  Entity anyEntity() {
    return entity(script.anySlot());
  }

  @EcsSystem
  void turnOver(Commands commands) {
    this.commands = commands;
    script.turnOver(this);
  }

  @Override
  public void spawn(int slot, long id, int table) {
    parts.clear();
    parts.add(LivingData.position(id));
    parts.add(LivingData.velocity(id));
    parts.add(new Vitals(Traits.points(id), Traits.armour(id)));
    parts.add(LivingData.identity(id));
    if (script.row() == Workload.TILES) {
      parts.add(new Tile(Traits.tile(id, 0, script.side()), Traits.tile(id, 1, script.side())));
    } else if (script.row() == Workload.OBJECTS) {
      parts.add(new Brain());
    } else if (script.hasSprite(slot)) {
      parts.add(new Sprite(slot));
    }
    for (int rest = table; rest != 0; rest &= rest - 1) {
      parts.add(Tags.ALL.get(Integer.numberOfTrailingZeros(rest)));
    }
    handles[slot] = commands.spawn(parts.toArray()).toLong();
    tickIfPopulating();
  }

  @Override
  public void despawn(int slot) {
    commands.despawn(entity(slot));
  }

  @Override
  public void mark(int slot, int marker, boolean present) {
    if (present) {
      commands.insert(entity(slot), Tags.ALL.get(marker));
    } else {
      commands.remove(entity(slot), Tags.ALL.get(marker).getClass());
    }
  }

  @Override
  public void link(int slot, int other) {
    Entity to = entity(other);
    commands.insert(entity(slot), script.row() == Workload.TREE ? new ChildOf(to) : new Target(to));
    tickIfPopulating();
  }

  /** In a game the entities were born at different times, so each needs change marks of its own. */
  private void tickIfPopulating() {
    if (populating) {
      world.applyCommands();
      world.advanceTick();
    }
  }
}
