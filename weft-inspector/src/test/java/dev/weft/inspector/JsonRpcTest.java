package dev.weft.inspector;

import static dev.weft.inspector.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.World;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases of the JSON-RPC 2.0 specification. */
class JsonRpcTest {
  private static final String SPAWN = "{'jsonrpc':'2.0','method':'world.spawn_entity'}";

  private final Running game = new Running(Game.app());

  @AfterEach
  void close() {
    game.close();
  }

  private JsonNode post(String body) {
    return json(game.post(body).body());
  }

  @ParameterizedTest
  @ValueSource(strings = {"7", "'seven'", "null", "1.5", "12345678901234567890123"})
  void theIdComesBackAsItWas(String id) {
    assertThat(post("{'jsonrpc':'2.0','id':" + id + ",'method':'world.list_resources'}"))
        .isEqualTo(json("{'jsonrpc':'2.0','id':" + id + ",'result':['Gravity']}"));
  }

  @Test
  void parametersGoByPositionOrByName() {
    assertThat(game.call("world.get_components", "['0v1',['Health'],true]"))
        .isEqualTo(json("{'Health':{'hp':100}}"))
        .isEqualTo(
            game.call(
                "world.get_components", "{'strict':true,'components':['Health'],'entity':'0v1'}"));
  }

  @Test
  void notificationsAreCarriedOutAndNeverAnswered() {
    String unknown = "{'jsonrpc':'2.0','method':'nothing'}";
    for (String body : List.of(SPAWN, unknown, "[" + SPAWN + "," + unknown + "]")) {
      HttpResponse<String> reply = game.post(body);
      assertThat(reply.statusCode()).isEqualTo(204);
      assertThat(reply.body()).isEmpty();
    }
    assertThat(game.ask(World::entityCount)).isEqualTo(6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{'jsonrpc':'2.0','method':'a,'params]",
        "[{'a':1},{'b'",
        "{} {}",
        "[1e99999999999]",
        "{'a':1,'a':2}"
      })
  void whatIsNotJsonIsAParseError(String body) {
    assertThat(post(body).at("/error/code").asInt()).isEqualTo(-32700);
    assertThat(post(body).get("id").isNull()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'jsonrpc':'2.0','method':1,'params':'bar'}",
        "{'jsonrpc':'2.0','method':'app.status','params':3}",
        "{'jsonrpc':'1.0','method':'app.status'}",
        "{'jsonrpc':2.0,'method':'app.status'}",
        "{'jsonrpc':'2.0','method':'app.status','id':{}}",
        "[]",
        "null",
        "1"
      })
  void whatIsNotARequestIsInvalid(String body) {
    JsonNode response = post(body);
    assertThat(response.at("/error/code").asInt()).isEqualTo(-32600);
    assertThat(response.get("id").isNull()).isTrue();
  }

  @Test
  void anUnknownMethodGetsTheNearestName() {
    JsonNode error = game.error("world.qeury", "{}");
    assertThat(error.get("code").asInt()).isEqualTo(-32601);
    assertThat(error.get("message").asText()).contains("Did you mean world.query?");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{'entity':true}",
        "{'entity':'0v1','strict':'yes'}",
        "{'entity':'0v1','components':[1]}",
        "{'entity':'0v1','component':[]}",
        "['0v1',[],true,4]"
      })
  void wrongParametersAreInvalid(String params) {
    assertThat(game.error("world.get_components", params).get("code").asInt()).isEqualTo(-32602);
  }

  @Test
  void aBatchRunsInOrderAndAnswersEachCallThatHasAnId() {
    JsonNode responses =
        post(
            "["
                + SPAWN
                + ",{'jsonrpc':'2.0','id':'a','method':'app.status'},{'foo':'boo'},1,"
                + "{'jsonrpc':'2.0','id':'b','method':'foo.get'}]");
    assertThat(responses)
        .extracting(r -> r.get("id").asText())
        .containsExactly("a", "null", "null", "b");
    assertThat(responses.at("/0/result/entities").asInt()).isEqualTo(5);
    assertThat(responses)
        .extracting(r -> r.at("/error/code").asInt())
        .containsExactly(0, -32600, -32600, -32601);
  }

  @Test
  void theReferenceHasEveryMethodThatIsDiscovered() throws IOException {
    List<String> documented =
        Pattern.compile("(?m)^\\| `([a-z]+\\.[a-z_]+)` \\|")
            .matcher(Files.readString(Path.of("../docs/protocol.md")))
            .results()
            .map(row -> row.group(1))
            .toList();
    assertThat(game.call("rpc.discover").get("methods"))
        .extracting(method -> method.get("name").asText())
        .containsExactlyInAnyOrderElementsOf(documented);
  }
}
