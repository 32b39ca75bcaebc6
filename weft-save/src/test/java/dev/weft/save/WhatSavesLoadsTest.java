package dev.weft.save;

import static dev.weft.save.Trips.assertFails;
import static dev.weft.save.Trips.bytes;
import static dev.weft.save.Trips.format;
import static dev.weft.save.Trips.only;
import static dev.weft.save.Trips.trip;
import static dev.weft.save.Trips.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Component;
import dev.weft.Phase;
import dev.weft.Rng;
import dev.weft.Systems;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.save.SaveFormat.Form;
import dev.weft.save.Specimens.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.PriorityBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A save is refused and leaves the earlier file whole, or it loads as what was saved. */
@SuppressWarnings({"JdkObsolete", "IdentityHashMapUsage"})
class WhatSavesLoadsTest {
  private static final int SEEDS = Integer.getInteger("weft.soak", 420);

  record Scores(Map<String, Integer> byName) {}

  record Turns(Queue<String> players) {}

  record Visited(Collection<Point> places) {}

  record Paths(Set<List<Integer>> all) {}

  record Team(List<String> names) {
    Team {
      requireSome(names);
    }
  }

  @Component
  record Crew(List<String> names) {
    Crew {
      requireSome(names);
    }
  }

  @Component
  record League(List<Team> teams) {}

  static final class Token {}

  record Tokens(Map<Token, Integer> counts) {}

  private static void requireSome(List<String> names) {
    if (names.isEmpty()) {
      throw new IllegalArgumentException("nobody");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"slot.sav", "slot.json"})
  void generatedValuesLoadEqualOrAreRefused(String name, @TempDir Path folder) throws IOException {
    Class<?>[] types = Specimens.TYPES.toArray(new Class<?>[0]);
    SaveFormat format = format(types);
    SaveFormat migrating =
        SaveFormat.builder()
            .saved(types)
            .version(2)
            .migrateTo(2, m -> m.dropField("Dot", "z"))
            .build();
    Path file = folder.resolve(name);
    format.save(new World(), file);
    Set<Class<?>> loaded = new HashSet<>();
    Set<String> refusals = new TreeSet<>();
    for (int seed = 0; seed < SEEDS; seed++) {
      Class<?> type = types[seed % types.length];
      Specimens specimens = new Specimens(new Rng(seed));
      World world = worldOf(specimens.of(type));
      world.insertResource(specimens.of(type));
      byte[] before = Files.readAllBytes(file);
      try {
        format.save(world, file);
      } catch (WeftException refused) {
        refusals.add(refused.code());
        assertThat(file).hasBinaryContent(before);
        continue;
      }
      for (SaveFormat reader : List.of(format, migrating)) {
        World later = new World();
        reader.load(later, file);
        assertThat(later.diff(world)).as("seed %d", seed).isEmpty();
        assertThat(later.stateHash()).as("seed %d", seed).isEqualTo(world.stateHash());
      }
      loaded.add(type);
    }
    assertThat(loaded).containsExactlyInAnyOrder(types);
    assertThat(refusals).containsExactly("bad-value", "no-codec", "unclassified-type");
  }

  private static <T> T afterATrip(Class<T> type, T value, Form form) {
    return only(trip(format(type), worldOf(value), form, format(type)), type);
  }

  @ParameterizedTest
  @EnumSource
  void aKeyThatIsCutInsideAnEmojiLoads(Form form) {
    Scores scores = new Scores(Map.of("Zoe\uD83D", 1, "Al", 2));
    assertThat(afterATrip(Scores.class, scores, form)).isEqualTo(scores);
  }

  @ParameterizedTest
  @EnumSource
  void aQueueThatHoldsNullLoads(Form form) {
    Turns turns = new Turns(new LinkedList<>(Arrays.asList("Zoe", null)));
    assertThat(afterATrip(Turns.class, turns, form).players()).containsExactly("Zoe", null);
  }

  @ParameterizedTest
  @EnumSource
  void aSetInAFieldDeclaredAsACollectionStaysASet(Form form) {
    List<Point> places = List.of(new Point(2, "b"), new Point(1, "a"));
    assertThat(afterATrip(Visited.class, new Visited(new LinkedHashSet<>(places)), form).places())
        .isInstanceOf(Set.class)
        .containsExactlyElementsOf(places);
    assertThat(afterATrip(Visited.class, new Visited(places), form).places())
        .isInstanceOf(List.class);
  }

  @ParameterizedTest
  @EnumSource
  void aMigrationReachesTheElementsOfSuchASet(Form form) {
    SaveFormat later =
        SaveFormat.builder()
            .saved(Visited.class)
            .version(2)
            .migrateTo(2, m -> m.dropField("Point", "label"))
            .defaultValue(Point.class, "label", "new")
            .build();
    World world = worldOf(new Visited(Set.of(new Point(1, "old"))));
    assertThat(only(trip(format(Visited.class), world, form, later), Visited.class))
        .isEqualTo(new Visited(Set.of(new Point(1, "new"))));
  }

  @ParameterizedTest
  @EnumSource
  void equalKeysOfAnIdentityMapAreRefused(Form form) {
    Map<String, Integer> byName = new IdentityHashMap<>();
    byName.put("Zoe", 1);
    byName.put(new String("Zoe".toCharArray()), 2);
    World world = worldOf(new Scores(byName));
    assertFails(
        "bad-value", () -> bytes(format(Scores.class), world, form), "Scores.byName", "equal");
  }

  @ParameterizedTest
  @EnumSource
  void elementsThatBecameEqualInsideASetAreRefused(Form form) {
    List<Integer> growing = new ArrayList<>();
    World world = worldOf(new Paths(new HashSet<>(List.of(growing, List.of(1)))));
    growing.add(1);
    assertFails("bad-value", () -> bytes(format(Paths.class), world, form), "Paths.all");
  }

  @ParameterizedTest
  @EnumSource
  void keysThatACodecMakesEqualAreRefused(Form form) {
    SaveFormat lossy =
        SaveFormat.builder()
            .saved(Visited.class)
            .codec(Point.class, Float.class, Point::x, x -> new Point(x, ""))
            .build();
    World world = worldOf(new Visited(Set.of(new Point(1, "a"), new Point(1, "b"))));
    assertFails("bad-value", () -> bytes(lossy, world, form), "Visited.places");
  }

  @ParameterizedTest
  @EnumSource
  void distinctKeysWithOneStandInLoad(Form form) {
    SaveFormat format =
        SaveFormat.builder()
            .saved(Tokens.class)
            .codec(Token.class, String.class, token -> "token", text -> new Token())
            .build();
    Token one = new Token();
    Token other = new Token();
    World world = worldOf(new Tokens(Map.of(one, 1, other, 2)));
    assertThat(only(trip(format, world, form, format), Tokens.class).counts().values())
        .containsExactlyInAnyOrder(1, 2);
  }

  @ParameterizedTest
  @EnumSource
  void aListThatItsRecordWouldNowRefuseIsRefused(Form form) {
    List<String> names = new ArrayList<>(List.of("Zoe"));
    World withResource = new World();
    withResource.insertResource(new Team(names));
    List<World> worlds =
        List.of(
            worldOf(new Team(names)),
            worldOf(new Crew(names)),
            worldOf(new League(List.of(new Team(names)))),
            withResource);
    names.clear();
    SaveFormat format = format(Team.class, Crew.class, League.class);
    for (World world : worlds) {
      assertFails("bad-value", () -> bytes(format, world, form), "nobody");
    }
  }

  @Test
  void aQueueThatWouldStopSortingIsRefused() {
    World world = worldOf(new Turns(new PriorityBlockingQueue<>(List.of("b", "a"))));
    assertFails("no-codec", () -> bytes(format(Turns.class), world, Form.BINARY), "Turns.players");
  }

  @Test
  void anUndeclaredArrayOfNineDimensionsIsRefused() {
    World world = worldOf(new Specimens.Open(new int[0][][][][][][][][]));
    assertFails("save-too-large", () -> bytes(format(Specimens.Open.class), world, Form.BINARY));
  }

  @Test
  void aSystemNameThatJsonCannotReadIsRefused() {
    try (App app = new App().add(Phase.UPDATE, Systems.exclusive("cut\uD83D", world -> {}))) {
      app.step(1);
      assertFails("bad-value", () -> bytes(format(), app, Form.JSON), "surrogate");
    }
  }
}
