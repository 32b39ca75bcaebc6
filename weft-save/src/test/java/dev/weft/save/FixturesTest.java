package dev.weft.save;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.save.Farm.*;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every release must open these files, which are never written again. */
class FixturesTest {
  private static InputStream fixture(String name) {
    return FixturesTest.class.getResourceAsStream("/format-1/" + name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"app.sav", "app.json"})
  void anAppOfFormatOneOpensAndGoesOn(String name) throws IOException {
    try (App app = Farm.app(0);
        App expected = Farm.app(1);
        InputStream in = fixture(name)) {
      Farm.FORMAT.load(app, in);
      expected.step(40);
      assertThat(app.world().diff(expected.world())).isEmpty();
      app.step(20);
      expected.step(20);
      assertThat(app.world().diff(expected.world())).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"scene.sav", "scene.json"})
  void aSceneOfFormatOneOpens(String name) throws IOException {
    try (InputStream in = fixture(name)) {
      World world = new World();
      List<Entity> spawned = Farm.FORMAT.loadScene(in).spawn(world);
      assertThat(world.children(spawned.get(0))).containsExactly(spawned.get(1));
      assertThat(world.get(spawned.get(1), Body.class))
          .isEqualTo(new Body(new Vec(1, 2), 3, Mood.CALM, spawned.get(0)));
    }
  }
}
