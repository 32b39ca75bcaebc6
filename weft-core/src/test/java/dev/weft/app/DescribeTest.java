package dev.weft.app;

import static dev.weft.app.Fixtures.logs;
import static dev.weft.app.Fixtures.writer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Condition;
import dev.weft.Phase;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.app.Fixtures.Health;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DescribeTest {
  private final List<String> log = new ArrayList<>();

  private App sample() {
    SystemDef watch =
        Systems.of(
            "watch",
            p -> {
              p.query(Health.class);
              p.writer(Hit.class);
              return () -> {};
            });
    SystemDef react = Systems.of("react", p -> p.reader(Hit.class)::read);
    return new App()
        .add(Phase.STARTUP, logs("setup", log))
        .add(
            Phase.FIXED,
            Systems.set("combat", writer("heal")).runIf(Condition.resourceExists(Score.class)),
            watch,
            react,
            logs("idle", log),
            Systems.exclusive("reap", world -> {}).after(react));
  }

  @Test
  void theTextSaysWhatRunsWhyAndBesideWhatWithoutRunningAnything() {
    assertThat(sample().describe())
        .isEqualTo(
            """
            Threads: 1

            STARTUP (once)
              1. setup [calling thread]

            FIXED (each step)
              1. heal
                   writes       Health
                   runs if      resourceExists(Score), on combat; reads resource Score
                   sets         combat
                   can run with idle
              2. watch
                   reads        Health
                   writes       event Hit
                   order        added after heal
                   waits for    heal: both use Health
                   can run with idle
              3. react
                   reads        event Hit
                   order        added after watch
                   waits for    watch: it sends event Hit
                   can run with idle
              4. idle
                   order        added after react
                   can run with heal, watch, react
              5. reap [exclusive]
                   writes       everything
                   order        reap is declared after react
                   waits for    react: reap runs alone
                   waits for    idle: reap runs alone
              Unordered overlaps, which run in the order above:
                 heal and watch: Health
                 watch and react: event Hit

            Components
              Health(int points): table, objects
            """);
    assertThat(log).isEmpty();
  }

  @Test
  void theJsonAndTheGraphHoldTheSameFacts() {
    assertThat(sample().describeJson())
        .startsWith("{\"threads\":1,\"phases\":[{\"name\":\"STARTUP\"")
        .contains(
            "\"waitsFor\":[{\"system\":\"heal\",\"position\":0,\"because\":\"both use Health\"}]")
        .endsWith("\"fields\":[{\"name\":\"points\",\"type\":\"int\"}]}],\"warnings\":[]}");
    assertThat(sample().describeGraphviz())
        .contains("p1_0 -> p1_1 [style=dashed, label=\"both use Health\"];", "p1_2 -> p1_4;");
  }

  @Test
  void aNameStaysTextInEveryForm() {
    App app = new App().add(Phase.UPDATE, logs("a\"]; b\\\né", log));
    assertThat(app.describeJson()).contains("\"a\\\"]; b\\\\\\u000a\\u00e9\"");
    assertThat(app.describeGraphviz()).contains("[label=\"1. a\\\"]; b\\\\ é\"];");
  }
}
