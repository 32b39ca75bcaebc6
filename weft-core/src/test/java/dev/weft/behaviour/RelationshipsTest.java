package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Relationship.Policy;
import dev.weft.Selection;
import dev.weft.Snapshot;
import dev.weft.behaviour.Parts.Link;
import dev.weft.behaviour.Parts.Num;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RelationshipsTest extends Suite {
  @Test
  void theReverseIndexFollowsEveryKindOfWrite() {
    world.register(typeLink).relationship(Policy.REMOVE);
    Entity source = world.spawn(link(null));
    List<Consumer<Link>> writes =
        List.of(
            link -> world.insert(source, link),
            link -> world.lookup(typeLink).set(source, link),
            link -> world.query(typeLink).update((e, old) -> link),
            link -> world.edit(source).insert(link).insert(c(1)).apply());
    Entity previous = world.spawn();
    for (Consumer<Link> write : writes) {
      Entity target = world.spawn();
      write.accept(link(target));
      assertThat(world.sources(target, typeLink)).containsExactly(source);
      assertThat(world.sources(previous, typeLink)).isEmpty();
      previous = target;
    }
    world.remove(source, typeLink);
    assertThat(world.sources(previous, typeLink)).isEmpty();
  }

  @Test
  void theRemovePolicyStripsSourcesWhichACachedQuerySees() {
    world.register(typeLink).relationship(Policy.REMOVE);
    Entity target = world.spawn();
    Entity source = world.spawn(link(target), a(1));
    Selection.Of1<Link> cached = world.query(typeLink);
    assertThat(cached.count()).isEqualTo(1);
    world.despawn(target);
    assertThat(cached.count()).isZero();
    assertThat(componentsOf(source)).containsExactly(a(1));
    assertThat(world.removedSince(typeLink, 0)).containsExactly(source);
    assertThat(world.sources(world.spawn(), typeLink)).isEmpty();
  }

  @Test
  void theDespawnPolicyTakesSourcesAlongEvenInACycle() {
    world.register(typeLink).relationship(Policy.DESPAWN);
    Entity first = world.spawn();
    Entity second = world.spawn(link(first));
    world.insert(first, link(second));
    world.spawn(new ChildOf(second));
    world.despawn(first);
    assertThat(world.entityCount()).isZero();
    assertThat(world.despawnedSince(0)).hasSize(3).doesNotHaveDuplicates();
  }

  @Test
  void theRefusePolicyStopsAWholeCascadeUnlessTheSourceGoesToo() {
    world.register(typeLink).relationship(Policy.REFUSE);
    Entity root = world.spawn();
    world.spawn(new ChildOf(root));
    Entity source = world.spawn(link(world.spawn(new ChildOf(root))));
    assertRefused("despawn-refused", () -> world.despawn(root))
        .hasMessageContainingAll(source.toString(), typeLink.getSimpleName());
    assertThat(world.entityCount()).isEqualTo(4);
    world.insert(source, new ChildOf(root));
    world.despawn(root);
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aOneToOneTargetTakesOneSource() {
    world.register(typeLink).oneToOne(Policy.REMOVE);
    Entity target = world.spawn();
    assertRefused("relationship-taken", () -> world.builder().insert(link(target)).spawn(2));
    Entity source = world.spawn(link(target));
    world.insert(source, link(target));
    assertRefused("relationship-taken", () -> world.spawn(link(target)));
    world.despawn(source);
    Entity next = world.spawn(link(target));
    assertThat(world.sources(target, typeLink)).containsExactly(next);
  }

  @Test
  void aCommandThatLinksToADeadEntityGetsThePolicy() {
    world.register(typeLink).relationship(Policy.REMOVE);
    Entity gone = dead();
    Entity orphan = world.spawn();
    Entity stripped = world.commands().spawn(a(1), link(gone));
    world.commands().spawnLater(new ChildOf(gone), link(gone));
    world.commands().insert(orphan, new ChildOf(gone));
    world.applyCommands();
    assertThat(world.entities()).containsExactly(stripped);
    assertThat(componentsOf(stripped)).containsExactly(a(1));
    assertRefused("dead-entity", () -> world.insert(stripped, link(gone)));
  }

  @Test
  void aLinkToADeadParentIsDroppedWhereTheChildMayNotBeDespawned() {
    world.register(typeLink).relationship(Policy.REFUSE);
    Entity held = world.spawn();
    world.spawn(link(held));
    world.commands().insert(held, new ChildOf(dead()));
    assertRefused("despawn-refused", world::applyCommands);
    assertThat(componentsOf(held)).isEmpty();
  }

  @Test
  @Tag("scale")
  void twentyThousandTargetsMakeNoMoreTables() {
    world.register(typeLink).relationship(Policy.REMOVE);
    for (int i = 0; i < 20_000; i++) {
      world.spawn(link(world.spawn()));
    }
    assertThat(world.tables().size()).isLessThanOrEqualTo(2);
  }

  @Test
  void childrenKeepTheOrderAttachedAndDieBeforeTheirParents() {
    Entity early = world.spawn();
    Entity root = world.spawn();
    Entity first = world.spawn(new ChildOf(root));
    Entity leaf = world.spawn(new ChildOf(first));
    world.insert(early, new ChildOf(root));
    world.insert(first, new ChildOf(root));
    world.insert(first, c(1));
    assertThat(world.children(root)).containsExactly(first, early);
    assertThat(world.descendants(root)).containsExactly(first, leaf, early);
    assertThat(world.ancestors(leaf)).containsExactly(first, root);
    List<Entity> order = new ArrayList<>();
    world.onDespawn((entity, commands) -> order.add(entity));
    world.despawn(root);
    assertThat(order).containsExactly(leaf, first, early, root);
  }

  @Test
  void aCycleOrADeadParentIsRefused() {
    List<Entity> chain = chain(1000);
    Entity root = chain.get(0);
    assertRefused("hierarchy-cycle", () -> world.insert(root, new ChildOf(root)));
    assertRefused("hierarchy-cycle", () -> world.insert(root, new ChildOf(chain.get(999))));
    assertRefused(
        "hierarchy-cycle",
        () -> world.lookup(ChildOf.class).set(chain.get(1), new ChildOf(chain.get(5))));
    assertRefused("dead-entity", () -> world.spawn(new ChildOf(dead())));
    assertRefused("dead-entity", () -> world.spawn(new ChildOf(null)));
    assertThat(world.descendants(root)).isEqualTo(chain.subList(1, 1000));
  }

  @Test
  void aHandleFromBeforeARollbackCannotMakeAnEntityItsOwnParent() {
    Snapshot start = world.snapshot();
    Entity stale = world.spawn();
    world.restore(start);
    assertThat(world.commands().spawn(new ChildOf(stale))).isEqualTo(stale);
    assertRefused("hierarchy-cycle", world::applyCommands);
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aReparentedChildOutlivesItsOldParent() {
    Entity old = world.spawn();
    Entity adopter = world.spawn();
    Entity child = world.spawn(new ChildOf(old));
    world.insert(child, new ChildOf(adopter));
    world.despawn(old);
    assertThat(world.children(adopter)).containsExactly(child);
    assertThat(world.children(world.spawn())).isEmpty();
  }

  @Test
  @Tag("scale")
  void aHundredThousandLevelsNeedNoRecursion() {
    List<Entity> chain = chain(100_000);
    assertThat(world.ancestors(chain.get(99_999)).size()).isEqualTo(99_999);
    assertThat(world.descendants(chain.get(0)).size()).isEqualTo(99_999);
    assertThat(world.query(typeA).parentFirst().entities().equals(chain)).isTrue();
    world.on(chain.get(0), String.class, (trigger, commands) -> commands.despawn(chain.get(0)));
    world.bubble(chain.get(99_999), "fall");
    assertThat(world.entityCount()).isZero();
  }

  @Test
  @Tag("scale")
  void aHundredThousandChildrenLeaveOneByOneOrAllAtOnce() {
    Entity parent = world.spawn();
    List<Entity> children = world.builder().insert(new ChildOf(parent)).insert(a(1)).spawn(100_000);
    children.subList(25_000, 100_000).forEach(world::despawn);
    assertThat(world.children(parent).equals(children.subList(0, 25_000))).isTrue();
    world.despawn(parent);
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aParentFirstPassFollowsReparenting() {
    Entity leaf = world.spawn(a(1), b(0));
    Entity middle = world.spawn(a(10), b(0));
    Entity root = world.spawn(a(100), b(0), c(0));
    world.insert(leaf, new ChildOf(middle));
    world.insert(middle, new ChildOf(root));
    Selection.Of2<Num, Num> pass = world.query(typeB, typeA).parentFirst();
    pass.update((entity, total, own) -> b(own.n() + inherited(entity)));
    assertThat(world.get(leaf, typeB)).isEqualTo(b(111));
    world.insert(leaf, new ChildOf(root));
    world.insert(middle, new ChildOf(leaf));
    pass.update((entity, total, own) -> b(own.n() + inherited(entity)));
    assertThat(world.get(middle, typeB)).isEqualTo(b(111));
    assertThat(world.get(leaf, typeB)).isEqualTo(b(101));
  }

  private int inherited(Entity entity) {
    return world.find(entity, ChildOf.class).map(of -> world.get(of.parent(), typeB).n()).orElse(0);
  }

  @Test
  void aPathOfNamesFindsAnEntity() {
    world.spawn(new Name("ship"));
    Entity ship = world.spawn(new Name("ship"));
    Entity turret = world.spawn(new Name("turret"), new ChildOf(ship));
    assertThat(world.findByPath("ship/turret")).contains(turret);
    assertThat(world.findByPath(ship, "turret")).contains(turret);
    assertThat(List.of("turret", "", "/", "ship/", "ship//turret", "boat"))
        .allMatch(path -> world.findByPath(path).isEmpty());
    world.insert(turret, new Name("mast"));
    assertThat(world.findByPath("ship/turret")).isEmpty();
    assertThat(world.findByPath("ship/mast")).contains(turret);
    assertRefused("bad-name", () -> world.insert(turret, new Name("a/b")));
  }

  private List<Entity> chain(int length) {
    List<Entity> chain = new ArrayList<>(List.of(world.spawn(a(0))));
    for (int i = 1; i < length; i++) {
      chain.add(world.spawn(a(i), new ChildOf(chain.get(i - 1))));
    }
    return chain;
  }

  @Test
  void theRemovePolicyAlsoStripsAWorldsFirstEntity() {
    world.register(typeLink).relationship(Policy.REMOVE);
    Entity source = world.spawn();
    Entity target = world.spawn();
    world.insert(source, link(target));
    world.despawn(target);
    assertThat(componentsOf(source)).isEmpty();
  }

  @Test
  void theRefusePolicyAlsoHeedsAWorldsFirstEntity() {
    world.register(typeLink).relationship(Policy.REFUSE);
    Entity source = world.spawn();
    Entity target = world.spawn();
    world.insert(source, link(target));
    assertRefused("despawn-refused", () -> world.despawn(target));
  }
}
