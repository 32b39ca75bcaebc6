package dev.weft.behaviour;

import static dev.weft.behaviour.Suite.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Component;
import dev.weft.Entity;
import dev.weft.EntityEdit;
import dev.weft.Indexed;
import dev.weft.Prefab;
import dev.weft.Relationship;
import dev.weft.Relationship.Policy;
import dev.weft.Requires;
import dev.weft.Storage;
import dev.weft.TableInfo;
import dev.weft.World;
import dev.weft.internal.rules.Validator;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TypesTest {
  @Component
  sealed interface Mood {}

  record Calm() implements Mood {}

  record Angry(int level) implements Mood {}

  interface Brain {}

  record Clever() implements Brain {}

  enum Team {
    RED {},
    BLUE
  }

  interface First {
    record Same(int n) {}
  }

  interface Second {
    record Same(int n) {}
  }

  @Requires({Mass.class, Counter.class})
  record Body() {}

  record Mass(float kilograms) {}

  static final class Counter {
    int count = 5;
  }

  @Relationship(onTargetDespawn = Policy.DESPAWN, oneToOne = true)
  record Rides(Entity mount) {}

  record Address(@Indexed(unique = true) long id) {}

  private final World world = new World();

  @AfterEach
  void validateWorld() {
    Validator.validate(world);
  }

  @Test
  void aComponentsTypeIsItsEnumOrItsDeclaredSupertype() {
    world.register(Brain.class);
    Entity entity = world.spawn(new Calm(), Team.RED, new Clever());
    world.insert(entity, new Angry(2));
    world.insert(entity, Team.BLUE);
    assertThat(world.inspect(entity).components())
        .isEqualTo(
            Map.of(Mood.class, new Angry(2), Team.class, Team.BLUE, Brain.class, new Clever()));
    assertRefused("duplicate-component", () -> world.spawn(new Calm(), new Angry(1)));
    assertRefused("duplicate-component", () -> world.spawn(Team.RED, Team.BLUE));
    assertRefused("not-a-component", () -> world.get(entity, Angry.class));
  }

  @Test
  void anExplicitTypeHoldsAnyOfItsValuesEvenALambda() {
    Entity entity = world.spawn();
    Runnable action = () -> world.despawn(entity);
    world.insert(entity, Runnable.class, action);
    assertThat(world.get(entity, Runnable.class)).isSameAs(action);
  }

  @Test
  void aClassAnEntityALambdaOrAPrefabIsNotAComponent() {
    Entity entity = world.spawn();
    Runnable lambda = () -> {};
    for (Object wrong : List.of(Calm.class, entity, lambda, Prefab.named("p"))) {
      assertRefused("not-a-component", () -> world.spawn(new Calm(), wrong));
      assertRefused("not-a-component", () -> world.insert(entity, wrong));
    }
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void twoClassesWithOneSimpleNameAreTwoTypes() {
    Entity entity = world.spawn(new First.Same(1), new Second.Same(2));
    world.remove(entity, First.Same.class);
    assertThat(world.inspect(entity).components().values()).containsExactly(new Second.Same(2));
  }

  @Test
  @Tag("scale")
  void twoThousandTypesOfOneNameFromAsManyLoadersStayApart() throws Exception {
    Entity crowded = world.spawn();
    List<Object> values = new ArrayList<>();
    for (int i = 0; i < 2000; i++) {
      values.add(new Isolated().copy(Loose.class).getConstructor().newInstance());
      world.spawn(values.get(i));
    }
    EntityEdit edit = world.edit(crowded);
    values.forEach(edit::insert);
    edit.apply();
    for (Object value : values) {
      assertThat(world.get(crowded, value.getClass())).isSameAs(value);
    }
    assertThat(world.query(values.get(1999).getClass()).count()).isEqualTo(2);
  }

  @Test
  void annotationsDeclareRequirementsRelationshipsAndIndexes() {
    Entity mount = world.spawn(new Body(), new Address(7));
    Entity rider = world.spawn(new Rides(mount), new Body());
    assertThat(world.get(mount, Mass.class)).isEqualTo(new Mass(0));
    assertThat(world.get(mount, Counter.class).count).isEqualTo(5);
    assertThat(world.get(mount, Counter.class)).isNotSameAs(world.get(rider, Counter.class));
    assertThat(world.index(Address.class, "id", Long.class).find(7L)).contains(mount);
    assertRefused("duplicate-key", () -> world.spawn(new Address(7)));
    assertRefused("relationship-taken", () -> world.spawn(new Rides(mount)));
    world.despawn(mount);
    assertThat(world.isAlive(rider)).isFalse();
  }

  @Test
  void aMutableObjectThatIsMarkedAsChangedIsIndexedAgain() {
    world.register(Counter.class).indexed("count");
    Entity entity = world.spawn(new Counter());
    world.advanceTick();
    world.get(entity, Counter.class).count = 6;
    assertThat(world.query(Counter.class).changedSince(1).count()).isZero();
    world.markChanged(entity, Counter.class);
    assertThat(world.query(Counter.class).changedSince(1).count()).isEqualTo(1);
    assertThat(world.index(Counter.class, "count", Integer.class).all(6)).containsExactly(entity);
  }

  @Test
  void aRegistrationThatComesTooLateIsRefused() {
    world.spawn(new Clever());
    assertRefused("type-in-use", () -> world.register(Brain.class));
    assertRefused("type-in-use", () -> world.register(Clever.class).storage(Storage.SPARSE));
  }

  @Test
  void aComponentAnnotatedInsideAMethodIsToldToMove() {
    @Component
    record Hidden(int n) {}
    assertRefused("processor-not-run", () -> world.spawn(new Hidden(1)))
        .hasMessageContaining("inside a method");
  }

  @Test
  void twoWorldsShareNothing() {
    World other = new World();
    other.register(Mass.class).storage(Storage.SPARSE).unique();
    other.spawn(Team.RED, new Mass(1));
    world.builder().insert(new Mass(1)).spawn(2);
    assertThat(world.query(Mass.class).count()).isEqualTo(2);
    assertThat(world.query(Team.class).count()).isZero();
  }

  private static final class Isolated extends ClassLoader {
    Class<?> copy(Class<?> type) throws IOException {
      try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
        byte[] bytes = in.readAllBytes();
        return defineClass(type.getName(), bytes, 0, bytes.length);
      }
    }
  }

  @Test
  void aTypeThatIsKnownButUnusedLeavesTheTablesWhenMarkedTransient() {
    world.register(Mass.class);
    world.markTransient(Mass.class);
    world.spawn(new Mass(1));
    assertThat(world.tables()).singleElement().extracting(TableInfo::types).isEqualTo(List.of());
  }
}
