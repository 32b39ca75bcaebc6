package dev.weft.examples.roguelike.rules;

import dev.weft.Commands;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.ReadWorld;
import dev.weft.Res;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.examples.roguelike.map.FieldOfView;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Conditions.Blind;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Explored;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Property;
import dev.weft.examples.roguelike.model.Scenery.Hidden;
import dev.weft.examples.roguelike.model.Scenery.Remembered;
import dev.weft.examples.roguelike.model.Scenery.Seen;
import dev.weft.examples.roguelike.model.Sight;
import dev.weft.examples.roguelike.model.Traits.Invisible;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the player can see. */
public final class Vision {
  public static final int RADIUS = 7;

  private Vision() {}

  /** Works out the field of view, and adds it to the map. */
  @EcsSystem
  static void look(World world) {
    Entity hero = Hero.of(world);
    int radius = world.has(hero, Blind.class) ? 0 : RADIUS;
    Floor floor = world.resource(Floor.class);
    Position eye = world.get(hero, Position.class);
    FieldOfView view = world.findResource(Sight.class).map(Sight::view).orElse(null);
    if (view == null || !view.isFrom(floor, eye, radius)) {
      view = new FieldOfView(floor, eye, radius);
      view.tiles().forEach(world.resource(Explored.class)::add);
    }
    world.insertResource(new Sight(view, Properties.has(world, hero, Property.KEEN_EYED)));
  }

  /** Runs for each thing on the floor, and marks those in sight. */
  @EcsSystem
  @Without({Player.class, Hidden.class})
  static void reveal(
      Entity thing,
      Position at,
      @Nullable Monster monster,
      @Nullable Invisible invisible,
      @Nullable Seen seen,
      Res<Sight> sight,
      Commands commands) {
    boolean unseeable = monster != null && invisible != null && !sight.get().seesInvisible();
    boolean visible = sight.get().view().contains(at) && !unseeable;
    if (visible && seen == null) {
      commands.insert(thing, new Seen());
      if (monster == null) {
        commands.insertIfAbsent(thing, new Remembered());
      }
    } else if (!visible && seen != null) {
      commands.remove(thing, Seen.class);
    }
  }

  /** Returns whether something is the player, or in the player's sight. */
  public static boolean perceives(ReadWorld world, Entity thing) {
    return world.has(thing, Seen.class) || world.has(thing, Player.class);
  }

  /** Returns the things in sight that have a component, nearest first. */
  public static List<Entity> inSight(ReadWorld world, Class<?> type) {
    Position eye = world.get(Hero.of(world), Position.class);
    return world
        .query(Position.class)
        .with(type, Seen.class)
        .sortedBy(Position.class, eye::distance)
        .entities();
  }

  /** Returns whether one creature could see another, with nothing in the way. */
  static boolean makesOut(ReadWorld world, Entity viewer, Entity other) {
    return !world.has(viewer, Blind.class)
        && (!Properties.has(world, other, Property.INVISIBLE)
            || Properties.has(world, viewer, Property.KEEN_EYED));
  }
}
