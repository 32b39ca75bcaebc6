package dev.weft.behaviour;

import static dev.weft.behaviour.Suite.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.World;
import org.junit.jupiter.api.Test;

class ResourcesTest {
  interface Difficulty {}

  record Level(int number) implements Difficulty {}

  enum Weather {
    RAIN {},
    SUN
  }

  private final World world = new World();

  @Test
  void thereIsOneValueOfEachType() {
    world.insertResource(new Level(1));
    world.insertResource(new Level(2));
    world.insertResource(Weather.RAIN);
    world.clear();
    assertThat(world.resource(Level.class)).isEqualTo(new Level(2));
    assertThat(world.findResource(Weather.class)).contains(Weather.RAIN);
  }

  @Test
  void takingRemovesAndAnAbsentResourceIsNamed() {
    world.insertResource(new Level(1));
    assertThat(world.takeResource(Level.class)).isEqualTo(new Level(1));
    assertThat(world.tryTakeResource(Level.class)).isEmpty();
    assertThat(world.findResource(Level.class)).isEmpty();
    assertRefused("missing-resource", () -> world.resource(Level.class))
        .hasMessageContaining("Level");
    assertRefused("missing-resource", () -> world.takeResource(Level.class));
  }

  @Test
  void aResourceMayBeStoredUnderAnInterface() {
    world.insertResource(Difficulty.class, new Level(3));
    assertThat(world.findResource(Level.class)).isEmpty();
    assertThat(world.tryTakeResource(Difficulty.class)).contains(new Level(3));
  }

  @Test
  void insertingMarksAChangeAndReadingDoesNot() {
    assertThat(world.resourceChangedSince(Level.class, 0)).isFalse();
    world.insertResource(new Level(1));
    world.advanceTick();
    assertThat(world.resource(Level.class).number()).isEqualTo(1);
    assertThat(world.resourceChangedSince(Level.class, 0)).isTrue();
    assertThat(world.resourceChangedSince(Level.class, 1)).isFalse();
    world.insertResource(new Level(1));
    assertThat(world.resourceChangedSince(Level.class, 1)).isTrue();
  }

  @Test
  void nullAndClassesAreRefused() {
    assertRefused("null-resource", () -> world.insertResource(null));
    assertRefused("not-a-resource", () -> world.insertResource(Level.class));
  }
}
