package dev.weft.behaviour;

import static dev.weft.behaviour.Suite.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Clock;
import dev.weft.Commands;
import dev.weft.Deadline;
import dev.weft.EventReader;
import dev.weft.World;
import dev.weft.internal.rules.Validator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorldEventsTest {
  record Hit(int damage) {}

  record Ring() {}

  private final World world = new World();
  private final Clock clock = Clock.manual();
  private final EventReader<Hit> hits = world.reader(Hit.class);

  @AfterEach
  void validateWorld() {
    Validator.validate(world);
  }

  @Test
  void eachReaderSeesEachEventOnceInTheOrderSent() {
    world.commands().send(new Hit(3));
    world.send(new Hit(1));
    world.send(Hit.class, new Hit(2));
    world.applyCommands();
    world.registerEvent(Hit.class);
    assertThat(hits.read()).containsExactly(new Hit(1), new Hit(2), new Hit(3));
    assertThat(hits.read()).isEmpty();
    assertThat(world.reader(Hit.class).read()).hasSize(3);
  }

  @Test
  void updatingEndsAFrameWhoseBatchCanBeReadAsSuch() {
    world.send(new Hit(1));
    assertThat(world.previousEvents(Hit.class)).isEmpty();
    world.updateEvents();
    world.send(new Hit(2));
    assertThat(world.previousEvents(Hit.class)).containsExactly(new Hit(1));
    world.updateEvents();
    assertThat(world.eventEpoch()).isEqualTo(2);
    assertThat(hits.missed()).isEqualTo(1);
    assertThat(hits.read()).containsExactly(new Hit(2));
  }

  @Test
  void aTypeRegisteredForRenderingAccumulatesUntilDrained() {
    world.registerRenderEvent(Hit.class);
    for (int frame = 0; frame < 50; frame++) {
      world.send(new Hit(frame));
      world.updateEvents();
    }
    assertThat(world.renderEvents(Hit.class).read()).hasSize(50);
    assertThat(world.renderEvents(Hit.class).read()).isEmpty();
  }

  @Test
  void deadlinesNeedAClockAndFireEarliestFirstWithTiesInOrder() {
    world.scheduleAt(2, new Hit(2));
    world.scheduleAt(2, new Hit(3));
    world.scheduleAt(0, new Hit(1));
    Deadline later = world.scheduleAt(Math.nextUp(2.0), new Hit(4));
    assertThat(world.fireDeadlines()).isZero();
    assertRefused("missing-resource", () -> world.scheduleAfter(1, new Ring()));
    world.insertResource(clock);
    clock.advance(2);
    assertThat(world.fireDeadlines()).isEqualTo(3);
    assertThat(hits.read()).containsExactly(new Hit(1), new Hit(2), new Hit(3));
    assertThat(world.cancel(later)).isTrue();
    assertThat(world.cancel(later)).isFalse();
  }

  @Test
  void oneTypeOfDeadlineCanBeFiredByHand() {
    world.insertResource(clock);
    Deadline ring = world.scheduleAfter(0, new Ring());
    Deadline hit = world.scheduleAfter(0, new Hit(1));
    assertThat(world.fireDeadlines(Hit.class)).isEqualTo(1);
    assertThat(world.isPending(ring)).isTrue();
    assertThat(world.cancel(hit)).isFalse();
  }

  @Test
  void commandsGiveHandlesThatAreNeverRepeatedAndMakeNoEntity() {
    world.insertResource(clock);
    Commands commands = world.commands();
    Set<Deadline> seen = new HashSet<>();
    for (int round = 0; round < 100; round++) {
      Deadline kept = commands.scheduleAfter(1, new Ring());
      Deadline dropped = commands.scheduleAt(0, new Hit(0));
      commands.cancel(dropped);
      seen.addAll(List.of(kept, dropped, world.scheduleAt(1, new Ring())));
      assertThat(world.isPending(kept)).isFalse();
      world.applyCommands();
      world.clear();
    }
    assertThat(seen).hasSize(300);
    assertThat(world.despawnedSince(0)).isEmpty();
    assertThat(world.spawn().index()).isLessThan(3);
    clock.set(1);
    assertThat(world.fireDeadlines()).isEqualTo(200);
    assertThat(hits.isEmpty()).isTrue();
  }

  @Test
  void aRealClockRunsOnFromWhereItIsSet() {
    Clock real = Clock.real();
    real.set(1000);
    double start = real.now();
    long nanos = System.nanoTime();
    while (System.nanoTime() - nanos < 1_000_000) {
      Thread.onSpinWait();
    }
    assertThat(start).isGreaterThan(999);
    assertThat(real.now()).isGreaterThan(start);
  }

  @Test
  void badTimesAndEventsAreRefusedWhereTheyAreGiven() {
    assertRefused("bad-time", () -> world.scheduleAt(Double.NaN, new Ring()));
    assertRefused("bad-time", () -> world.commands().scheduleAfter(-1, new Ring()));
    assertRefused("bad-time", () -> clock.advance(-1));
    assertRefused("bad-time", () -> clock.set(Double.POSITIVE_INFINITY));
    assertRefused("not-an-event", () -> world.commands().scheduleAt(1, null));
    assertRefused("not-an-event", () -> world.commands().send(null));
    assertThat(world.spawn()).isEqualTo(new World().spawn());
  }
}
