package dev.weft.internal.value;

import static dev.weft.internal.value.Copy.same;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import java.util.Set;
import java.util.TreeSet;
import java.util.Vector;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds what is behind the views that {@link HiddenReferences} cannot see through. A probe changes
 * a container, looks which views change with it, and puts it back. It makes no structural change,
 * so even an open iterator does not notice.
 */
final class ViewProbes {
  static final String SHOWS_A_PART =
      "shows a part of another collection of the state, and cannot be made to show its copy";

  private static final Class<?> WHOLE_SET_ITERATOR = new TreeSet<String>().iterator().getClass();

  private ViewProbes() {}

  static Set<Object> identities(@Nullable Object[] values) {
    Set<Object> set = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Object value : values) {
      if (value != null) {
        set.add(value);
      }
    }
    return set;
  }

  /**
   * Reports each view that shows one of the sets. The sets are numbered from 1, and each round
   * changes those whose number has one bit, so a view's changes spell the number of its set.
   */
  static void matchEnumSets(
      List<Set<?>> views, List<EnumSet<?>> sets, BiConsumer<Object, Object> match) {
    int[] sizes = views.stream().mapToInt(Set::size).toArray();
    int[] numbers = new int[sizes.length];
    for (int bit = 1; bit <= sets.size() && !views.isEmpty(); bit <<= 1) {
      toggle(sets, bit);
      for (int i = 0; i < sizes.length; i++) {
        numbers[i] |= views.get(i).size() == sizes[i] ? 0 : bit;
      }
      toggle(sets, bit);
    }
    for (int i = 0; i < numbers.length; i++) {
      if (numbers[i] > 0) {
        match.accept(views.get(i), sets.get(numbers[i] - 1));
      }
    }
  }

  private static void toggle(List<EnumSet<?>> sets, int bit) {
    for (int number = bit; number <= sets.size(); number++) {
      if ((number & bit) != 0) {
        toggleFirstConstant(sets.get(number - 1));
      }
    }
  }

  private static <E extends Enum<E>> void toggleFirstConstant(EnumSet<E> set) {
    EnumSet<E> all = EnumSet.complementOf(set);
    all.addAll(set);
    E first = all.isEmpty() ? null : all.iterator().next();
    if (first != null && !set.remove(first)) {
      set.add(first);
    }
  }

  /** Refuses a view of a sublist of a copied list. An empty sublist can never show anything. */
  @SuppressWarnings({"unchecked", "JdkObsolete"}) // The marker is taken out again at once.
  static void refuseRangesOfCopiedLists(List<Copy> views, List<Copy> copies) {
    IdentityHashMap<@Nullable Object, List<Copy>> byFirst = new IdentityHashMap<>();
    for (Copy view : views) {
      @Nullable Object[] shown = Containers.parts(view.original);
      if (shown.length > 0) {
        byFirst.computeIfAbsent(shown[0], first -> new ArrayList<>()).add(view);
      }
    }
    for (int i = 0; i < copies.size() && !byFirst.isEmpty(); i++) {
      Class<?> type = copies.get(i).original.getClass();
      if (type == ArrayList.class || type == LinkedList.class || type == Vector.class) {
        probe((List<@Nullable Object>) copies.get(i).original, byFirst);
      }
    }
  }

  private static void probe(
      List<@Nullable Object> list, IdentityHashMap<@Nullable Object, List<Copy>> byFirst) {
    Object marker = new Object();
    for (ListIterator<@Nullable Object> place = list.listIterator(); place.hasNext(); ) {
      Object element = place.next();
      for (Copy view : byFirst.getOrDefault(element, List.of())) {
        place.set(marker);
        try {
          if (same(((Iterable<?>) view.original).iterator().next(), marker)) {
            throw view.refusal(SHOWS_A_PART);
          }
        } finally {
          place.set(element);
        }
      }
    }
  }

  /**
   * Refuses a range or a reversal of a {@code TreeSet}, which is of that class too, if a whole set
   * of the state has all its elements. No harmless change would tell for certain.
   */
  static void refuseRangesOfCopiedSets(List<Copy> copies) {
    List<Copy> ranges = new ArrayList<>();
    List<Copy> wholes = new ArrayList<>();
    for (Copy copy : copies) {
      if (copy.fillable && copy.original instanceof TreeSet<?> set) {
        (WHOLE_SET_ITERATOR.isInstance(set.iterator()) ? wholes : ranges).add(copy);
      }
    }
    for (int i = 0; i < wholes.size() && !ranges.isEmpty(); i++) {
      Set<Object> elements = identities(Containers.parts(wholes.get(i).original));
      for (Copy range : ranges) {
        if (elements.containsAll((Set<?>) range.original)) {
          throw range.refusal(SHOWS_A_PART);
        }
      }
    }
  }
}
