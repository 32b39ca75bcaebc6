package dev.weft.internal.access;

import dev.weft.Rng;
import dev.weft.WeftException;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.ComponentType;
import dev.weft.runtime.Rows;
import dev.weft.runtime.ViewOf;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that an ad-hoc selection asks for.
 *
 * @param fetched the classes named by the user, each a component or a view of one
 * @param since the tick of each of the spec's added and changed filters
 * @param keys if the order is sorted, what it goes by, first to last
 * @param rng if the order is shuffled, what it is drawn from
 */
record Selector(
    Queries queries,
    Scope scope,
    QuerySpec spec,
    List<Class<?>> fetched,
    List<Long> since,
    Order order,
    List<Key> keys,
    @Nullable Rng rng) {
  /** How a term's values are sorted: by a number or, with none, by a comparator. */
  record Key(
      int term, @Nullable ToDoubleFunction<Object> number, @Nullable Comparator<Object> order) {}

  enum Order {
    TABLES,
    PARENT_FIRST,
    SORTED,
    SHUFFLED,
    PARALLEL
  }

  static Selector of(Queries queries, Scope scope, Class<?>... fetched) {
    List<QuerySpec.Term> terms = new ArrayList<>();
    for (Class<?> type : fetched) {
      ViewOf view = type.getAnnotation(ViewOf.class);
      Class<?> component = view == null ? type : view.value();
      scope.store.types.use(component);
      terms.add(new QuerySpec.Term(component, view != null && view.mutable(), false, null));
    }
    QuerySpec spec = QuerySpec.EMPTY.withTerms(terms);
    scope.declare(spec);
    return new Selector(
        queries, scope, spec, List.of(fetched), List.of(), Order.TABLES, List.of(), null);
  }

  /** The same with another spec, which while a system is set up replaces this one's declaration. */
  Selector refined(QuerySpec next) {
    if (scope.isDeclaring()) {
      scope.access.dropWrites(spec);
      scope.declare(next);
    } else if (scope.system != null && !next.staysWithin(spec)) {
      if (next.writes() > spec.writes()) {
        throw scope.undeclaredWrite(next.terms().get(0).type());
      }
      scope.declare(next);
    }
    return new Selector(queries, scope, next, fetched, since, order, keys, rng);
  }

  Selector since(Class<?> type, boolean added, long tick) {
    return since(spec.andSince(new QuerySpec.Since(List.of(type), added)), tick);
  }

  /** The same with a spec that has one more added or changed filter. */
  Selector since(QuerySpec filtered, long tick) {
    QuerySpec next = refined(filtered).spec;
    List<Long> ticks = new ArrayList<>(since);
    ticks.add(tick);
    return new Selector(queries, scope, next, fetched, ticks, order, keys, rng);
  }

  Selector ordered(Order next, List<Key> nextKeys) {
    return new Selector(queries, scope, spec, fetched, since, next, nextKeys, null);
  }

  Selector shuffled(Rng source) {
    return new Selector(queries, scope, spec, fetched, since, Order.SHUFFLED, List.of(), source);
  }

  /** The same, sorted by some keys and then by one of another component. */
  Selector sorted(
      List<Key> first,
      Class<?> type,
      @Nullable ToDoubleFunction<Object> number,
      @Nullable Comparator<Object> comparator) {
    List<Key> all = new ArrayList<>(first);
    all.add(new Key(spec.terms().size(), number, comparator));
    return refined(spec.andTerm(new QuerySpec.Term(type, false, false, null)))
        .ordered(Order.SORTED, all);
  }

  /** The spec with one of the fetched terms changed. */
  QuerySpec changing(Class<?> type, UnaryOperator<QuerySpec.Term> change) {
    List<QuerySpec.Term> terms = new ArrayList<>(spec.terms());
    for (int t = 0; t < fetched.size(); t++) {
      if (fetched.get(t) == type || terms.get(t).type() == type) {
        terms.set(t, change.apply(terms.get(t)));
        return spec.withTerms(terms);
      }
    }
    throw new WeftException(
        "not-fetched",
        ComponentType.name(type) + " is not among the components that [" + spec + "] fetches.",
        "Name it in the call of query.");
  }

  boolean isView(int term) {
    return fetched.get(term) != spec.terms().get(term).type();
  }

  boolean isMutView(int term) {
    return isView(term) && fetched.get(term).getAnnotation(ViewOf.class).mutable();
  }

  private boolean hasSetters(int term) {
    return isView(term) && fetched.get(term).getAnnotation(ViewOf.class).setters();
  }

  Rows rows() {
    int[] setters = IntStream.range(0, fetched.size()).filter(this::hasSetters).toArray();
    long[] ticks = new long[since.size()];
    Arrays.setAll(ticks, since::get);
    return new Rows(scope, queries.matcher(spec), ticks, false, setters);
  }
}
