package dev.weft.app;

import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.taking;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Condition;
import dev.weft.Entity;
import dev.weft.Mut;
import dev.weft.Params;
import dev.weft.Phase;
import dev.weft.Relationship.Policy;
import dev.weft.Row;
import dev.weft.Storage;
import dev.weft.SystemDef;
import dev.weft.Systems;
import dev.weft.With;
import dev.weft.Without;
import dev.weft.World;
import dev.weft.app.Fixtures.Bag;
import dev.weft.app.Fixtures.Health;
import dev.weft.app.Fixtures.Hit;
import dev.weft.app.Fixtures.Score;
import dev.weft.app.Fixtures.Tag;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What keeps two systems from running at once, as the schedule's description gives it. */
@SuppressWarnings("UnnecessaryLambda") // As constants they keep each case on one line.
class ObstaclesTest {
  enum Mode {
    ONE
  }

  record Follows(Entity target) {}

  @Row
  @With(Tag.class)
  interface Tagged {
    Mut<Health> health();
  }

  @Row
  @Without(Tag.class)
  interface Untagged {
    Health health();
  }

  private static final Consumer<Params> NOTHING = p -> {};
  private static final Consumer<Params> READS_HEALTH = p -> p.query(Health.class);
  private static final Consumer<Params> WRITES_HEALTH = p -> p.lookupMut(Health.class);
  private static final Consumer<Params> WRITES_TAGGED = p -> p.rows(Tagged.class);
  private static final Consumer<Params> READS_UNTAGGED = p -> p.rows(Untagged.class);

  private Consumer<World> setUp = world -> {};

  private String describe(SystemDef... systems) {
    try (App app = new App().addState(Mode.ONE)) {
      setUp.accept(app.world());
      return app.add(Phase.UPDATE, systems).describe();
    }
  }

  private List<String> inBothOrders(Consumer<Params> one, Consumer<Params> other) {
    SystemDef a = taking("a", one, () -> {});
    SystemDef b = taking("b", other, () -> {});
    return List.of(describe(a, b), describe(b, a));
  }

  private void assertApart(String reason, Consumer<Params> one, Consumer<Params> other) {
    assertThat(inBothOrders(one, other))
        .allSatisfy(text -> assertThat(text).contains(reason).doesNotContain("can run with"));
  }

  private void assertTogether(Consumer<Params> one, Consumer<Params> other) {
    assertThat(inBothOrders(one, other))
        .allSatisfy(text -> assertThat(text).contains("can run with").doesNotContain("waits for"));
  }

  @Test
  void aWriterExcludesReadersOfItsOwnTypeOnly() {
    assertApart("both use Health", WRITES_HEALTH, READS_HEALTH);
    assertTogether(READS_HEALTH, READS_HEALTH);
    assertTogether(WRITES_HEALTH, p -> p.lookupMut(Score.class));
  }

  @Test
  void aReadOnlyWorldExcludesEveryWriter() {
    assertApart("both use Health", Params::readWorld, WRITES_HEALTH);
    assertApart("both use resource Score", Params::readWorld, p -> p.resMut(Score.class));
    assertTogether(Params::readWorld, READS_HEALTH);
  }

  @Test
  void aReadOnlyWorldExcludesReadersOfWhatMayBeMutable() {
    assertApart("both read Bag", Params::readWorld, p -> p.query(Bag.class));
    assertApart("both read everything", Params::readWorld, Params::readWorld);
    assertTogether(NOTHING, p -> p.query(Bag.class));
  }

  @Test
  void readersOfAMutableComponentTakeTurns() {
    assertApart("both read Bag", p -> p.query(Bag.class), p -> p.lookup(Bag.class));
  }

  @Test
  void readersOfOneEventTakeTurnsOnlyIfItIsMutable() {
    assertApart("both read event Bag", p -> p.reader(Bag.class), p -> p.reader(Bag.class));
    assertTogether(p -> p.reader(Hit.class), p -> p.reader(Hit.class));
    assertTogether(p -> p.reader(Bag.class), p -> p.reader(Hit.class));
  }

  @Test
  void systemsThatMayRequestOneStateTakeTurns() {
    assertApart("both use state Mode", p -> p.state(Mode.class), p -> p.state(Mode.class));
  }

  @Test
  void aFilterOnATableComponentLetsAWriterRunBesideAReader() {
    assertTogether(WRITES_TAGGED, READS_UNTAGGED);
  }

  @Test
  void disjointFiltersAreNotEnoughWhereTheEntitiesShareAColumnOrAnIndex() {
    List<Consumer<World>> setUps =
        List.of(
            world -> world.register(Tag.class).storage(Storage.SPARSE),
            world -> world.register(Health.class).storage(Storage.SPARSE),
            world -> world.register(Health.class).indexed("points"));
    for (Consumer<World> each : setUps) {
      setUp = each;
      assertApart("they share the storage of Health", WRITES_TAGGED, READS_UNTAGGED);
      assertTogether(READS_HEALTH, READS_UNTAGGED);
      assertTogether(WRITES_TAGGED, p -> p.query(Score.class));
    }
  }

  @Test
  void aWriterOfARelationshipRunsAlone() {
    setUp = world -> world.register(Follows.class).relationship(Policy.REMOVE);
    assertApart("a runs alone", p -> p.lookupMut(Follows.class), NOTHING);
    assertTogether(p -> p.lookup(Follows.class), NOTHING);
  }

  @Test
  void aSystemThatDeclaresAWriteRunsAloneOnlyIfItIsOfAComponent() {
    SystemDef a = plain("a", () -> {});
    SystemDef b = plain("b", () -> {});
    assertThat(describe(a.writes(Health.class), b)).contains("a runs alone");
    assertThat(describe(a.reads(Health.class), b)).contains("can run with");
    assertThat(describe(a.writesResource(Score.class), b)).contains("can run with");
  }

  @Test
  void aMemberOfASetWaitsForWhatTheSetsConditionReads() {
    SystemDef score = taking("score", p -> p.resMut(Score.class), () -> {});
    SystemDef gated =
        Systems.set("set", plain("a", () -> {})).runIf(Condition.resourceExists(Score.class));
    assertThat(describe(score, gated))
        .contains("score: both use resource Score (condition of set)");
  }

  @Test
  void unorderedSendersOfOneEventRunTogetherButAreListedAsAnOverlap() {
    Consumer<Params> sends = p -> p.writer(Hit.class);
    assertTogether(sends, sends);
    assertThat(inBothOrders(sends, sends).get(0)).contains("a and b: event Hit");
  }

  @Test
  void aStateIsReadByAConditionAndWrittenByASystem() {
    SystemDef a = taking("a", p -> p.state(Mode.class), () -> {});
    assertThat(describe(a.runIf(Condition.inState(Mode.ONE))))
        .containsPattern("writes +state Mode")
        .contains("reads state Mode");
  }
}
