package dev.weft.internal.access;

import static dev.weft.internal.spi.Arguments.allGiven;
import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.Selection;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Refusals;
import dev.weft.runtime.Rows;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The filters and questions that selections of every arity share. */
abstract class AdHoc<S extends Selection<S>> implements Selection<S> {
  private final Selector selector;
  private @Nullable AdHocLoop reading;
  private @Nullable AdHocLoop writing;

  // Set once a narrower selection has taken over this one's declared writes.
  private boolean superseded;

  AdHoc(Selector selector) {
    this.selector = selector;
  }

  private S refine(QuerySpec spec) {
    return derive(selector.refined(spec));
  }

  @SuppressWarnings("unchecked") // The next selector fetches the same classes.
  private S derive(Selector next) {
    superseded |= selector.scope().isDeclaring();
    return (S) Selections.of(next);
  }

  @Override
  public S with(Class<?>... types) {
    return refine(selector.spec().andWith(List.of(allGiven(types, "types"))));
  }

  @Override
  public S without(Class<?>... types) {
    return refine(selector.spec().andWithout(List.of(allGiven(types, "types"))));
  }

  @Override
  public S anyOf(Class<?>... types) {
    return refine(selector.spec().andAnyOf(List.of(allGiven(types, "types"))));
  }

  @Override
  public S optional(Class<?> type) {
    given(type, "type");
    return refine(
        selector.changing(type, t -> new QuerySpec.Term(t.type(), t.write(), true, null)));
  }

  @Override
  public S writes(Class<?> type) {
    return refine(written(given(type, "type")));
  }

  private QuerySpec written(Class<?> type) {
    return selector.changing(type, t -> new QuerySpec.Term(t.type(), true, t.optional(), null));
  }

  @Override
  public S includeDisabled() {
    return refine(selector.spec().andDisabled());
  }

  private Class<?> firstType() {
    return selector.spec().terms().get(0).type();
  }

  @Override
  public S addedSince(long tick) {
    return addedSince(firstType(), tick);
  }

  @Override
  public S addedSince(Class<?> type, long tick) {
    return derive(selector.since(given(type, "type"), true, Math.max(0, tick)));
  }

  @Override
  public S changedSince(long tick) {
    return changedSince(firstType(), tick);
  }

  @Override
  public S changedSince(Class<?> type, long tick) {
    return derive(selector.since(given(type, "type"), false, Math.max(0, tick)));
  }

  @Override
  public S added(Class<?> type) {
    return derive(selector.since(given(type, "type"), true, Rows.LAST_RUN));
  }

  @Override
  public S changed(Class<?> type) {
    return derive(selector.since(given(type, "type"), false, Rows.LAST_RUN));
  }

  @Override
  public S parentFirst() {
    return derive(selector.ordered(Selector.Order.PARENT_FIRST, null));
  }

  @Override
  public S parallel() {
    return derive(selector.ordered(Selector.Order.PARALLEL, null));
  }

  @Override
  public <T> S sortedBy(Class<T> type, ToDoubleFunction<? super T> key) {
    given(type, "type");
    given(key, "key");
    Selector keyed =
        selector.refined(selector.spec().andTerm(new QuerySpec.Term(type, false, false, null)));
    return derive(
        keyed.ordered(Selector.Order.SORTED, value -> key.applyAsDouble(type.cast(value))));
  }

  private AdHocLoop loop() {
    AdHocLoop loop = reading;
    if (loop == null) {
      loop = new AdHocLoop(selector);
      reading = loop;
    }
    return loop;
  }

  final void visit(AdHocLoop.Body body) {
    for (QuerySpec.Term term : selector.spec().terms()) {
      if (superseded && term.write()) {
        throw selector.scope().undeclaredWrite(term.type());
      }
    }
    loop().run(body);
  }

  final void rewrite(AdHocLoop.Body body) {
    if (selector.isView(0)) {
      throw Refusals.notAComponent(
          "update cannot replace a view.",
          "Call its setters in forEach, or fetch the value itself.");
    }
    if (selector.spec().terms().get(0).write()) {
      visit(body);
      return;
    }
    AdHocLoop loop = writing;
    if (loop == null) {
      loop = new AdHocLoop(selector.refined(written(firstType())));
      writing = loop;
    }
    loop.run(body);
  }

  @Override
  public int count() {
    return loop().rows.count();
  }

  @Override
  public boolean isEmpty() {
    return loop().rows.first() == Handles.NONE;
  }

  @Override
  public List<Entity> entities() {
    return loop().entities();
  }

  @Override
  public Optional<Entity> first() {
    return loop().isOrdered()
        ? entities().stream().findFirst()
        : Optional.ofNullable(Handles.unpack(loop().rows.first()));
  }

  @Override
  public Entity single() {
    return Entity.fromLong(loop().rows.single());
  }

  @Override
  public boolean contains(Entity entity) {
    return loop().rows.contains(given(entity, "entity").toLong());
  }

  @Override
  public String toString() {
    return "[" + selector.spec() + "]";
  }
}
