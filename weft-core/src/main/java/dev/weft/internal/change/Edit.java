package dev.weft.internal.change;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Bundle;
import dev.weft.EntityEdit;
import dev.weft.internal.query.ThreadClaim;
import dev.weft.internal.storage.ComponentType;
import org.jspecify.annotations.Nullable;

/**
 * Collects a change to one entity.
 *
 * <p>Users may keep an edit, so it cannot borrow its storage. Its first types are in fields
 * instead, which lets the JIT keep a short edit off the heap.
 */
public final class Edit implements EntityEdit {
  private final Editor editor;
  private final long entity;

  // Each value is what to insert, or null to remove the type.
  private @Nullable ComponentType<?> first;
  private @Nullable Object firstValue;
  private @Nullable ComponentType<?> second;
  private @Nullable Object secondValue;
  private @Nullable ComponentType<?> third;
  private @Nullable Object thirdValue;
  private @Nullable ChangeSet rest;

  public Edit(Editor editor, long entity) {
    this.editor = editor;
    this.entity = entity;
  }

  @Override
  public EntityEdit insert(Object component) {
    if (component instanceof Bundle) {
      insertParts(component);
    } else {
      ComponentType<?> type = editor.store.types.ofValue(component);
      checkNotInserted(type);
      put(type, component);
    }
    return this;
  }

  private void insertParts(Object bundle) {
    try (ChangeSet parts = editor.changeSets.borrow()) {
      editor.bundles.insert(bundle, parts);
      for (int at = 0; at < parts.size(); at++) {
        checkNotInserted(parts.type(at));
      }
      for (int at = 0; at < parts.size(); at++) {
        put(parts.type(at), parts.values[at]);
      }
    }
  }

  @Override
  public <T> EntityEdit insert(Class<T> type, T component) {
    ComponentType<T> resolved = editor.store.types.use(given(type, "type"));
    T value = resolved.checked(component);
    checkNotInserted(resolved);
    put(resolved, value);
    return this;
  }

  @Override
  public EntityEdit remove(Class<?> type) {
    put(editor.store.types.of(given(type, "type")), null);
    return this;
  }

  private void checkNotInserted(ComponentType<?> type) {
    if ((first == type && firstValue != null)
        || (second == type && secondValue != null)
        || (third == type && thirdValue != null)
        || (rest != null && rest.inserts(type))) {
      throw ChangeSet.duplicate(type);
    }
  }

  private void put(ComponentType<?> type, @Nullable Object value) {
    if (first == null || first == type) {
      first = type;
      firstValue = value;
    } else if (second == null || second == type) {
      second = type;
      secondValue = value;
    } else if (third == null || third == type) {
      third = type;
      thirdValue = value;
    } else {
      if (rest == null) {
        rest = new ChangeSet();
      }
      rest.put(type, value);
    }
  }

  @Override
  public void apply() {
    apply(editor, entity, first, firstValue, second, secondValue, third, thirdValue, rest);
  }

  // Static, so that the edit stays off the heap even where this is too large to inline.
  @SuppressWarnings("try") // The claim is only held.
  private static void apply(
      Editor editor,
      long entity,
      @Nullable ComponentType<?> first,
      @Nullable Object firstValue,
      @Nullable ComponentType<?> second,
      @Nullable Object secondValue,
      @Nullable ComponentType<?> third,
      @Nullable Object thirdValue,
      @Nullable ChangeSet rest) {
    try (ThreadClaim unused = editor.guard.claim();
        ChangeSet change = editor.changeSets.borrow()) {
      if (first != null) {
        change.append(first, firstValue);
      }
      if (second != null) {
        change.append(second, secondValue);
      }
      if (third != null) {
        change.append(third, thirdValue);
      }
      for (int at = 0; rest != null && at < rest.size(); at++) {
        change.append(rest.type(at), rest.values[at]);
      }
      editor.apply(entity, change, false, false);
      editor.guard.settle();
    }
  }
}
