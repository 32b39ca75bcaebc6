package dev.weft.internal.value;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What one attempt at a copy learnt too late, for the next. Hints are only ever added. */
final class CopyHints {
  /** An object of the state, and how to get from its copy to the copy of something it owns. */
  record Owner(Object object, UnaryOperator<Object> part) {}

  private final IdentityHashMap<Object, Owner> owners = new IdentityHashMap<>(4);
  private final IdentityHashMap<Object, Copy> early = new IdentityHashMap<>(4);
  private final List<Copy> earlyInOrder = new ArrayList<>();

  int count() {
    return owners.size() + early.size();
  }

  /** Notes that something which a view or a comparator refers to belongs to the state. */
  void addOwner(Object owned, Object owner, UnaryOperator<Object> part) {
    owners.putIfAbsent(owned, new Owner(owner, part));
  }

  @Nullable Owner ownerOf(Object owned) {
    return owners.get(owned);
  }

  /**
   * Notes that a record must be copied before all else, since its constructor makes a part anew
   * which others refer to as well.
   *
   * @return false if an earlier attempt found the same, so that copying it first does not help
   */
  boolean copyEarly(Copy record) {
    Copy first = early.putIfAbsent(record.original, record);
    if (first == null) {
      earlyInOrder.add(record);
    }
    return first == null || first.equals(record);
  }

  List<Copy> earlyRecords() {
    return List.copyOf(earlyInOrder);
  }
}
