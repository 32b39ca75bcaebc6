package dev.weft.inspector;

import static dev.weft.inspector.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.inspector.Game.Bag;
import dev.weft.inspector.Game.Gravity;
import dev.weft.inspector.Game.Heal;
import dev.weft.inspector.Game.Health;
import dev.weft.inspector.Game.Item;
import dev.weft.inspector.Game.Position;
import dev.weft.inspector.Game.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditingTest {
  private static final Entity HERO = Entity.fromLong(1L << 32);

  sealed interface Weapon {}

  record Bow(int range) implements Weapon {}

  record Fist() implements Weapon {}

  record Gear(Weapon weapon, Optional<String> note, Map<Integer, String> pockets) {}

  static final class Tangle {
    final Tangle self = this;
    final Thread thread = Thread.currentThread();
    final long[] huge = new long[1_000_000];
    final String text = "x".repeat(100_000);
    final World world = new World();
    int count;
  }

  private final Running game = new Running(Game.app());

  @AfterEach
  void close() {
    game.close();
  }

  private JsonNode get(String entity, String type) {
    return game.call("world.get_components", "['" + entity + "']").at("/components/" + type);
  }

  private <T> T hero(Class<T> type) {
    return game.ask(world -> world.get(HERO, type));
  }

  @Test
  void componentsAreShownWithEveryKindOfField() {
    assertThat(get("3v1", "Unit"))
        .isEqualTo(
            json(
                "{'side':'RED','elite':true,'target':'0v1','serial':1152921504606846977,'stats':{'speed':7}}"));
    assertThat(get("1v1", "Position")).isEqualTo(json("{'x':0.1,'y':5.0}"));
    assertThat(game.call("world.list_components", "[" + HERO.toLong() + "]"))
        .isEqualTo(json("['Name','Bag','Health','Position','Velocity']"));
  }

  @Test
  void anAbsentComponentIsAnErrorBesideTheOthersUnlessStrict() {
    JsonNode result = game.call("world.get_components", "['0v1',['Health','Frozen','Helth']]");
    assertThat(result.get("components")).isEqualTo(json("{'Health':{'hp':100}}"));
    assertThat(result.at("/errors/Frozen/data/code").asText()).isEqualTo("missing-component");
    assertThat(result.at("/errors/Helth/data/nearest/0").asText()).isEqualTo("Health");
    assertThat(game.code("world.get_components", "['0v1',['Frozen'],true]"))
        .isEqualTo("missing-component");
  }

  @Test
  void anEntityCanBeSpawnedChangedAndDespawned() {
    String entity = game.call("world.spawn_entity", "[{'Health':{'hp':1}}]").get("entity").asText();
    game.call("world.insert_components", "['" + entity + "',{'Frozen':{},'Stunned':{'turns':2}}]");
    game.call("world.remove_components", "['" + entity + "',['Health']]");
    assertThat(game.call("world.get_components", "['" + entity + "',null,true]"))
        .isEqualTo(json("{'Frozen':{},'Stunned':{'turns':2}}"));
    game.call("world.despawn_entity", "['" + entity + "']");
    assertThat(game.code("world.get_components", "['" + entity + "']")).isEqualTo("dead-entity");
  }

  @Test
  void aPathSetsOneFieldAndLeavesTheRestExact() {
    game.call("world.mutate_components", "['3v1','Unit','stats.speed',9]");
    game.call("world.mutate_components", "['3v1','Unit','.target',null]");
    game.call("world.mutate_components", "['0v1','Position','x','NaN']");
    Unit unit = game.ask(world -> world.get(Entity.fromLong(HERO.toLong() + 3), Unit.class));
    assertThat(unit)
        .isEqualTo(new Unit(Game.Side.RED, true, null, (1L << 60) + 1, new Game.Stats(9)));
    assertThat(get("0v1", "Position")).isEqualTo(json("{'x':'NaN','y':0.0}"));
  }

  @Test
  void aMutableObjectIsChangedInPlaceAndMarked() {
    Bag bag = hero(Bag.class);
    long tick = game.ask(World::changeTick);
    game.call("world.mutate_components", "['0v1','Bag','items[0].count',4]");
    game.call("world.mutate_components", "['0v1','Bag','slots[1]',8]");
    game.call("world.mutate_components", "['0v1','Bag','coins.gold',0]");
    assertThat(hero(Bag.class)).isSameAs(bag);
    assertThat(bag.items).containsExactly(new Item("rope", 4));
    assertThat(bag.slots).containsExactly(1, 8);
    assertThat(bag.coins).isEqualTo(Map.of("gold", 0));
    int changed = game.ask(world -> world.query(Bag.class).changedSince(tick).count());
    assertThat(changed).isOne();
  }

  @Test
  void whatIsShownCanBeSentBack() {
    Gear gear = new Gear(new Bow(3), Optional.of("old"), Map.of(1, "key"));
    Entity owner = game.ask(world -> world.spawn(gear));
    game.call("world.insert_components", "['0v1',{'Gear':" + get(owner.toString(), "Gear") + "}]");
    assertThat(hero(Gear.class)).isEqualTo(gear);
    game.call("world.mutate_components", "['0v1','Gear','weapon.Bow.range',5]");
    assertThat(hero(Gear.class).weapon()).isEqualTo(new Bow(5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          mutate_components | ['0v1','Health','hp',2000]                         | bad-value
          mutate_components | ['0v1','Health','hp',1.5]                          | bad-value
          mutate_components | ['0v1','Health','hp',99999999999]                  | bad-value
          mutate_components | ['0v1','Health','hp',null]                         | bad-value
          mutate_components | ['0v1','Health','',null]                           | bad-value
          mutate_components | ['0v1','Position','x',1e60]                        | bad-value
          mutate_components | ['0v1','Position','x',1e999]                       | bad-value
          mutate_components | ['0v1','Health','hq',1]                            | unknown-field
          mutate_components | ['0v1','Health','hp.more',1]                       | unknown-field
          mutate_components | ['0v1','Bag','slots[2]',1]                         | bad-value
          mutate_components | ['0v1','Bag','items[0]',{'label':'a'}]             | bad-value
          mutate_components | ['3v1','Unit','side','GREEN']                      | bad-value
          mutate_components | ['0v1','Name','value','a/b']                       | bad-name
          mutate_components | ['2v1','ChildOf','parent','9v9']                   | dead-entity
          mutate_components | ['0v1','Frozen','',{}]                             | missing-component
          insert_components | ['0v1',{'Frozen':{},'Health':{'hp':'x'}}]          | bad-value
          insert_components | ['0v1',{'Frozen':{},'ChildOf':{'parent':'2v1'}}]   | hierarchy-cycle
          insert_components | ['0v1',{'java.lang.ProcessBuilder':{}}]            | unknown-type
          insert_components | ['0v2',{'Frozen':{}}]                              | dead-entity
          remove_components | ['0v1',['Health','Nothing']]                       | unknown-type
          spawn_entity      | [{'Frozen':{},'Position':{'x':1}}]                 | bad-value
          reparent_entities | [['1v1','0v1'],'2v1']                              | hierarchy-cycle
          reparent_entities | [['1v1','8v1'],'0v1']                              | dead-entity
          insert_resources  | ['Gravity',{'pull':1,'push':2}]                    | bad-value
          write_message     | ['Heal',{'who':'me','by':1}]                       | bad-value
          """)
  void aBadEditChangesNothing(String method, String params, String code) {
    long before = game.ask(World::stateHash);
    String body =
        "{'jsonrpc':'2.0','id':1,'method':'world." + method + "','params':" + params + "}";
    JsonNode error = json(game.post(body).body()).path("error");
    assertThat(error.at("/data/code").asText()).isEqualTo(code);

    assertThat(game.ask(World::stateHash)).isEqualTo(before);
  }

  @Test
  void entitiesAreGivenAParentOrNone() {
    game.call("world.reparent_entities", "[['3v1','1v1'],'0v1']");
    game.call("world.reparent_entities", "[['2v1']]");
    List<Entity> children = game.ask(world -> world.children(HERO));
    assertThat(children).hasToString("[3v1, 1v1]");
  }

  @Test
  void resourcesAreReadChangedRemovedAndPutBack() {
    game.call("world.mutate_resources", "['Gravity','pull',1.6]");
    assertThat(game.call("world.get_resources", "['Gravity']"))
        .isEqualTo(json("{'value':{'pull':1.6}}"));
    game.call("world.remove_resources", "['Gravity']");
    assertThat(game.call("world.list_resources")).isEmpty();
    assertThat(game.code("world.get_resources", "['Gravity']")).isEqualTo("missing-resource");
    game.call("world.insert_resources", "['Gravity',{'pull':3}]");
    Gravity gravity = game.ask(world -> world.resource(Gravity.class));
    assertThat(gravity).isEqualTo(new Gravity(3));
  }

  @Test
  void anyObjectIsShownWithinLimitsAndCanStillBeEdited() {
    Tangle tangle = new Tangle();
    game.ask(world -> world.spawn(tangle));
    JsonNode shown = get("4v1", "Tangle");
    assertThat(shown.toString()).hasSizeLessThan(10_000);
    assertThat(shown.get("self")).isEqualTo(json("{'$more':'a cycle'}"));
    assertThat(shown.get("thread")).isEqualTo(json("{'$opaque':'Thread'}"));
    assertThat(shown.get("world")).isEqualTo(json("{'$opaque':'World'}"));
    assertThat(shown.at("/huge/256/$more").asText()).isEqualTo("999744 items");
    game.call("world.mutate_components", "['4v1','Tangle','count',3]");
    assertThat(tangle.count).isEqualTo(3);
  }

  @Test
  void eventsReachTheirReadersAndObservers() {
    List<Object> seen = new ArrayList<>();
    game.ask(world -> world.on(HERO, Item.class, (trigger, commands) -> seen.add(trigger.event())));
    game.call("world.trigger_event", "['Item',{'label':'a','count':1},'0v1']");
    assertThat(seen).containsExactly(new Item("a", 1));
    game.call("world.write_message", "{'message':'Heal','value':{'who':'0v1','by':42}}");
    game.call("app.step_frame");
    assertThat(hero(Health.class)).isEqualTo(new Health(42));
  }

  @Test
  void anObserverThatThrowsFailsTheCallAndNotTheApp() {
    game.ask(
        world ->
            world.on(
                Heal.class,
                (trigger, commands) -> {
                  throw new IllegalStateException("boom");
                }));
    assertThat(game.error("world.trigger_event", "['Heal',{'who':null,'by':1}]").toString())
        .contains("boom");
    game.call("app.step_frame");
    assertThat(hero(Position.class)).isEqualTo(new Position(1, 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-0.0", "-0", "-0e5"})
  void aNegativeZeroKeepsItsSign(String zero) {
    game.post(
        "{'jsonrpc':'2.0','id':1,'method':'world.mutate_resources','params':['Gravity','pull',%s]}"
            .formatted(zero));
    Game.Gravity gravity = game.ask(world -> world.resource(Game.Gravity.class));
    assertThat(gravity).isEqualTo(new Game.Gravity(-0.0));
  }

  @Test
  void schemasGiveEachFieldsTypeAndEachTypesRole() {
    JsonNode schemas = game.call("registry.schema");
    assertThat(schemas.get("Health"))
        .isEqualTo(
            json(
                """
                {'javaType':'Health','type':'object','typePath':'dev.weft.inspector.Game.Health',
                 'roles':['component'],'properties':{'hp':{'javaType':'int','type':'integer'}}}
                """));
    assertThat(schemas.at("/Unit/properties/side/enum")).isEqualTo(json("['RED','BLUE',null]"));
    assertThat(schemas.at("/Unit/properties/target/format").asText()).isEqualTo("entity");
    assertThat(schemas.at("/Gravity/roles/0").asText()).isEqualTo("resource");
    assertThat(schemas.at("/Heal/roles/0").asText()).isEqualTo("event");
  }
}
