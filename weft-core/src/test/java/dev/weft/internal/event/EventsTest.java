package dev.weft.internal.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Entity;
import dev.weft.EventReader;
import dev.weft.EventType;
import dev.weft.internal.spi.WorldData.LiveEvents;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EventsTest {
  @EventType(render = true)
  record Spark(int n) {}

  @EventType
  interface Input {}

  @EventType
  interface Noise {}

  record Key(char c) implements Input {}

  record Click() implements Input, Noise {}

  interface Order {}

  record Halt() implements Order {}

  enum Signal {
    GO {},
    STOP
  }

  private final Events events = new Events();
  private final Channel<Integer> numbers = events.channel(Integer.class);

  private void send(Object event) {
    events.channelOf(event).send(event);
  }

  private void endFrames(int count) {
    for (int i = 0; i < count; i++) {
      events.endFrame();
    }
  }

  @Test
  void anEventLivesUntilTheNextFrameHasEnded() {
    send(1);
    endFrames(1);
    assertThat(numbers.cursor().read()).containsExactly(1);
    endFrames(1);
    assertThat(numbers.cursor().read()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 17, 1000})
  void aSystemWhoseTurnIsRareMissesNothing(int framesPerTurn) {
    ReadPosition<Integer> cursor = numbers.systemCursor();
    List<Integer> seen = new ArrayList<>();
    for (int frame = 1; frame <= 17_000; frame++) {
      send(frame);
      if (frame % framesPerTurn == 0) {
        cursor.turn();
        cursor.read().forEach(seen::add);
      }
      events.endFrame();
      assertThat(numbers.size()).isLessThanOrEqualTo(framesPerTurn);
    }
    assertThat(seen).isEqualTo(IntStream.rangeClosed(1, 17_000).boxed().toList());
    assertThat(cursor.missed()).isZero();
  }

  @Test
  void skippedTurnsLetNothingPileUp() {
    ReadPosition<Integer> cursor = numbers.systemCursor();
    for (int frame = 0; frame < 1_000_000; frame++) {
      send(frame);
      cursor.turn();
      events.endFrame();
    }
    assertThat(cursor.read()).containsExactly(999_999);
    assertThat(cursor.missed()).isEqualTo(999_999);
  }

  @Test
  void aClosedCursorHoldsNothing() {
    ReadPosition<Integer> cursor = numbers.systemCursor();
    send(1);
    endFrames(5);
    assertThat(numbers.size()).isEqualTo(1);
    cursor.close();
    endFrames(1);
    assertThat(numbers.size()).isZero();
  }

  @Test
  void onDemandReadersAndRenderQueuesKeepTheNewestUpToTheCap() {
    ReadPosition<Spark> cursor = events.channel(Spark.class).onDemandCursor();
    for (int i = 0; i < Events.HOLD_CAP + 10; i++) {
      send(new Spark(i));
      events.endFrame();
    }
    for (EventReader<Spark> reader : List.of(cursor, events.renderQueue(Spark.class))) {
      assertThat(reader.missed()).isEqualTo(10);
      assertThat(reader.read()).hasSize(Events.HOLD_CAP).startsWith(new Spark(10));
      assertThat(reader.isEmpty()).isTrue();
    }
  }

  @Test
  void aRenderQueueKeepsNoEventAliveForOthersAndIgnoresARestore() {
    send(new Spark(1));
    LiveEvents state = events.capture();
    endFrames(9);
    assertThat(events.channel(Spark.class).size()).isZero();
    events.restore(state);
    assertThat(events.renderQueue(Spark.class).read()).containsExactly(new Spark(1));
  }

  @Test
  void anOutboxPublishesInChunkOrderOrNotAtAll() {
    Outbox<Integer> outbox = events.outbox(Integer.class);
    outbox.send(1);
    outbox.ensureChunks(3);
    outbox.chunk(2).send(3);
    outbox.chunk(0).send(2);
    outbox.mergeChunks();
    outbox.send(4);
    assertThat(numbers.size()).isZero();
    outbox.publish();
    outbox.send(5);
    outbox.ensureChunks(1);
    outbox.chunk(0).send(6);
    outbox.discard();
    outbox.publish();
    assertThat(numbers.cursor().read()).containsExactly(1, 2, 3, 4);
  }

  @Test
  void aBatchSurvivesSendsAndReadsDuringItsLoop() {
    ReadPosition<Integer> cursor = numbers.cursor();
    send(1);
    send(2);
    Iterable<Integer> batch = cursor.read();
    List<Integer> pairs = new ArrayList<>();
    for (int a : batch) {
      IntStream.range(0, 100).forEach(this::send);
      assertThat(cursor.read()).hasSize(100);
      batch.forEach(b -> pairs.add(a * 10 + b));
    }
    assertThat(pairs).containsExactly(11, 12, 21, 22);
  }

  @Test
  void aBatchKeptTooLongShowsNoOtherEvents() {
    send(1);
    Iterable<Integer> batch = numbers.cursor().read();
    endFrames(2);
    IntStream.range(0, 8).forEach(this::send);
    assertThat(batch).isEmpty();
  }

  @Test
  void removalsAndDespawnsFollowTheSameRule() {
    Entity entity = Entity.fromLong(1L << 32);
    ReadPosition<Entity> removed = events.removals(Integer.class).systemCursor();
    events.removals(Integer.class).sendHandle(entity.toLong());
    events.despawns().send(entity);
    endFrames(5);
    events.restore(events.capture());
    assertThat(removed.read()).containsExactly(entity);
    assertThat(events.despawns().size()).isZero();
    assertThat(numbers.size()).isZero();
  }

  @Test
  void aRestoredRunGoesOnAsTheCapturedOneDid() {
    ReadPosition<Integer> cursor = numbers.systemCursor();
    send(1);
    cursor.turn();
    assertThat(cursor.read()).containsExactly(1);
    send(2);
    events.endFrame();
    send(3);

    Events other = new Events();
    Channel<Integer> copy = other.channel(Integer.class);
    ReadPosition<Integer> copied = copy.systemCursor();
    copy.send(99);
    other.restore(events.capture());
    copied.restore(cursor.capture());

    assertThat(other.capture()).isEqualTo(events.capture());
    assertThat(copy.previousFrame()).containsExactly(1, 2);
    other.endFrame();
    other.endFrame();
    other.trim();
    assertThat(copy.size()).isEqualTo(2);
    assertThat(copied.read()).containsExactly(2, 3);
    assertThat(copied.missed()).isZero();
  }

  @Test
  void trimmingAfterABurstKeepsTheLiveEvents() {
    IntStream.range(0, 1000).forEach(this::send);
    endFrames(2);
    IntStream.range(0, 16).forEach(this::send);
    events.trim();
    IntStream.range(16, 40).forEach(this::send);
    assertThat(numbers.cursor().read())
        .containsExactlyElementsOf(IntStream.range(0, 40).boxed().toList());
  }

  @Test
  void anEventsTypeIsItsEnumOrItsDeclaredSupertype() {
    ReadPosition<Order> orders = events.channel(Order.class).cursor();
    List.of(Signal.GO, Signal.STOP, new Key('a'), new Halt()).forEach(this::send);
    assertThat(events.channel(Signal.class).cursor().read())
        .containsExactly(Signal.GO, Signal.STOP);
    assertThat(events.channel(Input.class).cursor().read()).containsExactly(new Key('a'));
    assertThat(orders.read()).containsExactly(new Halt());
  }

  @Test
  void typesThatWouldLoseEventsSilentlyAreRefused() {
    send(new Halt());
    assertThatThrownBy(() -> events.channel(Order.class))
        .hasMessageContainingAll("[event-type-conflict]", "Order", "Halt");
    assertThatThrownBy(() -> events.channel(Key.class))
        .hasMessageContainingAll("[event-type-conflict]", "Key", "Input");
    assertThatThrownBy(() -> send(new Click()))
        .hasMessageContainingAll("[ambiguous-event-type]", "Input", "Noise");
    assertThatThrownBy(() -> send(null)).hasMessageContaining("[not-an-event]");
    assertThatThrownBy(() -> send(Halt.class)).hasMessageContaining("[not-an-event]");
    assertThatThrownBy(() -> events.renderQueue(Halt.class))
        .hasMessageContaining("[not-a-render-event]");
    assertThat(events.channel(Halt.class).size()).isEqualTo(1);
  }
}
