package dev.weft.behaviour;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Entity;
import dev.weft.Storage;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.behaviour.Parts.ColumnA;
import dev.weft.behaviour.Parts.ColumnB;
import dev.weft.behaviour.Parts.ColumnC;
import dev.weft.behaviour.Parts.ColumnLink;
import dev.weft.behaviour.Parts.ColumnTag;
import dev.weft.behaviour.Parts.Link;
import dev.weft.behaviour.Parts.Num;
import dev.weft.behaviour.Parts.ObjectA;
import dev.weft.behaviour.Parts.ObjectB;
import dev.weft.behaviour.Parts.ObjectC;
import dev.weft.behaviour.Parts.ObjectLink;
import dev.weft.behaviour.Parts.ObjectTag;
import dev.weft.internal.rules.Validator;
import java.util.List;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs each test of a subclass on every storage, and validates the world after it. */
@ParameterizedClass
@EnumSource(Suite.Setup.class)
abstract class Suite {
  /** Checked mode takes other paths through loops, so each storage also runs without it. */
  enum Setup {
    COLUMNS(true, Storage.TABLE, true),
    COLUMNS_UNCHECKED(true, Storage.TABLE, false),
    OBJECTS(false, Storage.TABLE, true),
    SPARSE_COLUMNS(true, Storage.SPARSE, true),
    SPARSE_COLUMNS_UNCHECKED(true, Storage.SPARSE, false),
    SPARSE_OBJECTS_UNCHECKED(false, Storage.SPARSE, false);

    final boolean generated;
    final Storage storage;
    final boolean checked;

    Setup(boolean generated, Storage storage, boolean checked) {
      this.generated = generated;
      this.storage = storage;
      this.checked = checked;
    }
  }

  @Parameter Setup setup;

  World world;
  Class<Num> typeA;
  Class<Num> typeB;
  Class<Num> typeC;
  Class<Object> typeTag;
  Class<Link> typeLink;

  @BeforeEach
  final void makeWorld() {
    typeA = pick(ColumnA.class, ObjectA.class);
    typeB = pick(ColumnB.class, ObjectB.class);
    typeC = pick(ColumnC.class, ObjectC.class);
    typeTag = pick(ColumnTag.class, ObjectTag.class);
    typeLink = pick(ColumnLink.class, ObjectLink.class);
    world = newWorld();
  }

  @AfterEach
  final void validateWorld() {
    Validator.validate(world);
  }

  /** C stays in tables whatever the setup, so that sparse components also meet table moves. */
  final World newWorld() {
    World made = new World();
    made.setChecked(setup.checked);
    List.of(typeA, typeB, typeTag, typeLink).forEach(t -> made.register(t).storage(setup.storage));
    return made;
  }

  @SuppressWarnings("unchecked") // Tests only read through the interface.
  private <T> Class<T> pick(Class<? extends T> generated, Class<? extends T> plain) {
    return (Class<T>) (setup.generated ? generated : plain);
  }

  final Num a(int n) {
    return setup.generated ? ColumnA.of(n) : new ObjectA(n);
  }

  final Num b(int n) {
    return setup.generated ? new ColumnB(n) : new ObjectB(n);
  }

  final Num c(int n) {
    return setup.generated ? new ColumnC(n) : new ObjectC(n);
  }

  final Object tag() {
    return setup.generated ? new ColumnTag() : new ObjectTag();
  }

  final Link link(Entity target) {
    return setup.generated ? new ColumnLink(target) : new ObjectLink(target);
  }

  final Entity dead() {
    Entity entity = world.spawn();
    world.despawn(entity);
    return entity;
  }

  /** Moves to a new tick and returns the one before, so that "since" it means "from now on". */
  final long mark() {
    return world.advanceTick() - 1;
  }

  final List<Object> componentsOf(Entity entity) {
    return List.copyOf(world.inspect(entity).components().values());
  }

  static AbstractThrowableAssert<?, ?> assertRefused(String code, ThrowingCallable call) {
    return assertThatThrownBy(call)
        .isInstanceOf(WeftException.class)
        .hasMessageStartingWith("[" + code + "]");
  }
}
