package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Catalog;
import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.map.Floor;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.model.Conditions.Paralysed;
import dev.weft.examples.roguelike.model.Creatures.Health;
import dev.weft.examples.roguelike.model.Creatures.Player;
import dev.weft.examples.roguelike.model.Explored;
import dev.weft.examples.roguelike.model.Log;
import dev.weft.examples.roguelike.model.Turn;
import dev.weft.examples.roguelike.ui.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A game in one empty hall, with the player in the middle, for trying one rule at a time. */
abstract class Hall {
  static final Position MIDDLE = new Position(20, 9);

  final Game game = Game.begin(1);
  final World world = game.world();
  final Entity hero = game.hero();

  @BeforeEach
  void clearTheFloor() {
    world.query(Position.class).without(Player.class).entities().forEach(world::despawn);
    List<String> rows =
        new ArrayList<>(Collections.nCopies(Floor.HEIGHT, "#" + ".".repeat(Floor.WIDTH - 2) + "#"));
    rows.set(0, "#".repeat(Floor.WIDTH));
    rows.set(Floor.HEIGHT - 1, rows.get(0));
    rows.set(1, "#>" + rows.get(1).substring(2));
    world.insertResource(new Floor(1, List.copyOf(rows)));
    world.insertResource(Explored.nothing());
    world.insert(hero, MIDDLE);
    world.insert(hero, new Health(500, 500));
    game.look();
  }

  @AfterEach
  void closeTheGame() {
    game.close();
  }

  static Position east(int steps) {
    return new Position(MIDDLE.x() + steps, MIDDLE.y());
  }

  Entity spawn(String name, Object... overrides) {
    Entity thing = world.resource(Catalog.class).spawn(world, name, overrides);
    game.look();
    return thing;
  }

  /** Spawns a monster that stays where it is. */
  Entity dummy(String name, Position at) {
    return spawn(name, at, new Paralysed(1000));
  }

  Entity give(String name) {
    return spawn(name, new ChildOf(hero));
  }

  int place(Entity item) {
    return world.children(hero).indexOf(item);
  }

  void use(String name) {
    assertThat(game.play(new Action.Use(place(give(name))))).isTrue();
  }

  void pass(int turns) {
    for (int i = 0; i < turns; i++) {
      game.play(new Action.Wait());
    }
  }

  int health(Entity creature) {
    return world.get(creature, Health.class).current();
  }

  int turn() {
    return world.resource(Turn.class).number();
  }

  List<String> said() {
    return world.resource(Log.class).lines().stream().map(Log.Line::text).toList();
  }

  String screen() {
    return Scene.draw(world, 0).toString();
  }
}
