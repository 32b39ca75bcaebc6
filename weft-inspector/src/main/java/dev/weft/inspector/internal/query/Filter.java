package dev.weft.inspector.internal.query;

import dev.weft.inspector.internal.model.Registry;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;

/** What an entity must have, lack and pass, and which of its components to show. */
public final class Filter {
  /** In the order named. */
  public final Set<ComponentType<?>> shown = new LinkedHashSet<>();

  final Store store;
  final List<ComponentType<?>> required = new ArrayList<>();

  private final List<ComponentType<?>> excluded = new ArrayList<>();
  private final List<LongPredicate> tests = new ArrayList<>();

  public Filter(Store store) {
    this.store = store;
  }

  /** The filter of a query's text, or {@code bad-query}. */
  public static Filter of(Registry registry, String text) {
    Filter filter = new Filter(registry.kernel.store);
    for (Term term : Parser.parse(text)) {
      filter.add(term, new Field(registry, term.path()));
    }
    return filter;
  }

  private void add(Term term, Field field) {
    Word path = term.path();
    if (term.comparison() == null && !field.isWholeComponent()) {
      throw QueryErrors.at(
          path.column() + path.text().length(),
          "expected a comparison after " + path.text() + ".",
          "Add one, as in Health.hp < 10, or name just the component.");
    }
    if (term.kind() == Term.Kind.EXCLUDED) {
      exclude(field.type);
      return;
    }
    shown.add(field.type);
    if (term.kind() == Term.Kind.REQUIRED) {
      require(field.type);
    }
    if (term.comparison() != null) {
      where(Comparisons.test(store, field, path, term.comparison()));
    }
  }

  public Filter require(ComponentType<?> type) {
    required.add(type);
    // First, because comparisons take their components to be there.
    if (type.sparse != null) {
      tests.add(0, entity -> store.has(entity, type));
    }
    return this;
  }

  public Filter exclude(ComponentType<?> type) {
    excluded.add(type);
    return type.sparse == null ? this : where(entity -> !store.has(entity, type));
  }

  public Filter where(LongPredicate test) {
    tests.add(test);
    return this;
  }

  /** Whether an entity, living or not, matches. */
  public boolean matches(long entity) {
    int table = store.entities.table(entity);
    return table != 0 && admits(table) && passes(entity);
  }

  /** Whether a text contains a part, in any case. */
  public static boolean contains(String text, String part) {
    for (int at = 0; at + part.length() <= text.length(); at++) {
      if (text.regionMatches(true, at, part, 0, part.length())) {
        return true;
      }
    }
    return false;
  }

  /** Whether tables alone decide what matches. */
  public boolean isByTable() {
    return tests.isEmpty();
  }

  boolean admits(int table) {
    for (ComponentType<?> type : required) {
      if (type.sparse == null && type.column(table) == null) {
        return false;
      }
    }
    for (ComponentType<?> type : excluded) {
      if (type.sparse == null && type.column(table) != null) {
        return false;
      }
    }
    return true;
  }

  boolean passes(long entity) {
    for (int i = 0; i < tests.size(); i++) {
      if (!tests.get(i).test(entity)) {
        return false;
      }
    }
    return true;
  }
}
