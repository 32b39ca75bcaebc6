package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Storage;
import dev.weft.World;
import dev.weft.save.Farm.*;
import dev.weft.save.SaveFormat.Form;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorldSaveTest {
  record Flesh(Entity friend, Mood mood, float speed, Vec at) {}

  @ParameterizedTest
  @ValueSource(strings = {"a.sav", "a.json", "deep/er/A.JSON", "no-ending"})
  void theNameChoosesTheForm(String name, @TempDir Path folder) throws IOException {
    Path file = folder.resolve(name);
    World world = worldOf(new Sleepy(4));
    Farm.FORMAT.save(world, file);
    assertThat(Files.readAllBytes(file)[0] == '{')
        .isEqualTo(name.toLowerCase(Locale.ROOT).endsWith(".json"));
    World loaded = worldOf(new Tame());
    Farm.FORMAT.load(loaded, file);
    assertThat(loaded.diff(world)).isEmpty();
    try (Stream<Path> files = Files.list(file.getParent())) {
      assertThat(files).containsExactly(file);
    }
  }

  @ParameterizedTest
  @EnumSource
  void referencesForwardBackwardAndDanglingSurviveAndSoDoTheNextHandles(Form form) {
    World world = new World();
    Entity first = world.spawn();
    Entity gone = world.spawn();
    Entity last = world.spawn(new Body(null, 0, null, first));
    Entity alsoGone = world.spawn();
    Entity mourner = world.spawn(new Body(null, 0, null, gone));
    world.insert(first, new Body(null, 0, null, last));
    world.despawn(gone);
    world.despawn(alsoGone);

    World loaded = trip(Farm.FORMAT, world, form, Farm.FORMAT);
    assertThat(loaded.entities()).containsExactly(last, mourner, first);
    assertThat(loaded.get(first, Body.class).friend()).isEqualTo(last);
    assertThat(loaded.get(last, Body.class).friend()).isEqualTo(first);
    assertThat(loaded.get(mourner, Body.class).friend()).isEqualTo(gone);
    for (int i = 0; i < 4; i++) {
      assertThat(loaded.spawn()).isEqualTo(world.spawn());
    }
    assertThat(loaded.isAlive(gone)).isFalse();
  }

  @ParameterizedTest
  @EnumSource
  void aHandleThatWasOnlyReservedIsNeverIssuedAgain(Form form) {
    World world = worldOf(new Tame());
    Entity reserved = world.commands().spawn(new Tame());
    World loaded = trip(Farm.FORMAT, world, form, Farm.FORMAT);
    assertThat(loaded.builder().spawn(3)).doesNotContain(reserved);
    assertThat(loaded.entityCount()).isEqualTo(4);
  }

  @ParameterizedTest
  @EnumSource
  void aLoadFiresNoObserverRebuildsIndexesKeepsTransientResourcesAndRunsTheHook(Form form) {
    World world = new World();
    Entity early = world.spawn(new Brand(7, "a"), new Sprite("saved"));
    Entity late = world.spawn();
    Entity parent = world.spawn(new Name("p"));
    world.insert(late, new ChildOf(parent));
    world.insert(early, new ChildOf(parent));
    world.insertResource(new Sprite("saved"));

    World target = worldOf(new Brand(8, "b"), new Sprite("old"));
    target.insertResource(new Sprite("mine"));
    target.insertResource(new Tally(1, 1, 1));
    List<String> calls = new ArrayList<>();
    target.onAdd(Brand.class, (e, brand, commands) -> calls.add("add"));
    target.onRemove(Brand.class, (e, brand, commands) -> calls.add("remove"));
    Farm.builder()
        .afterLoad(w -> calls.add("hook " + w.entityCount()))
        .build()
        .load(target, in(bytes(Farm.FORMAT, world, form)));

    assertThat(calls).containsExactly("hook 3");
    assertThat(target.children(parent)).containsExactly(late, early);
    assertThat(target.findByPath("p")).contains(parent);
    assertThat(target.query(Sprite.class).count()).isZero();
    assertThat(target.resource(Sprite.class)).isEqualTo(new Sprite("mine"));
    assertThat(target.findResource(Tally.class)).isEmpty();
    assertFails("duplicate-key", () -> target.spawn(new Brand(7, "c")));
    target.spawn(new Brand(8, "c"));
  }

  @ParameterizedTest
  @EnumSource
  void aTypeThatIsNeitherSavedNorTransientIsRefusedWhereverItIs(Form form) {
    Flesh flesh = new Flesh(null, null, 0, null);
    List<Consumer<World>> uses =
        List.of(
            w -> w.spawn(flesh),
            w -> w.insertResource(flesh),
            w -> w.send(flesh),
            w -> w.scheduleAt(1, flesh));
    for (Consumer<World> use : uses) {
      World world = new World();
      use.accept(world);
      assertFails("unclassified-type", () -> bytes(Farm.FORMAT, world, form), "Flesh");
      world.markTransient(Flesh.class);
      assertThat(trip(Farm.FORMAT, world, form, Farm.FORMAT).entityCount())
          .isEqualTo(world.entityCount());
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSaveOpensWhateverTheStorageOnEitherSide(Form form) {
    SaveFormat objects =
        SaveFormat.builder().saved(Flesh.class, Tame.class).name(Flesh.class, "Body").build();
    List<Class<?>> types = List.of(Body.class, Flesh.class);
    for (Class<?> fromType : types) {
      for (Class<?> toType : types) {
        for (Storage fromStorage : Storage.values()) {
          for (Storage toStorage : Storage.values()) {
            World target = new World();
            target.register(toType).storage(toStorage);
            (toType == Body.class ? Farm.FORMAT : objects)
                .load(
                    target,
                    in(
                        bytes(
                            fromType == Body.class ? Farm.FORMAT : objects,
                            herd(fromType, fromStorage),
                            form)));
            World expected = herd(toType, toStorage);
            assertThat(target.entities()).containsExactlyInAnyOrderElementsOf(expected.entities());
            for (Entity entity : expected.entities()) {
              assertThat(target.find(entity, toType)).isEqualTo(expected.find(entity, toType));
              assertThat(target.has(entity, Tame.class))
                  .isEqualTo(expected.has(entity, Tame.class));
            }
          }
        }
      }
    }
  }

  private static World herd(Class<?> type, Storage storage) {
    World world = new World();
    world.register(type).storage(storage);
    Entity friend = null;
    for (int i = 0; i < 12; i++) {
      Vec at = i % 3 == 0 ? null : new Vec(i, -i);
      Mood mood = i % 4 == 0 ? null : List.of(Mood.values()).get(i % 3);
      Entity entity = i % 2 == 0 ? world.spawn(new Tame()) : world.spawn();
      if (i % 5 != 0) {
        world.insert(
            entity,
            type == Body.class ? new Body(at, i, mood, friend) : new Flesh(friend, mood, i, at));
      }
      friend = entity;
    }
    return world;
  }

  @ParameterizedTest
  @EnumSource
  void aWorldOfManyFramesAndADeepHierarchySurvives(Form form, @TempDir Path folder) {
    World world = new World();
    Entity parent = world.spawn();
    for (int i = 0; i < 30_000; i++) {
      parent =
          world.spawn(
              new Body(new Vec(i, 1f / i), i, Mood.ANGRY, parent),
              new Brand(i, "é" + i),
              new ChildOf(parent));
    }
    assertThat(trip(Farm.FORMAT, world, form, Farm.FORMAT).stateHash())
        .isEqualTo(world.stateHash());
    Path file = folder.resolve("big." + form);
    Farm.FORMAT.save(world, file);
    World loaded = new World();
    Farm.FORMAT.load(loaded, file);
    assertThat(loaded.stateHash()).isEqualTo(world.stateHash());
  }

  @Test
  void binarySavesCanFollowEachOtherInOneStream() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Farm.FORMAT.save(worldOf(new Sleepy(1)), out, Form.BINARY);
    Farm.FORMAT.save(worldOf(new Sleepy(2)), out, Form.BINARY);
    InputStream in = in(out.toByteArray());
    assertThat(only(load(Farm.FORMAT, in), Sleepy.class).turns()).isEqualTo(1);
    assertThat(only(load(Farm.FORMAT, in), Sleepy.class).turns()).isEqualTo(2);
  }
}
