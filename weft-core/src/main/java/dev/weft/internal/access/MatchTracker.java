package dev.weft.internal.access;

import dev.weft.WeftException;
import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.LongList;
import dev.weft.internal.query.Matcher;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.IntList;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.storage.Cells;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Marks;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.SourceLists;
import dev.weft.internal.storage.Store;
import dev.weft.internal.storage.Table;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * Finds the entities that have begun or ceased to match a query. It remembers which entity matched
 * in each slot, and looks again only at the slots that the change marks and removal logs point to.
 * So it adds nothing to a change, and its result is net.
 */
public final class MatchTracker {
  private static final long[] NO_TICKS = {};

  /** What the last {@link #compare} found. */
  public final LongList entered = new LongList();

  public final LongList exited = new LongList();

  private final Store store;
  private final Matcher matcher;
  private final ComponentType<?>[] deciding;
  private final List<QuerySpec.Term> related;
  private final boolean matchesBareEntities;
  private final BitSet suspects = new BitSet();
  private final LongConsumer suspect = this::suspect;
  private final IntList scratch = new IntList();
  private final IntList rows = new IntList();

  /** It has no stamps of its own, so it shows the births that it is told to share. */
  private final Marks births = new Marks();

  /** Entities that matched in a state which has been replaced. Others may have their handles. */
  private final LongList replaced = new LongList();

  /** By slot: the entity that matched at the last commit, or none. */
  private long[] matched = new long[0];

  /** For each suspect slot: the entity that matched there, and then the one that lives there. */
  private long[] pairs = new long[0];

  private boolean suspectsAll = true;
  private long since;
  private long comparisons;

  MatchTracker(Store store, QuerySpec spec) {
    if (!spec.since().isEmpty()) {
      throw new WeftException(
          "bad-row",
          "Entities cannot enter or exit ["
              + spec
              + "], which filters by what was added or changed.",
          "Follow a row or a selection without that filter.");
    }
    this.store = store;
    matcher = new Matcher(store, spec);
    Set<Class<?>> types = spec.required();
    matchesBareEntities = types.isEmpty() && spec.anyOf().isEmpty();
    types.addAll(spec.excluded());
    spec.anyOf().forEach(types::addAll);
    deciding = types.stream().map(store.types::of).toArray(ComponentType<?>[]::new);
    related =
        spec.terms().stream()
            .filter(term -> term.via() != null && !term.optional())
            .collect(Unmodifiable.list());
  }

  /** The types whose presence on an entity decides whether it matches. */
  public List<ComponentType<?>> decidingTypes() {
    return List.of(deciding);
  }

  /** Whether only the adding or removing of {@link #decidingTypes} can make an entity enter. */
  public boolean followsOnlyItsTypes() {
    return !matchesBareEntities && related.isEmpty() && matcher.spec.variants().isEmpty();
  }

  /** Has the next comparison look at an entity's slot. */
  public void suspect(long entity) {
    suspects.set(Handles.index(entity));
  }

  /** Finds what has entered and exited since the last {@link #commit}. */
  public void find() {
    if (!suspectsAll) {
      suspectChanged();
    }
    // More may change at this very tick, so the next search covers it again.
    since = store.ticks.now() - 1;
    compare();
  }

  private void suspectChanged() {
    suspectsAll |= !store.despawns.forEachSince(since, suspect);
    for (int i = 0; matchesBareEntities && i < store.tables.all.size(); i++) {
      Table table = store.tables.all.get(i);
      births.share(table.births);
      forEachRecent(births, table, suspect);
    }
    for (ComponentType<?> type : deciding) {
      forEachGainOrLoss(type, suspect);
    }
    for (int i = 0; i < matcher.spec.variants().size(); i++) {
      forEachMarked(store.types.of(matcher.spec.variants().get(i).type()), false, suspect);
    }
    for (int i = 0; i < related.size(); i++) {
      ComponentType<?> relationship = store.types.of(Objects.requireNonNull(related.get(i).via()));
      forEachMarked(relationship, false, suspect);
      forEachGainOrLoss(
          store.types.of(related.get(i).type()), target -> suspectSources(relationship, target));
    }
  }

  private void suspectSources(ComponentType<?> relationship, long target) {
    SourceLists lists = relationship.relationship();
    for (int at = lists.first(Handles.index(target)); at >= 0; at = lists.next(at)) {
      suspects.set(at);
    }
  }

  private void forEachGainOrLoss(ComponentType<?> type, LongConsumer action) {
    suspectsAll |= !type.removals.forEachSince(since, action);
    forEachMarked(type, true, action);
  }

  private void forEachMarked(ComponentType<?> type, boolean added, LongConsumer action) {
    for (Cells<?> column : type.columns) {
      if (column != null) {
        forEachRecent(column.stamps(added), column.owner, action);
      }
    }
  }

  private void forEachRecent(Marks marks, RowSet owner, LongConsumer action) {
    rows.clear();
    marks.listAbove(owner.size, store.ticks.stampOf(since), scratch, rows);
    for (int i = 0; i < rows.size(); i++) {
      action.accept(owner.entities[rows.get(i)]);
    }
  }

  /** As {@link #find}, where the caller has named every {@link #suspect}. */
  public void compare() {
    matcher.catchUp();
    coverSlots();
    if (suspectsAll) {
      suspects.set(0, matched.length);
      suspectsAll = false;
    }
    comparisons++;
    entered.clear();
    exited.clear();
    for (int i = 0; i < replaced.size(); i++) {
      exited.add(replaced.get(i));
    }
    int count = fetchSuspects();
    long[] both = pairs;
    for (int at = 1; at < 2 * count; at += 2) {
      boolean matches = both[at] != Handles.NONE && matcher.accepts(both[at], NO_TICKS);
      both[at] = matches ? both[at] : Handles.NONE;
    }
    for (int at = 0; at < 2 * count; at += 2) {
      if (both[at] != both[at + 1] && both[at] != Handles.NONE) {
        exited.add(both[at]);
      }
      if (both[at] != both[at + 1] && both[at + 1] != Handles.NONE) {
        entered.add(both[at + 1]);
      }
    }
  }

  /**
   * Fills {@link #pairs}, and returns how many there are. These loops hardly branch, so their cache
   * misses overlap.
   */
  private int fetchSuspects() {
    scratch.clear();
    for (int slot = suspects.nextSetBit(0); slot >= 0; slot = suspects.nextSetBit(slot + 1)) {
      scratch.add(slot);
    }
    int count = scratch.size();
    int[] slots = scratch.array();
    if (pairs.length < 2 * count) {
      pairs = new long[2 * Capacity.atLeast(count)];
    }
    for (int i = 0; i < count; i++) {
      pairs[2 * i] = slots[i] < matched.length ? matched[slots[i]] : Handles.NONE;
      pairs[2 * i + 1] = store.entities.at(slots[i]);
    }
    for (ComponentType<?> type : deciding) {
      if (type.sparse != null) {
        type.sparse.touch(slots, count);
      }
    }
    return count;
  }

  private void coverSlots() {
    if (matched.length < store.entities.places.length) {
      matched = Arrays.copyOf(matched, store.entities.places.length);
    }
  }

  /** Tells one comparison's result from another's. */
  public long comparisons() {
    return comparisons;
  }

  /** Takes what was last found as told. Until then, it is found again. */
  public void commit() {
    for (int i = replaced.size(); i < exited.size(); i++) {
      matched[Handles.index(exited.get(i))] = Handles.NONE;
    }
    for (int i = 0; i < entered.size(); i++) {
      matched[Handles.index(entered.get(i))] = entered.get(i);
    }
    replaced.clear();
    suspects.clear();
  }

  /** Notes a load or a restore. The test says which handles still mean the same entities. */
  void stateReplaced(LongPredicate stays) {
    for (int slot = 0; slot < matched.length; slot++) {
      if (matched[slot] != Handles.NONE && !stays.test(matched[slot])) {
        replaced.add(matched[slot]);
        matched[slot] = Handles.NONE;
      }
    }
    suspectsAll = true;
  }

  /** All that it remembers: how many entities were replaced, those, and the others that matched. */
  public long[] capture() {
    LongList all = new LongList();
    all.add(replaced.size());
    Arrays.stream(replaced.toArray()).forEach(all::add);
    Arrays.stream(matched).filter(entity -> entity != Handles.NONE).forEach(all::add);
    return all.toArray();
  }

  /** Puts back what was captured, after the entities. The array may come from an edited file. */
  public void restore(long[] memory) {
    coverSlots();
    Arrays.fill(matched, Handles.NONE);
    replaced.clear();
    for (int at = 1; at < memory.length; at++) {
      int slot = Handles.index(memory[at]);
      if (at > memory[0] && slot >= 0 && slot < matched.length) {
        matched[slot] = memory[at];
      } else {
        replaced.add(memory[at]);
      }
    }
    suspectsAll = true;
  }
}
