package dev.weft.examples.roguelike.rules;

import dev.weft.Catalog;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.Res;
import dev.weft.Rng;
import dev.weft.World;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Layout;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Colour;
import dev.weft.examples.roguelike.model.Conditions.Asleep;
import dev.weft.examples.roguelike.model.Creatures.Mind;
import dev.weft.examples.roguelike.model.Creatures.Monster;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Encounters;
import dev.weft.examples.roguelike.model.Explored;
import dev.weft.examples.roguelike.model.Hero;
import dev.weft.examples.roguelike.model.Intent;
import dev.weft.examples.roguelike.model.Turn;
import java.util.ArrayDeque;
import java.util.Deque;

/** Makes each floor and fills it. */
public final class Dungeon {
  private static final int TURNS_BETWEEN_WANDERERS = 90;
  private static final int NAP = 5_000;

  private Dungeon() {}

  @EcsSystem
  static void descend(World world, EventReader<Intent.Descend> descents) {
    for (Intent.Descend unused : descents.read()) {
      int depth = world.resource(Floor.class).depth() + 1;
      arrive(world, depth);
      String hint = depth == Floor.DEEPEST ? " The shuttle is here, and so is its keeper." : "";
      Messages.say(world, Colour.YELLOW, "you descend to floor " + depth + "." + hint);
    }
  }

  /** Replaces all but the player and the pack with a floor, which depends on the seed alone. */
  public static void arrive(World world, int depth) {
    Entity hero = Hero.of(world);
    // What is carried has no position. A monster's pack goes with it, as children do.
    world.query(Position.class).without(Player.class).entities().forEach(world::despawn);

    Rng rng = world.resource(Rng.class).stream("floor " + depth);
    Layout layout = Layout.dig(depth, rng);
    world.insertResource(layout.floor());
    world.insertResource(Explored.nothing());
    world.insert(hero, layout.start());

    Encounters found = world.resource(Encounters.class);
    Catalog catalog = world.resource(Catalog.class);
    Deque<Position> spots = new ArrayDeque<>(layout.spots());
    for (int i = 0; i < 6 + depth; i++) {
      Entity monster =
          catalog.spawn(world, Encounters.draw(found.monsters(), depth, rng), spots.pop());
      if (rng.chance(0.5)) {
        world.insert(monster, new Asleep(NAP));
      }
    }
    for (int i = 0; i < 6; i++) {
      catalog.spawn(
          world, Encounters.draw(i < 2 ? found.gear() : found.supplies(), depth, rng), spots.pop());
    }
    for (int i = 0; i < 2 + depth / 2; i++) {
      catalog.spawn(world, Encounters.draw(found.traps(), depth, rng), spots.pop());
    }
    if (depth == Floor.DEEPEST) {
      found.finale().forEach(name -> catalog.spawn(world, name, layout.goal()));
    }
  }

  /** Now and then brings a monster that has the player's scent, so that resting has a price. */
  @EcsSystem
  static void wander(World world, Res<Turn> turn, Res<Floor> floor, Res<Encounters> found) {
    if (turn.get().every(TURNS_BETWEEN_WANDERERS)) {
      String name = Encounters.draw(found.get().monsters(), floor.get().depth(), Dice.of(world));
      // It is worth next to no experience, so that waiting for more of them does not pay.
      Tiles.freeFarFrom(world, world.get(Hero.of(world), Position.class))
          .ifPresent(
              at ->
                  world
                      .resource(Catalog.class)
                      .spawn(world, name, at, new Mind(40, 0), new Monster(1)));
    }
  }
}
