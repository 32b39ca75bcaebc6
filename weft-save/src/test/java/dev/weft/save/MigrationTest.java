package dev.weft.save;

import static dev.weft.save.Trips.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Clock;
import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.State;
import dev.weft.Storage;
import dev.weft.World;
import dev.weft.save.SaveFormat.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@SuppressWarnings("SameNameButDifferent") // Versions of one type share its name.
class MigrationTest {
  static final class V1 {
    enum Kind {
      ORC,
      BAT,
      RAT
    }

    record Point(int x, int y) {}

    sealed interface Order {
      record Go(Point to) implements Order {}
    }

    @Component
    record Mob(Kind kind, Point at, int hp, String junk) {}

    record Route(List<Order> orders, Map<Kind, Point> lairs) {}

    @Component(storage = Storage.SPARSE)
    record Shield(int points) {}

    record Debug() {}

    record Level(int depth) {}
  }

  static final class V3 {
    enum Race {
      RAT,
      GOBLIN,
      BAT
    }

    record Spot(float east, float y) {}

    sealed interface Task {
      record Walk(Spot to) implements Task {}
    }

    @Component
    record Monster(Race kind, Spot at) {}

    record Path(List<Task> orders, Map<Race, Spot> lairs) {}

    @Component
    record Life(long hp, int shield, boolean boss) {}

    record Floor(int depth, String theme) {}
  }

  static final class Shuffled {
    enum Kind {
      RAT,
      WOLF,
      ORC
    }

    record Point(int y, int x) {}

    @Component
    record Mob(String junk, int hp, Point at, Kind kind) {}

    record Wide(Kind kind, Point at, double hp, String junk, List<String> tags) {}

    record Narrow(Kind kind, Point at, byte hp, String junk) {}

    record Lean(Kind kind, Point at, int hp) {}

    @Component
    record Strict(Kind kind, Point at, int hp, String junk) {
      Strict {
        if (hp > 100) {
          throw new IllegalArgumentException("too strong");
        }
      }
    }
  }

  private static final SaveFormat FIRST =
      format(
          V1.Mob.class,
          V1.Route.class,
          V1.Shield.class,
          V1.Debug.class,
          V1.Level.class,
          V1.Kind.class);

  private static final SaveFormat THIRD =
      SaveFormat.builder()
          .version(3)
          .saved(V3.Monster.class, V3.Path.class, V3.Life.class, V3.Floor.class, V3.Race.class)
          .migrateTo(
              3,
              m ->
                  m.renameType("Point", "Spot")
                      .renameField("Spot", "x", "east")
                      .renameType("Order", "Task")
                      .renameType("Task.Go", "Task.Walk")
                      .renameType("Route", "Path")
                      .addField("Life", "boss", false)
                      .entities(
                          e -> {
                            if (e.has("Shield")) {
                              e.getFields("Life")
                                  .set("shield", e.getFields("Shield").getInt("points"));
                              e.remove("Shield");
                            }
                          })
                      .resources(
                          all ->
                              all.getFields("Level")
                                  .move("depth", all.add("Floor").set("theme", "cave"), "depth"))
                      .dropType("Level"))
          .migrateTo(
              2,
              m ->
                  m.renameType("Mob", "Monster")
                      .renameType("Kind", "Race")
                      .renameConstant("Race", "ORC", "GOBLIN")
                      .dropField("Monster", "junk")
                      .dropType("Debug")
                      .convert(
                          "Point", p -> p.set("x", p.getInt("x") + 0.5).set("y", 2 * p.getInt("y")))
                      .entities(
                          e -> {
                            if (e.has("Monster")) {
                              e.getFields("Monster")
                                  .move("hp", e.add("Life").set("shield", 0), "hp");
                            }
                          }))
          .build();

  private static World mob(V1.Kind kind) {
    return worldOf(new V1.Mob(kind, new V1.Point(1, 2), 300, "junk"));
  }

  private static SaveFormat.Builder as(Class<?> type) {
    return SaveFormat.builder().saved(type).name(type, "Mob");
  }

  @ParameterizedTest
  @EnumSource
  void migrationsChainAndReachEveryPlaceWhereATypeOccurs(Form form) {
    World old = mob(V1.Kind.ORC);
    Entity mob = old.entities().get(0);
    V1.Point point = new V1.Point(3, 4);
    V1.Route route = new V1.Route(List.of(new V1.Order.Go(point)), Map.of(V1.Kind.ORC, point));
    old.insert(mob, new V1.Shield(7));
    Entity scout =
        old.spawn(route, new V1.Debug(), V1.Kind.ORC, new ChildOf(mob), State.scoped(V1.Kind.ORC));
    old.insertResource(new V1.Level(5));
    old.send(route);
    old.send(new V1.Debug());
    old.scheduleAt(1, V1.Kind.ORC);
    old.scheduleAt(1, new V1.Debug());

    World world = trip(FIRST, old, form, THIRD);
    V3.Spot spot = new V3.Spot(3.5f, 8);
    V3.Path path = new V3.Path(List.of(new V3.Task.Walk(spot)), Map.of(V3.Race.GOBLIN, spot));
    assertThat(world.get(mob, V3.Monster.class))
        .isEqualTo(new V3.Monster(V3.Race.GOBLIN, new V3.Spot(1.5f, 4)));
    assertThat(world.get(mob, V3.Life.class)).isEqualTo(new V3.Life(300, 7, false));
    assertThat(world.get(scout, V3.Path.class)).isEqualTo(path);
    assertThat(world.get(scout, V3.Race.class)).isEqualTo(V3.Race.GOBLIN);
    assertThat(world.get(scout, State.Scoped.class)).isEqualTo(State.scoped(V3.Race.GOBLIN));
    assertThat(world.children(mob)).containsExactly(scout);
    assertThat(world.resource(V3.Floor.class)).isEqualTo(new V3.Floor(5, "cave"));
    assertThat(world.reader(V3.Path.class).read()).containsExactly(path);
    world.insertResource(Clock.manual());
    world.resource(Clock.class).set(2);
    world.fireDeadlines();
    assertThat(world.reader(V3.Race.class).read()).containsExactly(V3.Race.GOBLIN);
    assertThat(trip(THIRD, world, form, THIRD).diff(world)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void onlyTheMigrationsAfterAFilesVersionRun(Form form) {
    IntFunction<SaveFormat> at =
        version -> {
          SaveFormat.Builder builder = SaveFormat.builder().version(version).saved(V1.Level.class);
          for (int to = 2; to <= version; to++) {
            int digit = to;
            builder.migrateTo(
                to, m -> m.convert("Level", f -> f.set("depth", 10 * f.getInt("depth") + digit)));
          }
          return builder.build();
        };
    World world = worldOf(new V1.Level(1));
    assertThat(only(trip(at.apply(2), world, form, at.apply(4)), V1.Level.class).depth())
        .isEqualTo(134);
    assertFails("save-too-new", () -> trip(at.apply(4), world, form, at.apply(2)), "version 4");
  }

  @ParameterizedTest
  @EnumSource
  void reorderingFieldsAndConstantsOrLosingAnUnusedConstantIsHarmless(Form form) {
    assertThat(
            only(
                trip(FIRST, mob(V1.Kind.ORC), form, format(Shuffled.Mob.class)),
                Shuffled.Mob.class))
        .isEqualTo(new Shuffled.Mob("junk", 300, new Shuffled.Point(2, 1), Shuffled.Kind.ORC));
  }

  @ParameterizedTest
  @EnumSource
  void aNewFieldTakesItsOwnCopyOfTheDeclaredDefault(Form form) {
    World old = mob(V1.Kind.RAT);
    old.spawn(only(old, V1.Mob.class));
    assertFails(
        "missing-field",
        () -> trip(FIRST, old, form, as(Shuffled.Wide.class).build()),
        "Wide.tags");
    World world =
        trip(
            FIRST,
            old,
            form,
            as(Shuffled.Wide.class)
                .defaultValue(Shuffled.Wide.class, "tags", List.of("new"))
                .build());
    world.get(world.entities().get(0), Shuffled.Wide.class).tags().clear();
    assertThat(world.get(world.entities().get(1), Shuffled.Wide.class))
        .isEqualTo(
            new Shuffled.Wide(
                Shuffled.Kind.RAT, new Shuffled.Point(2, 1), 300, "junk", List.of("new")));
  }

  @ParameterizedTest
  @EnumSource
  void whatWouldLoseDataIsAnError(Form form) {
    World rat = mob(V1.Kind.RAT);
    assertFails("unknown-type", () -> trip(FIRST, rat, form, format()), "Mob");
    assertFails(
        "unknown-field", () -> trip(FIRST, rat, form, as(Shuffled.Lean.class).build()), "junk");
    assertFails(
        "bad-value",
        () -> trip(FIRST, rat, form, as(Shuffled.Narrow.class).build()),
        "Mob.hp",
        "300");
    assertFails(
        "bad-value", () -> trip(FIRST, rat, form, as(Shuffled.Strict.class).build()), "too strong");
    assertFails(
        "unknown-constant",
        () -> trip(FIRST, mob(V1.Kind.BAT), form, format(Shuffled.Mob.class)),
        "BAT",
        "Mob.kind");
  }

  @ParameterizedTest
  @EnumSource
  void aMigrationThatGoesWrongFailsTheLoad(Form form) {
    List<Consumer<Migration>> wrong =
        List.of(
            m -> m.convert("Mob", f -> f.getInt("hpp")),
            m -> m.renameField("Mob", "hp", "junk"),
            m -> m.entities(e -> e.set("Mob", Integer.parseInt(e.type()))));
    for (Consumer<Migration> changes : wrong) {
      SaveFormat format = as(V1.Mob.class).version(2).migrateTo(2, changes).build();
      assertFails("migration-failed", () -> trip(FIRST, mob(V1.Kind.RAT), form, format));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aMigrationSeesTheSameValuesInBothForms(Form form) {
    World world = new World();
    Entity prey = world.spawn();
    world.spawn(
        new Farm.Body(new Farm.Vec(0.1f, -0f), Float.NaN, Farm.Mood.CALM, null),
        new Farm.Mind(new Farm.Job.Chase(prey, 0.1), List.of(Farm.Mood.ANGRY), Map.of("sit", 2)));
    List<Object> seen = new ArrayList<>();
    SaveFormat later =
        Farm.builder()
            .version(2)
            .migrateTo(
                2,
                m ->
                    m.convert(
                            "Body",
                            f -> {
                              Collections.addAll(
                                  seen,
                                  f.getFields("at").getDouble("x"),
                                  f.get("speed"),
                                  f.get("mood"),
                                  f.get("friend"));
                              f.set("mood", "HUNGRY");
                            })
                        .renameConstant("Mood", "HUNGRY", "ANGRY")
                        .convert(
                            "Mind",
                            f -> {
                              Collections.addAll(
                                  seen,
                                  f.getFields("job").type(),
                                  f.getFields("job").get("prey"),
                                  f.get("past"),
                                  f.get("tricks"));
                              f.names().forEach(name -> f.set(name, f.get(name)));
                            }))
            .build();
    World loaded = trip(Farm.FORMAT, world, form, later);
    assertThat(seen)
        .containsExactly(
            (double) 0.1f,
            Float.NaN,
            "CALM",
            null,
            "Job.Chase",
            prey,
            List.of("ANGRY"),
            Map.of("sit", 2L));
    assertThat(only(loaded, Farm.Mind.class)).isEqualTo(only(world, Farm.Mind.class));
    assertThat(only(loaded, Farm.Body.class).mood()).isEqualTo(Farm.Mood.ANGRY);
  }

  @Test
  void theShapeCheckSaysWhatChangedUntilTheVersionIsRaised(@TempDir java.nio.file.Path folder) {
    format(V1.Mob.class).checkShapes(folder);
    format(V1.Mob.class).checkShapes(folder);
    assertFails(
        "shape-changed",
        () -> as(Shuffled.Wide.class).build().checkShapes(folder),
        "Kind.BAT was removed",
        "Kind.WOLF was added",
        "Mob.hp changed from int to double",
        "Mob.tags was added (list<string>)");
    as(Shuffled.Wide.class).version(2).build().checkShapes(folder);
    assertThat(folder.resolve("version-2.json")).exists();
  }

  @Test
  void theShapeCheckIgnoresOrder(@TempDir java.nio.file.Path folder) {
    format(V1.Point.class).checkShapes(folder);
    format(Shuffled.Point.class).checkShapes(folder);
    assertThat(folder.resolve("version-1.json"))
        .content()
        .contains("\"Point\": {\"x\": \"int\", \"y\": \"int\"}");
  }
}
