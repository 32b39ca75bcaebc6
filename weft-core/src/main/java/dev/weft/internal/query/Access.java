package dev.weft.internal.query;

import dev.weft.internal.storage.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The components, resources and links that one system reads and writes. */
public final class Access {
  /** What a type that is used stands for. */
  public enum Kind {
    COMPONENT,
    RESOURCE,
    LINKS
  }

  /**
   * One read or write.
   *
   * @param filter what limits the entities concerned, or null if it may be any
   */
  public record Use(Class<?> type, Kind kind, boolean write, @Nullable QuerySpec filter) {
    public Use(Class<?> type, boolean resource, boolean write, @Nullable QuerySpec filter) {
      this(type, resource ? Kind.RESOURCE : Kind.COMPONENT, write, filter);
    }

    public boolean isComponent() {
      return kind == Kind.COMPONENT;
    }

    /**
     * Whether both may touch the same data. A filter proves otherwise only through types that pass
     * the test.
     */
    public boolean overlaps(Use other, Predicate<Class<?>> proves) {
      return type == other.type
          && kind == other.kind
          && (filter == null || other.filter == null || !filter.disjointFrom(other.filter, proves));
    }

    /**
     * Whether both may touch the same column. Threads need this stricter test, since a column's
     * marks are shared by entities that only a sparse filter tells apart.
     */
    public boolean sharesColumn(Use other, Types types) {
      Predicate<Class<?>> inTables = type -> types.of(type).sparse == null;
      boolean spansTables = isComponent() && (!inTables.test(type) || types.of(type).rules != null);
      return overlaps(other, spansTables ? type -> false : inTables);
    }
  }

  private final List<Use> uses = new ArrayList<>();
  private final Set<Class<?>> capturedWrites = new HashSet<>();
  private final Set<Class<?>> spaces = new HashSet<>();

  private final Map<Class<?>, String> resourceSignatures = new LinkedHashMap<>();

  /** The generic resources among the uses, each with its type as the system's author wrote it. */
  public Map<Class<?>, String> resourceSignatures() {
    return resourceSignatures;
  }

  /** In the order declared, possibly with repeats. */
  public List<Use> uses() {
    return Collections.unmodifiableList(uses);
  }

  public void add(Use use) {
    uses.add(use);
  }

  /** Lets the system overwrite this type through a world that it has captured. */
  public void allowCapturedWrite(Class<?> type) {
    capturedWrites.add(type);
  }

  boolean allowsCapturedWrite(Class<?> type) {
    return capturedWrites.contains(type);
  }

  /** Notes that the system may ask the space of a type, or given {@code Object} any, as it runs. */
  public void allowSpaceOf(Class<?> type) {
    spaces.add(type);
  }

  public boolean mayAskSpaceOf(Class<?> type) {
    return spaces.contains(type) || spaces.contains(Object.class);
  }

  /** Declares all that a query reads and writes. */
  public void add(QuerySpec spec) {
    uses.addAll(usesOf(spec));
  }

  /** Whether anything but a query's own rows writes a type that the query filters by change. */
  @SuppressWarnings("ReferenceEquality") // An equal query is still another query.
  public boolean writesFilteredBy(QuerySpec spec) {
    return uses.stream()
        .filter(use -> use.write() && use.isComponent() && use.filter() != spec)
        .anyMatch(use -> spec.readByFilters().contains(use.type()));
  }

  /** Takes back the writes of a query that was only a step towards a narrower one. */
  public void dropWrites(QuerySpec spec) {
    for (Use use : usesOf(spec)) {
      if (use.write() && uses.remove(use)) {
        uses.add(new Use(use.type(), false, false, use.filter()));
      }
    }
  }

  private static List<Use> usesOf(QuerySpec spec) {
    List<Use> found = new ArrayList<>();
    for (QuerySpec.Term term : spec.terms()) {
      found.add(new Use(term.type(), false, term.write(), term.via() == null ? spec : null));
      if (term.via() != null) {
        found.add(new Use(term.via(), false, false, spec));
      }
    }
    spec.readByFilters().forEach(type -> found.add(new Use(type, false, false, spec)));
    return found;
  }
}
