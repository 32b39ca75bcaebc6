package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Catalog;
import dev.weft.World;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Prefabs in files that write only some fields of an inherited component. */
class PrefabOverrideTest {
  record Health(int current, int max) {}

  record Size(int width, int height) {}

  record Body(Size size, Map<String, Integer> parts) {}

  sealed interface Shape {
    record Box(int width, int height) implements Shape {}

    record Oval(int width, int height) implements Shape {}
  }

  private static final String ORC = "orc: {components: {Health: {current: 7, max: 9}}},";

  private final SaveFormat.Builder format =
      SaveFormat.builder().saved(Health.class, Body.class, Shape.class);
  private final World world = new World();

  private Catalog load(String prefabs) {
    return format
        .build()
        .loadPrefabs(in("{weft: 'prefabs', format: 1, version: 1, prefabs: {" + prefabs + "}}"));
  }

  private <T> T boss(Class<T> type, String prefabs) {
    return world.get(load(prefabs).spawn(world, "boss"), type);
  }

  @Test
  void aFieldThatIsLeftOutComesFromTheParent() {
    assertThat(boss(Health.class, ORC + "boss: {extends: 'orc', components: {Health: {max: 50}}}"))
        .isEqualTo(new Health(7, 50));
  }

  @Test
  void eachFieldComesFromTheNearestPrefabThatWritesIt() {
    String prefabs =
        ORC
            + """
        big: {extends: 'orc', components: {Health: {max: 20}}},
        plain: {extends: 'big'},
        boss: {extends: 'plain', components: {Health: {}}}""";
    assertThat(boss(Health.class, prefabs)).isEqualTo(new Health(7, 20));
  }

  @Test
  void aDefaultOfTheFormatComesBeforeTheParent() {
    format.defaultValue(Health.class, "current", 1);
    assertThat(boss(Health.class, ORC + "boss: {extends: 'orc', components: {Health: {max: 50}}}"))
        .isEqualTo(new Health(1, 50));
  }

  @Test
  void aNestedRecordIsMergedWhileAMapIsReplaced() {
    String prefabs =
        """
        orc: {components: {Body: {size: {width: 1, height: 2}, parts: {arm: 2, leg: 2}}}},
        boss: {extends: 'orc', components: {Body: {size: {height: 5}, parts: {arm: 4}}}}""";
    assertThat(boss(Body.class, prefabs)).isEqualTo(new Body(new Size(1, 5), Map.of("arm", 4)));
  }

  @Test
  void aVariantInheritsOnlyFromTheSameVariant() {
    String prefabs =
        """
        orc: {components: {Shape: {'Shape.Box': {width: 1, height: 2}}}},
        boss: {extends: 'orc', components: {Shape: {'Shape.Box': {height: 5}}}}""";
    assertThat(boss(Shape.Box.class, prefabs)).isEqualTo(new Shape.Box(1, 5));
    assertFails(
        "missing-field",
        () -> load(prefabs.replace("Box': {height", "Oval': {height")),
        "Oval.width");
  }

  @Test
  void aDroppedComponentGivesNoFields() {
    assertFails(
        "missing-field",
        () ->
            load(
                ORC
                    + "boss: {extends: 'orc', without: ['Health'], components: {Health: {max: 5}}}"),
        "Health.current");
  }

  @Test
  void aMisspeltFieldIsFoundWhenTheFileIsRead() {
    assertFails(
        "unknown-field",
        () -> load(ORC + "\nboss: {extends: 'orc', components: {Health: {mac: 5}}}"),
        "line 2",
        "max");
  }

  @Test
  void anInheritedFieldTakesTheParameterOfTheSpawn() {
    Catalog catalog =
        load(
            """
        orc: {params: {hp: null}, components: {Health: {current: {$param: 'hp'}, max: 9}}},
        boss: {extends: 'orc', components: {Health: {max: 50}}}""");
    assertThat(world.get(world.spawn(catalog.get("boss").set("hp", 3)), Health.class))
        .isEqualTo(new Health(3, 50));
  }

  @Test
  void anOldFileInheritsARenamedField() {
    format.version(2).migrateTo(2, m -> m.renameField("Health", "hp", "current"));
    String prefabs =
        "orc: {components: {Health: {hp: 7, max: 9}}}, boss: {extends: 'orc', components: {Health: {max: 50}}}";
    assertThat(boss(Health.class, prefabs)).isEqualTo(new Health(7, 50));
  }

  @Test
  void aMigrationThatReadsAnInheritedFieldFindsIt() {
    format
        .version(2)
        .migrateTo(2, m -> m.convert("Health", h -> h.set("current", 10 * h.getInt("current"))));
    assertThat(boss(Health.class, ORC + "boss: {extends: 'orc', components: {Health: {max: 500}}}"))
        .isEqualTo(new Health(70, 500));
  }

  @Test
  void aFieldThatAMigrationAddsComesBeforeTheParent() {
    format.version(2).migrateTo(2, m -> m.addField("Health", "current", 2));
    assertThat(boss(Health.class, ORC + "boss: {extends: 'orc', components: {Health: {max: 50}}}"))
        .isEqualTo(new Health(2, 50));
  }
}
