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
  private final Entity[] entities;
  private final List<Object> parts = new ArrayList<>();
  private Commands commands;
  private boolean populating;

  LivingCast(Script script, World world) {
    this.script = script;
    this.world = world;
    entities = new Entity[script.entities()];
    commands = world.commands();
  }

  void populate() {
    populating = true;
    script.populate(this);
    populating = false;
  }

  Entity anyEntity() {
    return entities[script.anySlot()];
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
    entities[slot] = commands.spawn(parts.toArray());
    tickIfPopulating();
  }

  @Override
  public void despawn(int slot) {
    commands.despawn(entities[slot]);
  }

  @Override
  public void mark(int slot, int marker, boolean present) {
    if (present) {
      commands.insert(entities[slot], Tags.ALL.get(marker));
    } else {
      commands.remove(entities[slot], Tags.ALL.get(marker).getClass());
    }
  }

  @Override
  public void link(int slot, int other) {
    Entity to = entities[other];
    commands.insert(
        entities[slot], script.row() == Workload.TREE ? new ChildOf(to) : new Target(to));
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
