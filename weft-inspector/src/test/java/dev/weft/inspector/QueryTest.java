package dev.weft.inspector;

import static dev.weft.inspector.Running.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.weft.Entity;
import dev.weft.inspector.Game.Frozen;
import dev.weft.inspector.Game.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryTest {
  record Health(String note) {}

  private final Running game = new Running(Game.app());

  @AfterEach
  void close() {
    game.close();
  }

  private static String text(String query) {
    return Running.JSON.createObjectNode().put("text", query).toString();
  }

  private static List<String> entities(JsonNode page) {
    List<String> entities = new ArrayList<>();
    page.get("rows").forEach(row -> entities.add(row.get("entity").asText()));
    return entities;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ` `                                              | 0v1 1v1 2v1 3v1
          Position, Velocity, !Frozen, ?Unit               | 0v1
          Position,Health.hp<10                            | 1v1
          Health.hp >= 5, Health.hp != 100                 | 1v1
          Position.x == 0.1                                | 1v1
          Position.x <= -9e0                               | 3v1
          Stunned.turns > 2                                | 3v1
          Position, ! Stunned                              | 0v1 1v1
          Unit.side == RED, Unit.elite == true             | 3v1
          Unit.target == 0v1, Unit.stats.speed == 7        | 3v1
          Unit.target != null                              | 3v1
          Unit.serial == 1152921504606846977               | 3v1
          Unit.serial == 1152921504606846976               | ``
          Name.value ~ 'RO'                                | 0v1 1v1
          Name.value == "sword"                            | 2v1
          dev.weft.inspector.Game.Health.hp > 5            | 0v1
          Frozen, !Frozen                                  | ``
          """)
  void aTextFindsItsEntities(String query, String expected) {
    assertThat(String.join(" ", entities(game.call("world.query", text(query)))))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Position, Velocty       | 11 | Did you mean Velocity?
          position                | 1  | Did you mean Position?
          Helth.hp < 1            | 1  | Did you mean Health?
          Health.ph < 1           | 8  | Did you mean hp?
          Unit.side == REED       | 14 | Did you mean RED?
          Health.hp = 1           | 11 | Did you mean ==?
          Health.hp < ten         | 13 | expected a number
          Health.hp <             | 12 | expected a value
          Health.hp               | 10 | expected a comparison
          Health < 3              | 1  | cannot be compared
          Unit.elite < true       | 12 | Use == or !=
          !Health.hp < 3          | 12 | Drop the !
          Position Velocity       | 10 | expected a comma
          Position,               | 10 | the query ends
          Position,,Health        | 10 | found ","
          Name.value == "open     | 15 | never ends
          """)
  void aMistakeGetsItsColumnAndAdvice(String query, int column, String advice) {
    JsonNode error = game.error("world.query", text(query));
    assertThat(error.at("/data/code").asText()).isEqualTo("bad-query");
    assertThat(error.at("/data/column").asInt()).isEqualTo(column);
    assertThat(error.get("message").asText()).contains(advice);
  }

  @Test
  void typesThatShareANameGoByLongerOnes() {
    game.ask(world -> world.spawn(new Health("fine")));
    assertThat(game.error("world.query", text("Health")).at("/data/nearest")).hasSize(2);
    assertThat(game.call("world.query", text("QueryTest.Health")).at("/rows/0/components"))
        .isEqualTo(json("{'dev.weft.inspector.QueryTest.Health':{'note':'fine'}}"));
  }

  @Test
  void theStructuredFormIsThatOfTheBevyProtocol() {
    String params =
        "{'data':{'components':['Health'],'option':['Frozen'],'has':['Bag']},"
            + "'filter':{'with':['Name'],'without':['Bag']}}";
    assertThat(game.call("world.query", params).get("rows"))
        .isEqualTo(
            json(
                "[{'entity':'1v1','components':{'Health':{'hp':5},'Frozen':{}},'has':{'Bag':false}}]"));
  }

  @Test
  void pagesNeitherMissNorRepeatWhileRowsMove() {
    List<Entity> crowd = game.ask(world -> world.builder().insert(new Position(77, 0)).spawn(250));
    List<String> seen = new ArrayList<>();
    Random random = new Random(1);
    for (String cursor = "0"; !cursor.equals("null"); ) {
      JsonNode page =
          game.call(
              "world.query",
              "{'text':'Position.x == 77','limit':60,'count':true,'cursor':" + cursor + "}");
      assertThat(page.get("total").asInt()).isEqualTo(250);
      seen.addAll(entities(page));
      cursor = page.get("next").asText();
      for (int i = 0; i < 10; i++) {
        game.ask(world -> world.insertIfAbsent(crowd.get(random.nextInt(250)), new Frozen()));
      }
    }
    assertThat(seen).isEqualTo(crowd.stream().map(Entity::toString).toList());
    assertThat(game.code("world.query", "{'limit':1001}")).isEqualTo("bad-params");
  }

  @Test
  void theTreeListsRootsChildrenAndSearches() {
    JsonNode roots = game.call("world.list_entities");
    assertThat(entities(roots)).containsExactly("0v1", "1v1", "3v1");
    assertThat(roots.at("/rows/0/name").asText()).isEqualTo("hero");
    assertThat(roots.at("/rows/0/hasChildren").asBoolean()).isTrue();
    game.call("world.reparent_entities", "[['1v1'],'0v1']");
    JsonNode first = game.call("world.list_entities", "{'parent':'0v1','limit':1}");
    assertThat(entities(first)).containsExactly("2v1");
    assertThat(
            entities(
                game.call(
                    "world.list_entities", "{'parent':'0v1','cursor':" + first.get("next") + "}")))
        .containsExactly("1v1");
    Map.of("SWO", "2v1", "stunn", "3v1", "1", "1v1", "0v1", "0v1")
        .forEach(
            (search, found) ->
                assertThat(
                        entities(game.call("world.list_entities", "{'search':'" + search + "'}")))
                    .containsExactly(found));
  }

  @Test
  void aMillionEntitiesAreCountedPagedAndSampled() {
    game.ask(
        world ->
            world
                .builder()
                .insertEach(Position.class, i -> new Position(i, i % 2))
                .spawn(1_000_000));
    game.ask(world -> world.spawn(new Frozen()));
    assertThat(game.call("world.query", "{'text':'Position','count':true}").get("total").asInt())
        .isEqualTo(1_000_003);
    assertThat(entities(game.call("world.query", text("Position.x > 999998"))))
        .containsExactly("1000003v1");
    assertThat(entities(game.call("world.query", text("Frozen"))))
        .containsExactly("1v1", "1000004v1");
    JsonNode points =
        game.call(
            "world.scatter",
            "{'x':'Position.x','y':'Position.y','text':'Position.x > 0.5','include':'77v1'}");
    assertThat(points.get("entities")).hasSizeBetween(1_900, 4_001).contains(new TextNode("77v1"));
    int odd = 0;
    for (int i = 0; i < points.get("x").size(); i++) {
      assertThat(points.at("/entities/" + i).asText())
          .isEqualTo(points.at("/x/" + i).asInt() + 4 + "v1");
      odd += points.at("/y/" + i).asInt();
    }
    assertThat((double) odd / points.get("x").size()).isBetween(0.45, 0.55);
    assertThat(game.call("world.list_tables").at("/rows/0/entities").asInt()).isEqualTo(1_000_000);
  }
}
