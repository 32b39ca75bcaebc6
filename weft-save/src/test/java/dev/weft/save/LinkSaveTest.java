package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.LinkType;
import dev.weft.Links;
import dev.weft.Name;
import dev.weft.Transient;
import dev.weft.World;
import dev.weft.save.SaveFormat.Form;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Many-to-many links in saves and scenes. */
class LinkSaveTest {
  record Likes(int amount) {}

  record Fond(long degree, String why) {}

  @LinkType
  sealed interface Debt {
    record Money(float sum, Entity witness) implements Debt {}

    record Favour() implements Debt {}
  }

  @Transient
  record Sees() {}

  private static final SaveFormat FORMAT = format(Likes.class, Debt.class);

  private final World world = new World();
  private final Entity ann = world.spawn(new Name("ann"));
  private final Entity bob = world.spawn(new Name("bob"));
  private final Entity cat = world.spawn(new Name("cat"));

  /** The fixtures of format 2 hold these. Neither order is that of the handles. */
  private World linked() {
    world.links(Likes.class).set(bob, cat, new Likes(1));
    world.links(Likes.class).set(ann, cat, new Likes(2));
    world.links(Likes.class).set(ann, bob, new Likes(3));
    world.links(Debt.class).set(cat, ann, new Debt.Money(2.5f, bob));
    world.links(Debt.class).set(bob, bob, new Debt.Favour());
    return world;
  }

  private static void assertLinked(World world, List<Entity> three) {
    Entity ann = three.get(0);
    Entity bob = three.get(1);
    Entity cat = three.get(2);
    Links<Likes> likes = world.links(Likes.class);
    assertThat(likes.targets(ann)).containsExactly(cat, bob);
    assertThat(likes.sources(cat)).containsExactly(bob, ann);
    assertThat(likes.get(ann, bob)).isEqualTo(new Likes(3));
    assertThat(world.links(Debt.class).get(cat, ann)).isEqualTo(new Debt.Money(2.5f, bob));
    assertThat(world.links(Debt.class).get(bob, bob)).isEqualTo(new Debt.Favour());
  }

  private Scene scene() {
    return FORMAT.scene(linked(), List.of(ann, bob, cat));
  }

  @ParameterizedTest
  @EnumSource
  void linksComeBackInTheirOrder(Form form) {
    World loaded = trip(FORMAT, linked(), form, FORMAT);
    assertLinked(loaded, List.of(ann, bob, cat));
    assertThat(loaded.stateHash()).isEqualTo(world.stateHash());
  }

  @Test
  void aLoadDropsTheLinksThatTheWorldHad() {
    String before = json(FORMAT, world);
    FORMAT.load(linked(), in(before));
    assertThat(world.links(Likes.class).count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aWorldWithNoLinkToSaveKeepsItsBytes(Form form) {
    byte[] before = bytes(FORMAT, world, form);
    world.links(Likes.class).set(ann, bob, new Likes(1));
    world.links(Likes.class).remove(ann, bob);
    world.links(Sees.class).set(ann, bob, new Sees());
    assertThat(bytes(FORMAT, world, form)).isEqualTo(before);
  }

  @Test
  void onlyAFileWithLinksIsInFormatTwo() {
    assertThat(json(FORMAT, world)).contains("\"format\": 1").doesNotContain("links");
    assertThat(bytes(FORMAT, world, Form.BINARY)[8]).isEqualTo((byte) 1);
    assertThat(bytes(FORMAT, FORMAT.scene(world, List.of(ann)), Form.BINARY)[8])
        .isEqualTo((byte) 1);
    assertThat(json(FORMAT, linked())).contains("\"format\": 2");
    assertThat(bytes(FORMAT, world, Form.BINARY)[8]).isEqualTo((byte) 2);
    assertThat(bytes(FORMAT, scene(), Form.BINARY)[8]).isEqualTo((byte) 2);
  }

  @Test
  void aTypeOfLinkMustBeListedOrTransient() {
    assertFails("unclassified-type", () -> json(format(Debt.class), linked()), "Likes", "link");
    assertFails("unclassified-type", () -> format(Debt.class).scene(world, List.of(ann)), "Likes");
  }

  @Test
  void aTypeThatHasBecomeTransientIsNotLoaded() {
    World loaded = new World();
    loaded.markTransient(Likes.class);
    FORMAT.load(loaded, in(json(FORMAT, linked())));
    assertThat(loaded.links(Likes.class).count()).isZero();
    assertThat(loaded.links(Debt.class).count()).isEqualTo(2);
  }

  @ParameterizedTest
  @EnumSource
  void migrationsRenameChangeAndDropLinks(Form form) {
    SaveFormat later =
        SaveFormat.builder()
            .version(2)
            .saved(Fond.class)
            .migrateTo(
                2,
                m ->
                    m.dropType("Debt")
                        .renameType("Likes", "Fond")
                        .renameField("Fond", "amount", "degree")
                        .addField("Fond", "why", "old"))
            .build();
    assertThat(trip(FORMAT, linked(), form, later).links(Fond.class).get(ann, bob))
        .isEqualTo(new Fond(3, "old"));
    World other = new World();
    List<Entity> spawned = later.loadScene(in(bytes(FORMAT, scene(), form))).spawn(other);
    assertThat(other.links(Fond.class).get(spawned.get(0), spawned.get(1)))
        .isEqualTo(new Fond(3, "old"));
    assertThat(other.links(Debt.class).count()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void eachSpawnOfASceneHasItsLinksInTheirOrder(Form form) {
    Scene scene = FORMAT.loadScene(in(bytes(FORMAT, scene(), form)));
    assertLinked(world, scene.spawn(world));
    assertLinked(world, scene.spawn(world));
    assertThat(world.links(Likes.class).count()).isEqualTo(9);
  }

  @Test
  void aLinkOutOfASceneIsLeftOutUnlessItsTargetIsMapped() {
    Scene scene = FORMAT.scene(linked(), List.of(ann));
    assertThat(world.links(Likes.class).targets(scene.spawn(world).get(0))).isEmpty();
    Entity kept = scene.spawn(world, entity -> entity).get(0);
    assertThat(world.links(Likes.class).targets(kept)).containsExactly(cat, bob);
    assertThat(world.links(Debt.class).sources(kept)).isEmpty();
  }

  @Test
  void aSceneWithLinksCanBeMadeInsideALoop() {
    List<Scene> scenes = new ArrayList<>();
    linked()
        .query(Name.class)
        .forEach((entity, name) -> scenes.add(FORMAT.scene(world, List.of(entity))));
    Entity copy = scenes.get(0).spawn(world, entity -> entity).get(0);
    assertThat(world.links(Likes.class).targets(copy)).containsExactly(cat, bob);
  }

  private static String handWritten(String kind, String links) {
    return "{weft: '"
        + kind
        + "', format: 2, version: 1, entities: [{id: '0v1'}, {id: '1v1'}],\nlinks: {"
        + links
        + "}}";
  }

  @ParameterizedTest
  @EnumSource
  void aSceneMayNameTheEndsByAnyId(Form form) {
    String text =
        handWritten("scene", "Likes: [{source: '0v1', target: '1v1', value: {amount: 4}}]");
    Scene scene = FORMAT.loadScene(in(text.replace("0v1", "her").replace("1v1", "him")));
    List<Entity> pair = FORMAT.loadScene(in(bytes(FORMAT, scene, form))).spawn(world);
    assertThat(world.links(Likes.class).get(pair.get(0), pair.get(1))).isEqualTo(new Likes(4));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          save-corrupt  | Likes: [{source: "0v1", target: "7v1", value: {amount: 1}}]
          save-corrupt  | Likes: [{source: "0v2", target: "1v1", value: {amount: 1}}]
          save-corrupt  | Likes: [{source: "0v1", target: "4000000000v1", value: {amount: 1}}]
          save-corrupt  | Likes: [{source: "0v1", target: "1v1", value: {amount: 1}}, {source: "0v1", target: "1v1", value: {amount: 2}}]
          bad-value     | Likes: [{source: "0v1", target: null, value: {amount: 1}}]
          bad-value     | Likes: [{source: "0v1", target: "1v1", value: null}]
          bad-value     | Likes: {source: "0v1"}
          missing-field | Likes: [{source: "0v1", target: "1v1"}]
          missing-field | Likes: [{}]
          unknown-field | Likes: [{source: "0v1", to: "1v1", value: {amount: 1}}]
          unknown-type  | Loves: [{source: "0v1", target: "1v1", value: {amount: 1}}]
          """)
  void aDamagedLinkLeavesTheWorldAsItWas(String code, String links) {
    long before = linked().stateHash();
    assertFails(code, () -> FORMAT.load(world, in(handWritten("world", links))));
    assertThat(world.stateHash()).isEqualTo(before);
    assertLinked(world, List.of(ann, bob, cat));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          save-corrupt | Likes: [{source: "7v1", target: "1v1", value: {amount: 1}}]
          bad-value    | Likes: [{source: "0v1", target: "nobody", value: {amount: 1}}]
          save-corrupt | Likes: [{source: "0v1", target: "1v1", value: {amount: 1}}, {source: "0v1", target: "1v1", value: {amount: 2}}]
          """)
  void aDamagedLinkOfASceneIsFoundWhenItIsRead(String code, String links) {
    assertFails(
        code, () -> FORMAT.loadScene(in(handWritten("scene", links))), "line 2", "links.Likes[");
  }

  @Test
  void aDeltaCarriesNoLinks() {
    World copy = new World();
    new Replica(FORMAT, copy).apply(new DeltaWriter(FORMAT, linked(), Name.class).next());
    assertThat(copy.entityCount()).isEqualTo(3);
    assertThat(copy.links(Likes.class).count()).isZero();
  }

  /** Every later release must open these files, which are never written again. */
  @ParameterizedTest
  @ValueSource(strings = {"sav", "json"})
  void filesOfFormatTwoOpen(String extension) throws IOException {
    try (InputStream save = getClass().getResourceAsStream("/format-2/world." + extension);
        InputStream scene = getClass().getResourceAsStream("/format-2/scene." + extension)) {
      World loaded = load(FORMAT, save);
      assertLinked(loaded, List.of(ann, bob, cat));
      assertLinked(loaded, FORMAT.loadScene(scene).spawn(loaded));
    }
  }
}
