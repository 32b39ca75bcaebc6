package dev.weft.internal.access;

import dev.weft.LookupMut;
import dev.weft.Query;
import dev.weft.Selection;
import dev.weft.internal.query.Matcher;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.query.Scope;
import dev.weft.runtime.ColumnLookup;
import dev.weft.runtime.RowQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongPredicate;

/** Makes selections and lookups, and shares the work of matching tables among equal queries. */
public final class Queries {
  private static final int MOST_CACHED = 4096;

  private final Scope owner;
  private final Map<QuerySpec, Matcher> matchers = new ConcurrentHashMap<>();
  private final Map<Class<?>, LookupMut<?>> lookups = new ConcurrentHashMap<>();
  private final Map<Class<?>, Query<?>> rows = new ConcurrentHashMap<>();

  private final List<MatchTracker> trackers = new ArrayList<>();

  public Queries(Scope owner) {
    this.owner = owner;
  }

  /** A selection of one, two or three classes. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The classes decide its type.
  public <S extends Selection<S>> S select(Scope scope, Class<?>... fetched) {
    return (S) Selections.of(Selector.of(this, scope, fetched));
  }

  /** The world's own lookup of a type. A system's comes from {@link ColumnLookup#of}. */
  @SuppressWarnings("unchecked")
  public <T> LookupMut<T> lookup(Class<T> type) {
    LookupMut<?> known = lookups.get(type);
    return (LookupMut<T>)
        (known != null
            ? known
            : lookups.computeIfAbsent(type, key -> ColumnLookup.of(owner, key, true)));
  }

  /** The world's own query for a row type. */
  @SuppressWarnings("unchecked")
  public <R> Query<R> rows(Class<R> type) {
    Query<R> query = (Query<R>) rows.get(type);
    if (query == null) {
      query = RowQuery.create(owner, type);
      rows.put(type, query);
    }
    return query;
  }

  public Matcher matcher(QuerySpec spec) {
    Matcher matcher = matchers.get(spec);
    if (matcher == null) {
      if (matchers.size() >= MOST_CACHED) {
        forget();
      }
      matcher = new Matcher(owner.store, spec);
      matchers.put(spec, matcher);
    }
    return matcher;
  }

  /** What a row type asks for. */
  public QuerySpec specOf(Class<?> row) {
    return RowQuery.specOf(owner, row);
  }

  /** What a selection asks for. */
  public static QuerySpec specOf(Selection<?> selection) {
    return ((AdHoc<?>) selection).selector.spec();
  }

  /** Starts to follow which entities match. */
  public MatchTracker track(QuerySpec spec) {
    MatchTracker tracker = new MatchTracker(owner.store, spec);
    trackers.add(tracker);
    return tracker;
  }

  public void stopTracking(MatchTracker tracker) {
    trackers.remove(tracker);
  }

  public boolean anyTracked() {
    return !trackers.isEmpty();
  }

  /** Tells the trackers of a load or a restore, and which handles still mean the same entities. */
  public void stateReplaced(LongPredicate stays) {
    trackers.forEach(tracker -> tracker.stateReplaced(stays));
  }

  public void forget() {
    matchers.clear();
    rows.clear();
  }
}
