package dev.weft.scattered;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Changed;
import dev.weft.Component;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.LookupMut;
import dev.weft.Phase;
import dev.weft.SystemDef;
import dev.weft.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A changed filter walks ranges or a list, by what it found last time; the answer is the same. */
class ScatteredChangesTest {
  @Component
  record Level(int value) {}

  @Component
  record Echo(int value) {}

  @Component
  record Odd() {}

  final List<Entity> visited = new ArrayList<>();
  List<Entity> all = List.of();

  @EcsSystem
  @Changed(Level.class)
  Echo echo(Entity entity, Level level) {
    visited.add(entity);
    return new Echo(level.value());
  }

  @EcsSystem
  @Changed(Level.class)
  void touchLast(Entity entity, Echo echo, LookupMut<Level> levels) {
    visited.add(entity);
    levels.markChanged(all.get(all.size() - 1));
  }

  private App start(SystemDef system) {
    App app = new App().add(Phase.FIXED, system);
    EntityBuilder builder = app.world().builder().insert(new Level(0)).insert(new Echo(0));
    builder.spawn(2_000);
    builder.insert(new Odd()).spawn(1_001);
    all = app.world().entities();
    app.step(1);
    return app;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void exactlyTheWrittenRowsAreVisitedAndMarkedAtEveryDensity(boolean checked) {
    try (App app = start(ScatteredChangesTestSystems.echo(this))) {
      World world = app.world();
      world.setChecked(checked);
      Random random = new Random(1);
      for (int percent : new int[] {5, 5, 5, 95, 95, 30, 100, 5, 0, 5, 100}) {
        List<Entity> written = all.stream().filter(e -> random.nextInt(100) < percent).toList();
        written.forEach(entity -> world.insert(entity, new Level(entity.index() + percent)));
        long before = world.changeTick();
        visited.clear();
        app.step(1);
        assertThat(visited).isEqualTo(written);
        assertThat(world.query(Echo.class).changedSince(before).entities()).isEqualTo(written);
        assertThat(written).allMatch(e -> world.get(e, Echo.class).value() == e.index() + percent);
      }
    }
  }

  @Test
  void aLoopDoesNotMeetTheRowsThatItWritesByHandle() {
    try (App app = start(ScatteredChangesTestSystems.touchLast(this))) {
      app.world().insert(all.get(0), new Level(1));
      visited.clear();
      app.step(2);
      assertThat(visited).containsExactly(all.get(0));
    }
  }
}
