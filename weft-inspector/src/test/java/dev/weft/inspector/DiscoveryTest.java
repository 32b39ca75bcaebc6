package dev.weft.inspector;

import static dev.weft.inspector.Running.eventually;
import static dev.weft.inspector.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.weft.Condition;
import dev.weft.Phase;
import dev.weft.Systems;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DiscoveryTest {
  private static final String CALLS =
      """
      history.record {'on':true,'keep':false}
      app.step_system {'differences':true}
      app.status {}
      app.step_frame {'frames':2}
      app.stats {'since':0}
      app.timings {}
      app.get_failure {}
      history.rewind {'moment':0}
      history.clear {}
      world.mutate_components {'entity':'0v1','component':'Position','path':'x','value':'NaN'}
      world.query {'text':'Name','data':{'option':'all','has':['Frozen']},'limit':1,'count':true}
      world.query {'data':{'components':['Position']},'filter':{'without':['Frozen']},'cursor':1}
      world.list_entities {'search':'o'}
      world.list_entities {}
      world.scatter {'x':'Position.x','y':'Position.y','include':'1v1','limit':16}
      world.list_tables {}
      world.get_components {'entity':4294967296,'components':['Position','Frozen']}
      world.get_components {'entity':'0v1','strict':true}
      world.list_components {}
      world.last_writers {'entity':'0v1'}
      world.get_links {'entity':'0v1'}
      world.spawn_entity {'components':{'Frozen':{}}}
      world.insert_components {'entity':'6v1','components':{'Health':{'hp':1}}}
      world.remove_components {'entity':'6v1','components':['Frozen']}
      world.reparent_entities {'entities':['6v1'],'parent':null}
      world.despawn_entity {'entity':'6v1'}
      world.list_resources {}
      world.get_resources {}
      world.get_resources {'resource':'Gravity'}
      world.remove_resources {'resource':'Gravity'}
      world.insert_resources {'resource':'Gravity','value':{'pull':'-Infinity'}}
      world.mutate_resources {'resource':'Gravity','path':'pull','value':1}
      world.write_message {'message':'Heal','value':{'who':'0v1','by':1}}
      world.trigger_event {'event':'Heal','value':{'who':'0v1','by':1},'entity':'0v1'}
      registry.schema {}
      rpc.discover {}
      schedule.list {}
      schedule.graph {}
      schedule.list_warnings {}
      schedule.enable_system {'phase':'FIXED','system':'Game.move','enabled':false}
      app.pause {}
      app.resume {}
      """;

  private final Running game = new Running(Game.app());
  private final SchemaRegistry validator =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
  private final Map<String, JsonNode> methods = new HashMap<>();
  private JsonNode document;

  @BeforeEach
  void discover() {
    document = game.call("rpc.discover");
    forbidUnlistedMembers(document);
    document.get("methods").forEach(method -> methods.put(method.get("name").asText(), method));
  }

  @AfterEach
  void close() {
    game.close();
  }

  /** The real schemas leave room for later members, and so would not miss one of today's. */
  private static void forbidUnlistedMembers(JsonNode node) {
    node.forEach(DiscoveryTest::forbidUnlistedMembers);
    if (node.has("properties") && !node.has("additionalProperties")) {
      ((ObjectNode) node).put("additionalProperties", false);
    }
  }

  private boolean allows(JsonNode schema, JsonNode value) {
    ObjectNode whole = Running.JSON.createObjectNode();
    whole.putArray("allOf").add(schema);
    whole.set("components", document.get("components"));
    return validator.getSchema(whole).validate(value).isEmpty();
  }

  @Test
  void eachMethodsSchemasDescribeItsCalls() {
    Condition always = Condition.resourceExists(Game.Gravity.class);
    game.change(
        world -> game.app.add(Phase.LATE, Systems.exclusive("idle", w -> {}).runIf(always)));
    game.change(Game::addLinks);
    game.change(Game::provokeWarning);
    game.call("app.resume");
    eventually(() -> !game.call("app.timings").get("means").isNull());
    game.call("app.pause");
    Set<String> called = new HashSet<>();
    for (String line : CALLS.lines().toList()) {
      String[] call = line.split(" ", 2);
      JsonNode method = methods.get(call[0]);
      for (JsonNode param : method.get("params")) {
        JsonNode given = json(call[1]).get(param.get("name").asText());
        assertThat(given == null || allows(param.get("schema"), given)).as(line).isTrue();
      }
      JsonNode result = game.call(call[0], call[1]);
      assertThat(allows(method.at("/result/schema"), result)).as(line + result).isTrue();
      assertThat(allows(method.at("/result/schema"), json("7"))).as(line).isFalse();
      called.add(call[0]);
    }
    assertThat(called).isEqualTo(methods.keySet());
  }

  @Test
  void aParametersSchemaRefusesWhatTheMethodDoes() {
    JsonNode frames = methods.get("app.step_frame").at("/params/0/schema");
    assertThat(allows(frames, json("10001"))).isFalse();
    assertThat(game.code("app.step_frame", "[10001]")).isEqualTo("bad-params");
  }

  @Test
  void aFloatsSchemaAllowsOnlyTheStringsThatStandForNumbers() {
    JsonNode position = game.call("registry.schema").get("Position");
    assertThat(allows(position, json("{'x':'NaN','y':'-Infinity'}"))).isTrue();
    assertThat(allows(position, json("{'x':1.5,'y':'far'}"))).isFalse();
  }
}
