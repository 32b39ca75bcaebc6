package dev.weft.internal.world;

import static dev.weft.internal.base.Arguments.given;

import dev.weft.Registration;
import dev.weft.Relationship;
import dev.weft.Storage;
import dev.weft.internal.storage.ComponentType;
import java.util.function.Supplier;

/** Sets a component type's options on one world. */
public final class TypeRegistration<T> implements Registration<T> {
  private final Kernel kernel;
  private final ComponentType<T> type;

  public TypeRegistration(Kernel kernel, Class<T> javaType) {
    this.kernel = kernel;
    kernel.guard.structure("register a type");
    type = kernel.store.types.declare(javaType);
  }

  private Registration<T> set(Runnable option) {
    kernel.guard.structure("register a type");
    option.run();
    return this;
  }

  @Override
  public Registration<T> storage(Storage storage) {
    given(storage, "storage");
    return set(() -> kernel.store.types.setStorage(type, storage));
  }

  @Override
  public <R> Registration<T> requires(Class<R> required, Supplier<? extends R> defaultValue) {
    given(required, "type");
    given(defaultValue, "defaultValue");
    return set(
        () -> kernel.rules.require(type, kernel.store.types.of(required).javaType, defaultValue));
  }

  @Override
  public Registration<T> relationship(Relationship.Policy onTargetDespawn) {
    given(onTargetDespawn, "onTargetDespawn");
    return set(() -> kernel.rules.relate(type, onTargetDespawn, false));
  }

  @Override
  public Registration<T> oneToOne(Relationship.Policy onTargetDespawn) {
    given(onTargetDespawn, "onTargetDespawn");
    return set(() -> kernel.rules.relate(type, onTargetDespawn, true));
  }

  @Override
  public Registration<T> indexed() {
    return set(() -> kernel.rules.addIndex(type, null, false));
  }

  @Override
  public Registration<T> indexed(String field) {
    given(field, "field");
    return set(() -> kernel.rules.addIndex(type, field, false));
  }

  @Override
  public Registration<T> unique() {
    return set(() -> kernel.rules.addIndex(type, null, true));
  }

  @Override
  public Registration<T> unique(String field) {
    given(field, "field");
    return set(() -> kernel.rules.addIndex(type, field, true));
  }
}
