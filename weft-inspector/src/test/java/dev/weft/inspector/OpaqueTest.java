package dev.weft.inspector;

import static dev.weft.inspector.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Classes that the world has marked as opaque. */
class OpaqueTest {
  static class Handle {
    long address = 7;
  }

  static final class Special extends Handle {}

  record Device(Handle handle, int volume) {}

  private final Running game = new Running(Game.app());

  OpaqueTest() {
    game.change(
        world -> {
          world.markOpaque(Handle.class);
          world.insertResource(new Device(new Special(), 1));
        });
  }

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void onlyTheClassOfAValueIsShown() {
    assertThat(game.call("world.get_resources", "['Device']").get("value"))
        .isEqualTo(json("{'handle':{'$opaque':'Special'},'volume':1}"));
    assertThat(game.call("registry.schema").at("/Device/properties/handle"))
        .isEqualTo(json("{'javaType':'Handle'}"));
  }

  @Test
  void aValueCanBeNeitherEditedNorMade() {
    assertThat(game.code("world.mutate_resources", "['Device','handle.address',0]"))
        .isEqualTo("bad-value");
    assertThat(
            game.code("world.insert_resources", "['Device',{'handle':{'address':0},'volume':1}]"))
        .isEqualTo("bad-value");
  }

  @Test
  void theFieldBesideOneCanBeEdited() {
    Handle handle = game.ask(world -> world.resource(Device.class).handle());
    game.call("world.mutate_resources", "['Device','volume',5]");
    Device device = game.ask(world -> world.resource(Device.class));
    assertThat(device).isEqualTo(new Device(handle, 5));
  }
}
