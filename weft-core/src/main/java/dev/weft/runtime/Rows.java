package dev.weft.runtime;

import dev.weft.Entity;
import dev.weft.WeftException;
import dev.weft.internal.base.LongList;
import dev.weft.internal.base.Pool;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.Matcher;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.query.Scope;
import dev.weft.internal.query.Scoped;
import dev.weft.internal.spi.Failures;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One query of one system, or of the world: it opens cursors and answers for single entities. */
public final class Rows {
  /** In place of a filter's tick: whenever the system last ran. */
  public static final long LAST_RUN = Long.MIN_VALUE;

  final Scope scope;
  final Matcher matcher;

  private final long[] since;
  private final boolean[] byField;
  private final boolean lends;
  private final Cursor primary;
  private final Pool<Cursor> spare = new Pool<>(() -> new Cursor(this));
  private final Split split;
  private @Nullable Boolean writesFiltered;

  // While the store's version is this, a loop covers whole tables and has passed its checks. Many
  // small systems would otherwise spend longer on opening their loops than in them.
  private long wholeAt = -1;

  /** A loop over whatever a cursor yields. */
  public interface Loop {
    /** Runs the loop to the cursor's end. */
    void run(Cursor cursor);
  }

  /**
   * Makes a system's query and declares its access.
   *
   * @param params the {@code Params} that the system is being set up with
   */
  public static Rows of(Object params, Terms terms) {
    Scope scope = ((Scoped) params).scope();
    QuerySpec spec = terms.spec;
    for (List<Class<?>> subtypes : terms.variants) {
      spec = spec.andVariants(subtypes, scope.store.types::supertypeOf);
    }
    scope.declare(spec);
    long[] since = new long[spec.since().size()];
    Arrays.fill(since, LAST_RUN);
    return new Rows(scope, new Matcher(scope.store, spec), since, terms.lends, terms.setters);
  }

  /** For the engine: makes a query whose access has been declared. */
  @SuppressWarnings("exports")
  public Rows(Scope scope, Matcher matcher, long[] since, boolean lends, int[] setters) {
    this.scope = scope;
    this.matcher = matcher;
    this.since = since;
    this.lends = lends;
    byField = new boolean[matcher.types.length];
    for (int term : setters) {
      byField[term] = true;
      Views.checkFieldWrites(matcher.types[term]);
    }
    primary = new Cursor(this);
    split = new Split(this);
  }

  /** Throws what a user's method declared, as it is, from code that declares nothing. */
  public static RuntimeException rethrow(Throwable failure) {
    return Failures.rethrow(failure);
  }

  /** Opens a cursor in table order, dense if it can be. Close it in a {@code finally}. */
  public Cursor open() {
    Cursor cursor = primary;
    Guard guard = scope.guard;
    if (wholeAt != scope.store.queryVersion()
        || cursor.busy
        || scope.splitWrites != null
        || (lends && guard.checked)) {
      return openAnew();
    }
    lock(cursor, guard);
    cursor.startWhole();
    return cursor;
  }

  private Cursor openAnew() {
    Cursor cursor = take();
    if (cursor == primary && scope.system != null && cursor.runs.isUnfiltered() && canBeDense()) {
      wholeAt = scope.store.queryVersion();
    }
    boolean listed = cursor.runs.wasScattered() || (since.length > 0 && mayWriteAhead());
    cursor.start(canBeDense() && !listed);
    return cursor;
  }

  /** For a split loop, whose chunks must not depend on what earlier runs found. */
  Cursor openSteady() {
    return canBeDense() ? openDense() : openGathered();
  }

  // A dense walk applies its filters as it goes, so it would meet rows that the loop itself has
  // just written by handle. A list is made beforehand.
  private boolean mayWriteAhead() {
    if (writesFiltered == null) {
      writesFiltered = scope.system == null || scope.access.writesFilteredBy(matcher.spec);
    }
    return writesFiltered || !scope.guard.inSystem;
  }

  /** Opens a cursor that is never dense. */
  public Cursor openGathered() {
    Cursor cursor = take();
    cursor.startGathered();
    return cursor;
  }

  /** Opens a cursor that is always dense, so only its table terms can be used. */
  public Cursor openDense() {
    Cursor cursor = take();
    cursor.start(true);
    return cursor;
  }

  /**
   * Starts the cursor of an iterator, which may be dropped without being closed. It does not hold
   * off structural changes; call {@link Cursor#checkUnchanged} before each row instead.
   */
  void startUnlocked(Cursor cursor) {
    checkUses();
    matcher.order();
    ticks(cursor.runs.since);
    cursor.start(canBeDense());
    cursor.structure = scope.store.structure.value;
  }

  /** Opens a gathered cursor that yields each entity after its ancestors. */
  public Cursor openParentFirst() {
    Cursor cursor = take();
    cursor.startParentFirst();
    return cursor;
  }

  /** Runs a loop over chunks of the rows, on the app's threads. */
  public void runParallel(Loop loop, boolean gathered) {
    split.run(loop, gathered, false);
  }

  /** As {@link #runParallel}, and adds up what each chunk passed to {@link Cursor#measured}. */
  public double sumParallel(Loop loop, boolean gathered) {
    return split.run(loop, gathered, true);
  }

  /** Returns how many entities match. */
  public int count() {
    int count = 0;
    try (Cursor cursor = scan()) {
      while (cursor.next()) {
        count += cursor.to() - cursor.from();
      }
    }
    return count;
  }

  /** Returns a copy of the list of matching entities. */
  public List<Entity> entities() {
    LongList found = new LongList();
    try (Cursor cursor = scan()) {
      while (cursor.next()) {
        for (int row = cursor.from(); row < cursor.to(); row++) {
          found.add(cursor.entities()[row]);
        }
      }
    }
    return Handles.list(found.toArray());
  }

  /** Returns the handle of the first matching entity, or 0. */
  public long first() {
    try (Cursor cursor = scan()) {
      return cursor.runs.firstEntity();
    }
  }

  /** Returns the handle of the only matching entity, or fails with {@code not-single}. */
  public long single() {
    int count = count();
    if (count != 1) {
      throw new WeftException(
          "not-single",
          String.format(
              "%s expected one entity with [%s], but found %s.",
              scope.subject(), matcher.spec, count),
          "Narrow the query, or use first() where there may be none or several.");
    }
    return first();
  }

  /** Returns whether an entity is alive and matches. */
  public boolean contains(long entity) {
    matcher.catchUp();
    return matcher.accepts(entity, since.length == 0 ? since : ticks(since.clone()));
  }

  /** Fails with {@code dead-entity} or {@code missing-component} unless the entity matches. */
  public void require(long entity) {
    if (!scope.store.entities.isAlive(entity)) {
      throw Handles.dead(entity, "fetch [" + matcher.spec + "]");
    }
    if (!contains(entity)) {
      throw new WeftException(
          "missing-component",
          "Entity " + Entity.fromLong(entity) + " does not match [" + matcher.spec + "].",
          "Use find or contains where the entity may not match.");
    }
  }

  /** Returns a term's value for a matching entity, or null if it is optional and absent. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public <T> @Nullable T value(int term, long entity) {
    scope.checkRead(matcher.types[term]);
    return (T) scope.store.find(matcher.holder(term, entity), matcher.types[term]);
  }

  /** Points a view at a term of a matching entity, and returns it; see {@link Views#isPresent}. */
  public <V extends View> V fetch(V view, int term, long entity) {
    checkUse(term);
    Store store = scope.store;
    ComponentType<?> type = matcher.types[term];
    long holder = matcher.holder(term, entity);
    int table = store.entities.table(holder);
    view.row = table == 0 ? -1 : type.row(holder, table, store.entities);
    Views.lend(view, view.row < 0 ? type.prototype : type.cells(table), scope);
    return view;
  }

  boolean canBeDense() {
    return !matcher.scattered && !needsGuards();
  }

  // Rules and indexes must see each write as it happens, and checked mode each row's own view.
  boolean needsGuards() {
    for (ComponentType<?> type : matcher.written) {
      if (type.rules != null && !(type.hasOnlySpace && isUnaskedSpace(type))) {
        return true;
      }
    }
    return lends && scope.guard.checked;
  }

  // Nothing can ask the space before the loop is over, so it may stay dense, and be vectorised.
  private boolean isUnaskedSpace(ComponentType<?> type) {
    return scope.system != null
        && scope.guard.inSystem
        && !scope.access.mayAskSpaceOf(type.javaType);
  }

  /** Whether some index must be told of what a loop writes. */
  boolean writesIndexed() {
    boolean any = false;
    for (ComponentType<?> type : matcher.written) {
      any |= type.dirty != null;
    }
    return any;
  }

  private void checkUse(int term) {
    ComponentType<?> type = matcher.types[term];
    scope.checkRead(type);
    if (matcher.spec.terms().get(term).write()) {
      scope.checkWrite(type);
    }
    if (byField[term]) {
      Views.checkFieldWrites(type);
    }
  }

  private Cursor take() {
    checkUses();
    return acquire();
  }

  private void checkUses() {
    if (scope.system == null || scope.splitWrites != null || scope.store.types.anyValidatesWrites) {
      for (int term = 0; term < byField.length; term++) {
        checkUse(term);
      }
    }
  }

  // Opens a cursor without the access checks, for a count or a list, which read no component.
  private Cursor scan() {
    Cursor cursor = acquire();
    cursor.start(true);
    return cursor;
  }

  private Cursor acquire() {
    matcher.order();
    Guard guard = scope.guard;
    boolean contended = guard.shared && (scope.system == null || scope.splitWrites != null);
    Cursor cursor = contended || primary.busy ? takeSpare() : primary;
    ticks(cursor.runs.since);
    lock(cursor, guard);
    return cursor;
  }

  private static void lock(Cursor cursor, Guard guard) {
    cursor.busy = true;
    if (!guard.shared) {
      guard.loops++;
      cursor.locking = true;
    }
  }

  private long[] ticks(long[] into) {
    for (int i = 0; i < since.length; i++) {
      into[i] = since[i] == LAST_RUN ? scope.since() : since[i];
    }
    return into;
  }

  private synchronized Cursor takeSpare() {
    return spare.take();
  }

  void release(Cursor cursor) {
    cursor.busy = false;
    if (cursor != primary) {
      giveSpare(cursor);
    }
  }

  private synchronized void giveSpare(Cursor cursor) {
    spare.give(cursor);
  }
}
