package dev.weft.internal.world;

import static dev.weft.internal.base.Arguments.given;

import dev.weft.WeftException;
import dev.weft.internal.storage.ComponentType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to do to one entity: for each of some types, a value to insert, or null to remove it. */
final class Change {
  final List<ComponentType<?>> types = new ArrayList<>();
  final List<@Nullable Object> values = new ArrayList<>();

  int size() {
    return types.size();
  }

  /** Adds a component or a bundle, whole or not at all. */
  void insert(Kernel kernel, @Nullable Object part) {
    List<Object> flat = new ArrayList<>();
    kernel.bundles.flatten(part, flat);
    List<ComponentType<?>> found = new ArrayList<>();
    for (Object value : flat) {
      ComponentType<?> type = kernel.store.types.ofValue(value);
      if (found.contains(type) || inserts(type)) {
        throw duplicate(type);
      }
      found.add(type);
    }
    for (int i = 0; i < flat.size(); i++) {
      put(found.get(i), flat.get(i));
    }
  }

  /** Adds a component under an explicit type. */
  void insert(Kernel kernel, Class<?> type, @Nullable Object component) {
    ComponentType<?> resolved = kernel.store.types.use(given(type, "type"));
    insert(resolved, resolved.checked(component));
  }

  void insert(ComponentType<?> type, Object value) {
    if (inserts(type)) {
      throw duplicate(type);
    }
    put(type, value);
  }

  private boolean inserts(ComponentType<?> type) {
    int at = types.indexOf(type);
    return at >= 0 && values.get(at) != null;
  }

  void put(ComponentType<?> type, @Nullable Object value) {
    int at = types.indexOf(type);
    if (at < 0) {
      types.add(type);
      values.add(value);
    } else {
      values.set(at, value);
    }
  }

  void drop(int at) {
    types.remove(at);
    values.remove(at);
  }

  Change copy() {
    Change copy = new Change();
    copy.types.addAll(types);
    copy.values.addAll(values);
    return copy;
  }

  static WeftException duplicate(ComponentType<?> type) {
    return new WeftException(
        "duplicate-component",
        type + " was given twice for one entity.",
        "An entity has one component of each type; look in the bundles too.");
  }
}
