package dev.weft.internal.world;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Registration;
import dev.weft.Relationship;
import dev.weft.Storage;
import dev.weft.internal.change.Observers;
import dev.weft.internal.query.Guard;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.space.Geometry;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Types;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Sets a component type's options on one world. */
public record TypeRegistration<T>(
    ComponentType<T> type, Types types, Guard guard, RuleRegistry rules, Observers observers)
    implements Registration<T> {
  private Registration<T> set(Runnable option) {
    guard.structure("register a type");
    option.run();
    return this;
  }

  @Override
  public Registration<T> storage(Storage storage) {
    given(storage, "storage");
    return set(() -> types.setStorage(type, storage));
  }

  @Override
  public <R> Registration<T> requires(Class<R> required, Supplier<? extends R> defaultValue) {
    given(required, "type");
    given(defaultValue, "defaultValue");
    return set(() -> rules.require(type, types.of(required).javaType, defaultValue));
  }

  @Override
  public Registration<T> relationship(Relationship.Policy onTargetDespawn) {
    given(onTargetDespawn, "onTargetDespawn");
    return set(() -> rules.relate(type, onTargetDespawn, false));
  }

  @Override
  public Registration<T> oneToOne(Relationship.Policy onTargetDespawn) {
    given(onTargetDespawn, "onTargetDespawn");
    return set(() -> rules.relate(type, onTargetDespawn, true));
  }

  @Override
  public Registration<T> indexed() {
    return set(() -> rules.addIndex(type, null, false));
  }

  @Override
  public Registration<T> indexed(String field) {
    given(field, "field");
    return set(() -> rules.addIndex(type, field, false));
  }

  @Override
  public Registration<T> unique() {
    return set(() -> rules.addIndex(type, null, true));
  }

  @Override
  public Registration<T> unique(String field) {
    given(field, "field");
    return set(() -> rules.addIndex(type, field, true));
  }

  @Override
  public Registration<T> onDiscard(Consumer<? super T> release) {
    given(release, "release");
    return set(
        () -> {
          List<Consumer<? super T>> actions = rules.discardsOf(type, guard).actions;
          actions.add(release);
          observers.registered(() -> actions.remove(release));
        });
  }

  @Override
  public Registration<T> opaque() {
    return set(() -> types.markOpaque(type.javaType));
  }

  @Override
  public Registration<T> spatial(double cell, double... size) {
    return addSpace(cell, size, false);
  }

  @Override
  public Registration<T> spatialWrapping(double cell, double... size) {
    return addSpace(cell, size, true);
  }

  private Registration<T> addSpace(double cell, double[] size, boolean wraps) {
    given(size, "size");
    return set(() -> rules.addSpace(type, new Geometry(cell, size, wraps)));
  }
}
