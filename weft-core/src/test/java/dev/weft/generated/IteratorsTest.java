package dev.weft.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Query;
import dev.weft.Row;
import dev.weft.generated.Parts.Frozen;
import dev.weft.generated.Parts.Mass;
import dev.weft.generated.Parts.Position;
import dev.weft.generated.Parts.Velocity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The iterators that a system gets, driven by hand. */
class IteratorsTest extends Modes {
  @Row
  interface Body {
    Entity entity();

    PositionRef position();

    VelocityMut velocity();

    @Nullable MassMut mass();
  }

  private Consumer<Query<Body>> script;

  @EcsSystem
  void follow(Query<Body> bodies) {
    script.accept(bodies);
  }

  @BeforeEach
  void addSystem() {
    app.add(Phase.FIXED, IteratorsTestSystems.follow(this));
  }

  private long run(Consumer<Query<Body>> body) {
    script = body;
    long before = tick();
    app.step(1);
    return before;
  }

  private void spreadOverTables(int count) {
    List<Entity> all = movers(count);
    for (int i = 0; i < count; i++) {
      if (i % 2 == 0) {
        world.insert(all.get(i), new Mass(1));
      }
      if (i % 7 == 0) {
        world.insert(all.get(i), new Frozen());
      }
    }
  }

  @Test
  void marksAreExactHoweverIteratorsAreInterleavedAndDropped() {
    spreadOverTables(30);
    List<Entity> order = world.rows(Body.class).entities();
    Random random = new Random(3);
    for (int round = 0; round < 150; round++) {
      Set<Entity> steered = new HashSet<>();
      Set<Entity> weighed = new HashSet<>();
      int odds = 1 + random.nextInt(4);
      long before =
          run(
              bodies -> {
                List<Iterator<Body>> open = List.of(bodies.iterator(), bodies.iterator());
                int[] visited = new int[2];
                for (int steps = random.nextInt(80); steps > 0; steps--) {
                  int which = random.nextInt(2);
                  if (visited[which] == order.size()) {
                    continue;
                  }
                  Body body = open.get(which).next();
                  Entity entity = order.get(visited[which]++);
                  // Looking ahead, even into the next table, must leave the row where it is.
                  if (visited[which] < order.size() && random.nextBoolean()) {
                    assertThat(open.get(which).hasNext()).isTrue();
                  }
                  assertThat(body.entity()).isEqualTo(entity);
                  assertThat(body.position().entity()).isEqualTo(entity);
                  if (random.nextInt(odds) == 0) {
                    body.velocity().dx(steps);
                    steered.add(entity);
                  }
                  if (body.mass() != null && random.nextInt(odds) == 0) {
                    body.mass().kg(steps);
                    weighed.add(entity);
                  }
                }
              });
      assertThat(changed(Velocity.class, before)).hasSameElementsAs(steered);
      assertThat(changed(Mass.class, before)).hasSameElementsAs(weighed);
      assertThat(changed(Position.class, before)).isEmpty();
    }
  }

  @Test
  void aFinishedIteratorStaysFinishedWhileALaterOneRuns() {
    spreadOverTables(9);
    List<Entity> seen = new ArrayList<>();
    run(
        bodies -> {
          Iterator<Body> first = bodies.iterator();
          first.forEachRemaining(body -> {});
          for (Body body : bodies) {
            assertThat(first.hasNext()).isFalse();
            assertThatThrownBy(first::next).isInstanceOf(NoSuchElementException.class);
            seen.add(body.entity());
          }
        });
    assertThat(seen).isEqualTo(world.rows(Body.class).entities());
  }

  @Test
  void aLoopThatEndsEarlyLeavesItsRowForTheNextRun() {
    spreadOverTables(9);
    world.setChecked(false);
    List<Body> rows = new ArrayList<>();
    for (int i = 0; i < 3; i++) {
      run(bodies -> rows.add(bodies.iterator().next()));
    }
    assertThat(rows.get(2)).isSameAs(rows.get(1)).isSameAs(rows.get(0));
  }

  @Test
  void anIteratorWithNoRowsHasNone() {
    world.despawn(movers(1).get(0));
    List<Boolean> answers = new ArrayList<>();
    run(
        bodies -> {
          Iterator<Body> iterator = bodies.iterator();
          answers.add(iterator.hasNext());
          assertThatThrownBy(iterator::next).isInstanceOf(NoSuchElementException.class);
        });
    assertThat(answers).containsExactly(false);
  }
}
