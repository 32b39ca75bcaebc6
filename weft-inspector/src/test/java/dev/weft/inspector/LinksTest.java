package dev.weft.inspector;

import static dev.weft.inspector.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.Entity;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LinksTest {
  private final Running game = new Running(Game.app());

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void anEntitysLinksAreListedInBothDirections() {
    game.change(Game::addLinks);
    assertThat(game.call("world.get_links", "['0v1']"))
        .isEqualTo(
            json(
                """
            {'outgoing':[{'type':'Likes','entity':'1v1','value':{'amount':5}}],
             'incoming':[{'type':'Likes','entity':'2v1','value':{'amount':-1}}],
             'leftOut':0}"""));
  }

  @Test
  void linksPastAHundredAreOnlyCounted() {
    Entity hub = game.ask(world -> world.spawn());
    game.change(
        world -> {
          for (int i = 0; i < 130; i++) {
            world.links(Game.Likes.class).set(hub, world.spawn(), new Game.Likes(i));
          }
        });
    JsonNode links = game.call("world.get_links", "['" + hub + "']");
    assertThat(links.get("outgoing")).hasSize(100);
    assertThat(links.get("leftOut").asInt()).isEqualTo(30);
  }

  @Test
  void aDeadEntityIsRefused() {
    assertThat(game.code("world.get_links", "['9v1']")).isEqualTo("dead-entity");
  }
}
