package dev.weft.examples.roguelike;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.examples.roguelike.content.Content;
import dev.weft.examples.roguelike.game.Action;
import dev.weft.examples.roguelike.game.Game;
import dev.weft.examples.roguelike.map.Position;
import dev.weft.examples.roguelike.map.Routes;
import dev.weft.examples.roguelike.model.Turn;
import dev.weft.examples.roguelike.rules.Messages;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ContentTest {
  static List<String> names() {
    return Content.catalog().names();
  }

  @ParameterizedTest
  @MethodSource("names")
  void everyRowSpawnsBesideThePlayerPlaysAndSurvivesASave(String name, @TempDir Path folder) {
    try (Game game = Game.begin(2)) {
      World world = game.world();
      List<Entity> before = world.entities();
      game.play(new Action.Conjure(name));
      Entity thing =
          world.query(Position.class).entities().stream()
              .filter(e -> !before.contains(e))
              .findFirst()
              .orElseThrow();
      Position here = world.get(game.hero(), Position.class);
      Position there = world.get(thing, Position.class);
      assertThat(Messages.name(world, thing)).isEqualTo(name);
      assertThat(there.distance(here)).isEqualTo(1);

      game.save(folder.resolve("save"));
      try (Game loaded = Game.load(folder.resolve("save"))) {
        assertThat(loaded.world().inspect(thing).components())
            .isEqualTo(world.inspect(thing).components());

        // Attack it, spring it, or pick it up and try it in every way.
        loaded.play(
            new Action.Move(
                Routes.firstStep(here, at -> at.equals(there), there::equals).orElseThrow()));
        int last = loaded.world().children(loaded.hero()).size() - 1;
        List.of(new Action.Use(last), new Action.Cast(last, here), new Action.Throw(last, here))
            .forEach(loaded::play);
        Bot.play(loaded, 10);
        assertThat(loaded.world().resource(Turn.class).number()).isGreaterThan(1);
      }
    }
  }
}
