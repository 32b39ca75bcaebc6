package dev.weft.inspector;

import static dev.weft.inspector.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.Iterator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WatchTest {
  private final Running game = new Running(Game.app());

  @AfterEach
  void close() {
    game.close();
  }

  private Iterator<JsonNode> watch(String method, String params) {
    HttpResponse<Stream<String>> response =
        Running.HTTP
            .sendAsync(
                Running.request(game.inspector, Running.envelope(method + "+watch", params)),
                HttpResponse.BodyHandlers.ofLines())
            .join();
    assertThat(response.headers().firstValue("Content-Type")).contains("text/event-stream");
    return response
        .body()
        .filter(line -> line.startsWith("data: "))
        .map(line -> json(line.substring(6)))
        .iterator();
  }

  @Test
  void aWatchOfComponentsSendsChangesAndEndsWithItsEntity() {
    Iterator<JsonNode> events = watch("world.get_components", "['0v1',['Health','Position']]");
    assertThat(events.next().at("/result/components")).hasSize(2);
    game.call("world.mutate_components", "['0v1','Health','hp',1]");
    assertThat(events.next().get("result"))
        .isEqualTo(json("{'components':{'Health':{'hp':1}},'removed':[]}"));
    game.call("world.remove_components", "['0v1',['Health']]");
    assertThat(events.next().get("result"))
        .isEqualTo(json("{'components':{},'removed':['Health']}"));
    game.call("world.despawn_entity", "['0v1']");
    assertThat(events.next().at("/error/data/code").asText()).isEqualTo("dead-entity");
    assertThat(events.hasNext()).isFalse();
  }

  @Test
  void aWatchOfAListSendsWhatWasAddedAndRemoved() {
    Iterator<JsonNode> events = watch("world.list_components", "['2v1']");
    assertThat(events.next().at("/result/added")).isEqualTo(json("['ChildOf','Name']"));
    game.call("world.reparent_entities", "[['2v1']]");
    assertThat(events.next().get("result")).isEqualTo(json("{'added':[],'removed':['ChildOf']}"));
  }

  @Test
  void anyOtherWatchSendsWholeResults() {
    Iterator<JsonNode> events = watch("world.query", "['Frozen']");
    assertThat(events.next().at("/result/rows")).hasSize(1);
    game.call("world.insert_components", "['0v1',{'Frozen':{}}]");
    assertThat(events.next().at("/result/rows")).hasSize(2);
  }

  @Test
  void aWatchCannotWriteOrBeInABatch() {
    assertThat(game.code("app.pause+watch", "{}")).isEqualTo("unknown-method");
    String batch = "[" + Running.envelope("app.status+watch", "{}") + "]";
    assertThat(json(game.post(batch).body()).at("/0/error/code").asInt()).isEqualTo(-32600);
  }
}
