package dev.weft.app;

import static dev.weft.app.Fixtures.logs;
import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static dev.weft.app.Fixtures.writer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.EcsObserver;
import dev.weft.EventReader;
import dev.weft.Local;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.app.Fixtures.Health;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Removing and replacing systems and plugins in a running app. */
class RemovalTest {
  private final App app = new App();
  private final World world = app.world();
  private final List<String> log = new ArrayList<>();

  private record Named(String name, Consumer<App> parts) implements Plugin {
    @Override
    public void build(App app) {
      parts.accept(app);
    }
  }

  private List<String> afterStep() {
    log.clear();
    app.step(1);
    return log;
  }

  private SystemDef counter(String label) {
    return Systems.of(
        "count",
        params -> {
          Local<Integer> runs = params.local(() -> 0);
          EventReader<Hit> hits = params.reader(Hit.class);
          var fresh = params.query(Health.class).added(Health.class);
          return () -> {
            runs.set(runs.get() + 1);
            log.add(label + runs.get());
            hits.read().forEach(hit -> log.add("hit" + hit.damage()));
            fresh.forEach((entity, health) -> log.add("new"));
          };
        });
  }

  @Test
  void theOthersKeepTheirOrder() {
    app.add(Phase.FIXED, logs("c", log).after("b"), logs("b", log).after("a"), logs("a", log));
    app.add(Phase.LATE, Systems.chain(writer("x"), logs("b", log), writer("y")));
    assertThat(afterStep()).containsExactly("a", "b", "c", "b");
    app.remove("b");
    assertThat(afterStep()).containsExactly("a", "c");
    refused("unknown-system", () -> app.remove("b"));
    app.add(Phase.FIXED, logs("b", log).before("a"));
    assertThat(afterStep()).containsExactly("b", "c", "a");
  }

  @Test
  void aSetGoesWithAllItsMembersAndItsConditions() {
    app.add(
        Phase.FIXED,
        Systems.set("ai", logs("a", log)).every(9),
        logs("b", log).inSet("ai"),
        logs("c", log).after("ai"));
    app.step(1);
    app.remove("ai").add(Phase.FIXED, Systems.set("ai", logs("d", log)));
    assertThat(afterStep()).containsExactly("d", "c");
  }

  @Test
  void aRemovedSystemStopsAtOnceAndIsForgotten() {
    App without = new App();
    app.add(
        Phase.FIXED,
        Systems.exclusive("stop", w -> app.remove("count").remove("stop")),
        counter("run"));
    assertThat(afterStep()).isEmpty();
    without.step(1);
    for (App each : List.of(app, without)) {
      each.world().send(new Hit(1));
      each.step(3);
    }
    assertThat(world.diff(without.world())).isEmpty();
    assertThat(world.reader(Hit.class).isEmpty()).isTrue();
  }

  @Test
  void oneThatIsAddedAgainStartsAfresh() {
    SystemDef counter = counter("run");
    app.add(Phase.FIXED, counter).step(2);
    app.remove("count").add(Phase.FIXED, counter);
    assertThat(afterStep()).containsExactly("run1");
  }

  @Test
  void aReplacementTakesThePlaceAndGoesOnReading() {
    app.add(Phase.FIXED, logs("last", log).after("count"), counter("old").every(2.0 / 60));
    world.spawn(new Health(1));
    world.send(new Hit(1));
    app.step(2);
    world.send(new Hit(2));
    app.step(1);
    app.replace("count", counter("new").named("other"));
    assertThat(afterStep()).containsExactly("new1", "hit2", "last");
  }

  @Test
  void aFaultyReplacementIsWithdrawnButARemovalStands() {
    app.add(Phase.FIXED, counter("old"), logs("gone", log)).step(1);
    app.remove("gone").replace("count", counter("new").after("nothing"));
    refused("unknown-order-target", () -> app.step(1));
    assertThat(afterStep()).containsExactly("old2");
    refused("bad-system", () -> app.replace("count", Systems.chain()));
    assertThat(refused("unknown-system", () -> app.replace("cont", counter("new"))))
        .hasMessageContaining("Did you mean count?");
  }

  @EcsObserver(EcsObserver.On.ADD)
  void notice(Tag tag) {
    log.add("annotated");
  }

  private Plugin plugin(String label) {
    return new Named(
        "rules",
        host -> {
          host.add(
              Phase.FIXED, Systems.chain(logs("rule", log), plain("label", () -> log.add(label))));
          host.world().onAdd(Tag.class, (entity, tag, commands) -> log.add("observed"));
          host.world().register(Tag.class).onDiscard(tag -> log.add("discarded"));
          host.add(RemovalTestSystems.notice(this));
          host.require(new Named("shared", inner -> inner.add(Phase.LATE, logs("shared", log))));
          host.onClose(() -> log.add("closed " + label));
        });
  }

  @Test
  void aPluginTakesAlongWhatItAdded() {
    app.add(plugin("one")).step(1);
    log.clear();
    app.remove(plugin("any")).step(1);
    world.despawn(world.spawn(new Tag()));
    app.close();
    assertThat(log).containsExactly("closed one", "shared");
  }

  @Test
  void aPluginCanBeReplacedAgainAndAgain() {
    app.add(plugin("first"));
    for (int i = 0; i < 50; i++) {
      app.replace(plugin("any"), plugin("v" + i)).step(1);
    }
    assertThat(afterStep()).containsExactly("rule", "v49", "shared");
    log.clear();
    world.despawn(world.spawn(new Tag()));
    assertThat(log).containsExactly("observed", "annotated", "discarded");
    refused("unknown-plugin", () -> app.remove(new Named("other", host -> {})));
    refused("duplicate-plugin", () -> app.replace(plugin("any"), new Named("shared", host -> {})));
    assertThat(afterStep()).contains("v49");
  }
}
