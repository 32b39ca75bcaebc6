package dev.weft.inspector.internal.query;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.inspector.internal.model.Registry;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldData;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;

/** What an entity must have, lack and pass, and which of its components to show. */
public final class Filter {
  /** In the order named. */
  public final Set<Class<?>> shown = new LinkedHashSet<>();

  final WorldAccess access;
  private final World world;
  final List<Class<?>> required = new ArrayList<>();

  private final List<Class<?>> excluded = new ArrayList<>();
  private final List<LongPredicate> tests = new ArrayList<>();
  private boolean byTable = true;

  public Filter(Registry registry) {
    access = registry.access;
    world = registry.world;
  }

  /** The filter of a query's text, or {@code bad-query}. */
  public static Filter of(Registry registry, String text) {
    Filter filter = new Filter(registry);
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
      where(Comparisons.test(field, path, term.comparison()));
    }
  }

  public Filter require(Class<?> type) {
    required.add(type);
    byTable &= !access.rules(type).sparse();
    return this;
  }

  public Filter exclude(Class<?> type) {
    excluded.add(type);
    byTable &= !access.rules(type).sparse();
    return this;
  }

  public Filter where(LongPredicate test) {
    tests.add(test);
    byTable = false;
    return this;
  }

  /** Whether an entity, living or not, matches. */
  public boolean matches(long entity) {
    Entity handle = Entity.fromLong(entity);
    boolean matches = world.isAlive(handle);
    for (int i = 0; matches && i < required.size(); i++) {
      matches = world.has(handle, required.get(i));
    }
    for (int i = 0; matches && i < excluded.size(); i++) {
      matches = !world.has(handle, excluded.get(i));
    }
    for (int i = 0; matches && i < tests.size(); i++) {
      matches = tests.get(i).test(entity);
    }
    return matches;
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
    return byTable;
  }

  /** The tables that may hold a match, or a required sparse set if that has fewer rows. */
  List<WorldData.Table> sources() {
    List<Class<?>> inTables =
        required.stream().filter(type -> !access.rules(type).sparse()).toList();
    List<WorldData.Table> tables = new ArrayList<>();
    List<List<WorldData.Table>> choices = new ArrayList<>(List.of(tables));
    for (WorldData.Table table : access.tables()) {
      List<Class<?>> types =
          table.columns().stream().<Class<?>>map(StoredColumn::componentType).toList();
      if (types.size() == 1 && access.rules(types.get(0)).sparse()) {
        if (required.containsAll(types)) {
          choices.add(List.of(table));
        }
      } else if (types.containsAll(inTables) && Collections.disjoint(types, excluded)) {
        tables.add(table);
      }
    }
    return Collections.min(choices, Comparator.comparingInt(Filter::rowsOf));
  }

  static int rowsOf(List<WorldData.Table> tables) {
    return tables.stream().mapToInt(WorldData.Table::size).sum();
  }
}
