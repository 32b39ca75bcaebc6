package dev.weft.internal.access;

import static dev.weft.internal.spi.Arguments.allGiven;
import static dev.weft.internal.spi.Arguments.given;

import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.Selection;
import dev.weft.WeftException;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Refusals;
import dev.weft.runtime.Rows;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The filters and questions that selections of every arity share. */
abstract class AdHoc<S extends Selection<S>> implements Selection<S> {
  final Selector selector;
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
  public S anyChanged(Class<?>... types) {
    return derive(
        selector.since(
            selector.spec().andAnyChanged(List.of(allGiven(types, "types"))), Rows.LAST_RUN));
  }

  @Override
  public S withVariant(Class<?>... subtypes) {
    return refine(
        selector
            .spec()
            .andVariants(
                List.of(allGiven(subtypes, "subtypes")),
                selector.scope().store.types::supertypeOf));
  }

  @Override
  public S parentFirst() {
    return derive(selector.ordered(Selector.Order.PARENT_FIRST, List.of()));
  }

  @Override
  public S shuffled(Rng rng) {
    return derive(selector.shuffled(given(rng, "rng")));
  }

  @Override
  public S parallel() {
    return derive(selector.ordered(Selector.Order.PARALLEL, List.of()));
  }

  @Override
  public <T> S sortedBy(Class<T> type, ToDoubleFunction<? super T> key) {
    return derive(sorted(List.of(), type, key));
  }

  @Override
  public <T> S thenBy(Class<T> type, ToDoubleFunction<? super T> key) {
    Selector sorted = sorted(selector.keys(), type, key);
    if (selector.keys().isEmpty()) {
      throw new WeftException(
          "not-sorted",
          "thenBy has no order whose ties it could break.",
          "Call sortedBy or sortedWith first.");
    }
    return derive(sorted);
  }

  private <T> Selector sorted(
      List<Selector.Key> first, Class<T> type, ToDoubleFunction<? super T> key) {
    given(type, "type");
    given(key, "key");
    return selector.sorted(first, type, value -> key.applyAsDouble(type.cast(value)), null);
  }

  @Override
  public <T> S sortedWith(Class<T> type, Comparator<? super T> order) {
    given(type, "type");
    given(order, "order");
    return derive(selector.sorted(List.of(), type, null, Comparator.comparing(type::cast, order)));
  }

  @Override
  public <T> Optional<Entity> minBy(Class<T> type, ToDoubleFunction<? super T> key) {
    return Optional.ofNullable(Handles.unpack(new AdHocLoop(sorted(List.of(), type, key)).least()));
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
