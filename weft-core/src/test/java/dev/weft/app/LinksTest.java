package dev.weft.app;

import static dev.weft.app.Fixtures.plain;
import static dev.weft.app.Fixtures.refused;
import static dev.weft.app.Fixtures.taking;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import dev.weft.ChildOf;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.LinkType;
import dev.weft.Links;
import dev.weft.LinksMut;
import dev.weft.Phase;
import dev.weft.Relationship;
import dev.weft.Snapshot;
import dev.weft.Sources;
import dev.weft.World;
import dev.weft.app.Fixtures.Bag;
import dev.weft.app.Fixtures.Score;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Many-to-many links, and the sources of relationships as a parameter. */
class LinksTest {
  record Likes(int amount) {}

  @LinkType(onTargetDespawn = Relationship.Policy.DESPAWN)
  record Needs() {}

  @LinkType(onTargetDespawn = Relationship.Policy.REFUSE)
  enum Owes {
    LITTLE,
    MUCH {}
  }

  private final App app = new App();
  private final World world = app.world();
  private final LinksMut<Likes> likes = world.links(Likes.class);
  private final Entity ann = world.spawn(new Score(0));
  private final Entity bob = world.spawn(new Score(0));
  private final Entity cat = world.spawn(new Score(0));

  @Test
  void linksKeepTheirOrderAndEndWithEitherEnd() {
    likes.set(ann, cat, new Likes(1));
    likes.set(ann, bob, new Likes(2));
    likes.set(bob, cat, new Likes(3));
    likes.set(ann, ann, new Likes(4));
    likes.set(ann, cat, new Likes(5));
    assertThat(likes.targets(ann)).containsExactly(cat, bob, ann);
    assertThat(likes.sources(cat)).containsExactly(ann, bob);
    assertThat(likes.get(ann, cat)).isEqualTo(new Likes(5));
    refused("missing-link", () -> likes.get(cat, ann));

    world.despawn(bob);
    Entity heir = world.spawn();
    assertThat(likes.find(ann, heir)).isEmpty();
    assertThat(likes.targets(ann)).containsExactly(cat, ann);
    refused("dead-entity", () -> likes.set(ann, bob, new Likes(1)));
    assertThat(List.of(likes.remove(ann, cat), likes.remove(ann, cat)))
        .containsExactly(true, false);
    assertThat(likes.count()).isOne();
    world.clear();
    assertThat(likes.count()).isZero();
  }

  @Test
  void policiesApplyToDeadTargets() {
    world.commands().link(ann, bob, new Needs());
    world.commands().link(bob, ann, new Needs());
    world.commands().link(cat, ann, Owes.MUCH);
    world.applyCommands();
    assertThat(refused("despawn-refused", () -> world.despawn(bob))).hasMessageContaining("Owes");
    world.commands().unlink(cat, ann, Owes.class);
    world.commands().despawn(bob);
    world.commands().link(cat, bob, new Likes(1));
    world.applyCommands();
    assertThat(world.entities()).containsExactly(cat);
    world.commands().link(cat, ann, new Needs());
    world.applyCommands();
    assertThat(world.entities()).isEmpty();
  }

  @Test
  void aLoopMayReplaceValuesButNotRemoveLinks() {
    likes.set(ann, bob, new Likes(1));
    likes.forEachTarget(ann, (target, old) -> likes.set(ann, target, new Likes(old.amount() + 1)));
    assertThat(likes.get(ann, bob).amount()).isEqualTo(2);
    refused(
        "structural-change-in-iteration",
        () -> likes.forEachSource(bob, (source, value) -> likes.remove(source, bob)));
  }

  @Test
  void linksArePartOfTheState() {
    LinksMut<Bag> gifts = world.links(Bag.class);
    gifts.set(ann, bob, new Bag());
    likes.set(ann, cat, new Likes(1));
    likes.set(ann, bob, new Likes(2));
    Snapshot snapshot = world.snapshot();
    World before = new World();
    before.restore(snapshot);
    likes.set(ann, bob, new Likes(3));
    assertThat(world.diff(before))
        .singleElement()
        .hasToString("0v1 Likes[to 1v1] amount: 3 here, 2 there");
    gifts.get(ann, bob).items.add("rose");
    world.despawn(cat);
    world.restore(snapshot);
    assertThat(gifts.get(ann, bob).items).isEmpty();
    assertThat(world.stateHash()).isEqualTo(before.stateHash());
    likes.remove(ann, cat);
    likes.set(ann, cat, new Likes(1));
    assertThat(world.stateHash()).isNotEqualTo(before.stateHash());
  }

  @Test
  void aCloneLinksAsItsOriginalDoes() {
    world.insert(bob, new ChildOf(ann));
    likes.set(ann, bob, new Likes(1));
    likes.set(ann, cat, new Likes(2));
    likes.set(cat, ann, new Likes(3));
    Entity twin = world.cloneEntity(ann);
    assertThat(likes.targets(twin)).containsExactly(world.children(twin).get(0), cat);
    assertThat(likes.sources(twin)).isEmpty();
  }

  @EcsSystem
  static void admire(Entity entity, Score score, Sources<ChildOf> children, LinksMut<Likes> likes) {
    children
        .of(entity)
        .forEach(child -> likes.set(entity, child, new Likes(children.count(entity))));
  }

  @EcsSystem(parallel = true)
  static Score rate(Entity entity, Links<Likes> likes) {
    return new Score(
        likes.sources(entity).stream().mapToInt(fan -> likes.get(fan, entity).amount()).sum());
  }

  @Test
  void systemsDeclareThem() {
    world.insert(bob, new ChildOf(ann));
    world.insert(cat, new ChildOf(ann));
    app.add(Phase.FIXED, LinksTestSystems.admire(), LinksTestSystems.rate()).step(1);
    assertThat(world.get(cat, Score.class).points()).isEqualTo(2);
    assertThat(app.describe()).contains("writes       links Likes", "ChildOf");
    app.add(Phase.LATE, plain("sneak", () -> likes.remove(ann, bob)));
    assertThat(refused("system-threw", () -> app.step(1))).hasMessageContaining("[world-write]");
    refused(
        "render-reads-world",
        () ->
            new App()
                .add(Phase.RENDER, taking("draw", p -> p.links(Likes.class), () -> {}))
                .start());
    refused(
        "not-a-relationship",
        () ->
            new App().add(Phase.FIXED, taking("s", p -> p.sources(Score.class), () -> {})).start());
  }

  interface Bond {}

  record Kin() implements Bond {}

  @Test
  void aTypeAndItsUndeclaredSupertypeCannotBothBeTypesOfLink() {
    world.links(Bond.class).set(ann, bob, new Kin());
    world.commands().link(bob, ann, new Kin());
    assertThatThrownBy(world::applyCommands).hasStackTraceContaining("[ambiguous-type]");

    world.registerLink(Bond.class, Relationship.Policy.REMOVE);
    world.commands().link(bob, ann, new Kin());
    world.applyCommands();
    assertThat(world.links(Bond.class).count()).isEqualTo(2);

    World other = new World();
    other.links(Kin.class);
    refused("ambiguous-type", () -> other.links(Bond.class));
  }
}
