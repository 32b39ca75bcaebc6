package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.save.SaveFormat.Form;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plain classes that a format saves by their fields. */
class ByFieldsTest {
  static class Item {
    int weight;
    Item inside;

    Item() {}

    Item(int weight) {
      this.weight = weight;
    }
  }

  static final class Sword extends Item {
    String edge = "dull";
  }

  static final class Bag {
    final List<Item> items = new ArrayList<>();
    Entity owner;
    Object extra;
    transient Thread loader;
    transient int cache = -1;
  }

  static final class Level {
    int number;

    Level(int number) {
      if (number < 1) {
        throw new IllegalArgumentException("levels count from 1");
      }
      this.number = number;
    }
  }

  static final class Unmakeable {
    final int length;

    Unmakeable(String text) {
      length = text.length();
    }
  }

  static final class Shadow extends Item {
    @SuppressWarnings("HidingField")
    int weight;
  }

  static final class Fixed {
    final int size;

    Fixed(int size) {
      this.size = size;
    }
  }

  @SuppressWarnings("serial")
  static final class Stack extends ArrayList<String> {}

  static final class Parcel {
    long grams;
    String label;
  }

  record Held(Item item) {}

  record Pair(int weight, Pair inside) {}

  private static final SaveFormat FORMAT =
      SaveFormat.builder()
          .saved(Held.class)
          .byFields(Bag.class, Item.class, Sword.class, Level.class, Fixed.class)
          .build();

  private static Bag bag(Item... items) {
    Bag bag = new Bag();
    bag.items.addAll(List.of(items));
    return bag;
  }

  @ParameterizedTest
  @EnumSource
  void everyFieldComesBackExceptTheTransientOnes(Form form) {
    World world = new World();
    Bag bag = bag(new Item(3), new Item(4));
    bag.owner = world.spawn();
    bag.loader = Thread.currentThread();
    bag.cache = 7;
    Sword sword = new Sword();
    sword.weight = 9;
    sword.edge = "keen";
    bag.extra = sword;
    world.spawn(bag, new Held(new Item(5)));
    world.insertResource(new Level(2));

    World loaded = trip(FORMAT, world, form, FORMAT);
    assertThat(loaded.diff(world)).isEmpty();
    Bag back = only(loaded, Bag.class);
    assertThat(back.extra).usingRecursiveComparison().isEqualTo(sword);
    assertThat(back.loader).isNull();
    assertThat(back.cache).isEqualTo(-1);
  }

  @Test
  void aClassIsRefusedUnlessItIsListed() {
    assertFails("no-codec", () -> format(Item.class), "byFields");
    assertFails(
        "no-codec", () -> SaveFormat.builder().byFields(Bag.class).build(), "Item", "Bag.items");
    Bag bag = bag();
    bag.extra = new Parcel();
    assertFails("unclassified-type", () -> json(FORMAT, worldOf(bag)), "Parcel");
  }

  @Test
  void aClassThatCouldNotBeLoadedIsRefusedByBuild() {
    assertFails(
        "no-codec", () -> SaveFormat.builder().byFields(Unmakeable.class).build(), "constructor");
    assertFails(
        "no-codec",
        () -> SaveFormat.builder().byFields(Shadow.class, Item.class).build(),
        "second field named weight");
    assertFails(
        "no-codec", () -> SaveFormat.builder().byFields(Stack.class).build(), "out of reach");
  }

  @ParameterizedTest
  @EnumSource
  void aFieldThatTheConstructorWouldRefuseFailsTheSave(Form form) {
    Level level = new Level(1);
    level.number = 0;
    assertFails("bad-value", () -> bytes(FORMAT, worldOf(level), form), "levels count from 1");
  }

  @ParameterizedTest
  @EnumSource
  void aSubclassInThePlaceOfItsClassFailsTheSave(Form form) {
    assertFails(
        "no-codec",
        () -> bytes(FORMAT, worldOf(new Held(new Sword())), form),
        "Sword",
        "Held.item");
  }

  @ParameterizedTest
  @EnumSource
  void aCycleFailsTheSave(Form form) {
    Item item = new Item();
    item.inside = new Item();
    item.inside.inside = item;
    assertFails("shared-object", () -> bytes(FORMAT, worldOf(item), form), "Item.inside.inside");
  }

  @ParameterizedTest
  @EnumSource
  void anObjectThatTwoEntitiesHoldFailsTheSave(Form form) {
    Item item = new Item();
    World world = new World();
    List<Entity> both = List.of(world.spawn(bag(item)), world.spawn(new Held(item)));
    assertFails("shared-object", () -> bytes(FORMAT, world, form), "Bag", "Held");
    assertFails("shared-object", () -> FORMAT.scene(world, both), "Bag", "Held");
  }

  @Test
  void anObjectThatAResourceHoldsAsWellFailsTheSave() {
    Item item = new Item();
    World world = worldOf(bag(item));
    world.insertResource(item);
    assertFails("shared-object", () -> json(FORMAT, world), "Bag");
  }

  @Test
  void anObjectThatAnEventOrALinkHoldsAsWellFailsTheSave() {
    Item item = new Item();
    World sending = worldOf(bag(item));
    sending.send(new Held(item));
    assertFails("shared-object", () -> json(FORMAT, sending), "Held.item", "Bag");
    World linking = worldOf(bag(item));
    linking.links(Item.class).set(linking.spawn(), linking.spawn(), item);
    assertFails("shared-object", () -> json(FORMAT, linking), "Bag");
  }

  @Test
  void aCycleIsTooLargeForADelta() {
    Item item = new Item();
    item.inside = item;
    assertFails("save-too-large", () -> new DeltaWriter(FORMAT, worldOf(item), Item.class).next());
  }

  @Test
  void anImmutableObjectMayBeShared() {
    Fixed fixed = new Fixed(2);
    World world = worldOf(fixed);
    world.spawn(fixed);
    assertThat(trip(FORMAT, world, Form.BINARY, FORMAT).diff(world)).isEmpty();
  }

  private static SaveFormat parcels(int version) {
    SaveFormat.Builder builder = SaveFormat.builder().version(version).byFields(Parcel.class);
    if (version == 1) {
      return builder.name(Parcel.class, "Item").build();
    }
    return builder
        .migrateTo(
            2,
            m ->
                m.renameType("Item", "Parcel")
                    .renameField("Parcel", "weight", "grams")
                    .dropField("Parcel", "inside")
                    .addField("Parcel", "label", "none"))
        .build();
  }

  @ParameterizedTest
  @EnumSource
  void migrationsChangeItsFields(Form form) {
    Parcel parcel = only(trip(FORMAT, worldOf(new Item(12)), form, parcels(2)), Parcel.class);
    assertThat(parcel.grams).isEqualTo(12);
    assertThat(parcel.label).isEqualTo("none");
    assertFails(
        "unknown-field", () -> trip(FORMAT, worldOf(new Item(12)), form, parcels(1)), "weight");
  }

  @ParameterizedTest
  @EnumSource
  void aRecordMayBecomeAClassWithNoMigration(Form form) {
    SaveFormat old = SaveFormat.builder().saved(Pair.class).name(Pair.class, "Item").build();
    Item item = only(trip(old, worldOf(new Pair(1, new Pair(2, null))), form, FORMAT), Item.class);
    assertThat(item.inside.weight).isEqualTo(2);
  }

  @Test
  void theShapeCheckSeesItsFields(@TempDir Path folder) {
    SaveFormat.builder().byFields(Item.class).build().checkShapes(folder);
    assertFails(
        "shape-changed",
        () -> parcels(1).checkShapes(folder),
        "Item.weight was removed",
        "Item.grams was added");
  }

  @ParameterizedTest
  @EnumSource
  void eachSpawnOfASceneHasObjectsOfItsOwn(Form form) {
    World world = new World();
    Bag bag = bag(new Item(3));
    bag.owner = world.spawn(bag);
    Scene scene =
        FORMAT.loadScene(in(bytes(FORMAT, FORMAT.scene(world, List.of(bag.owner)), form)));
    Entity first = scene.spawn(world).get(0);
    Entity second = scene.spawn(world).get(0);
    world.get(first, Bag.class).items.get(0).weight = 8;
    assertThat(world.get(second, Bag.class).items.get(0).weight).isEqualTo(3);
    assertThat(world.get(second, Bag.class).owner).isEqualTo(second);
  }

  @Test
  void aDeltaCarriesAChangeThatWasMadeInPlace() {
    Item item = new Item(1);
    World source = new World();
    Entity entity = source.spawn(item);
    World copy = new World();
    DeltaWriter writer = new DeltaWriter(FORMAT, source, Item.class);
    Replica replica = new Replica(FORMAT, copy);
    replica.apply(writer.next());
    item.weight = 2;
    source.markChanged(entity, Item.class);
    assertThat(only(copy, Item.class).weight).isEqualTo(1);
    replica.apply(writer.next());
    assertThat(only(copy, Item.class).weight).isEqualTo(2);
  }

  @Test
  void eachSpawnOfAPrefabHasAnObjectOfItsOwn() {
    String file =
        "{weft: 'prefabs', format: 1, version: 1, prefabs: {rock: {components: {Item: {weight: 4, inside: null}}}}}";
    var catalog = FORMAT.loadPrefabs(in(file));
    World world = new World();
    world.get(catalog.spawn(world, "rock"), Item.class).weight = 5;
    assertThat(world.get(catalog.spawn(world, "rock"), Item.class).weight).isEqualTo(4);
  }

  @Test
  void aCallThatDescribesNoLibraryIsRefused() {
    assertFails("bad-format", () -> SaveFormat.builder().library(world -> {}), "GdxTypes");
  }
}
