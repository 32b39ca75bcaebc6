package dev.weft.internal.value;

import static dev.weft.internal.value.Copy.PENDING;
import static dev.weft.internal.value.Copy.same;

import dev.weft.internal.spi.Unmodifiable;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** Copies the platform's collections and maps, keeping their order and what they allow. */
@SuppressWarnings({"unchecked", "JdkObsolete"}) // A copy holds copies of what the original held.
record ContainerCopies(Copier copier) {

  Object copy(Copy copy) {
    Object empty = emptyLike(copy.original);
    if (empty == null) {
      return isFrozen(copy.original) ? detached(copy) : copier.views.copy(copy);
    }
    if (!same(empty, PENDING)) {
      copy.made = empty;
      copy.fillable = true;
      copy.parts = copier.copyEach(Containers.parts(copy.original));
      refill(copy);
    }
    return empty;
  }

  /** A read-only container of its own, with copies of what another shows now. */
  Object detached(Copy copy) {
    Object value = copy.original;
    @Nullable Object[] originals = Containers.parts(value);
    copy.parts = copier.copyEach(originals.clone());
    if (isFrozen(value) && Copy.allSame(originals, copy.parts)) {
      return value;
    }
    if (copy.hasPendingPart()) {
      return PENDING;
    }
    if (!(value instanceof Set || value instanceof Map)) {
      return Arrays.stream(copy.parts).collect(Unmodifiable.list());
    }
    Object behind = value instanceof Set ? new LinkedHashSet<>() : new LinkedHashMap<>();
    copier.fillBehind(copy, behind);
    return ViewCopies.like(value, behind);
  }

  /** Makes a container hold its parts. Where a key or a part is not ready, it is left to later. */
  void refill(Copy copy) {
    Object made = copy.made();
    if (copy.hasPendingPart()) {
      return;
    }
    if (!isKeyed(copy)) {
      Collection<@Nullable Object> sequence = (Collection<@Nullable Object>) made;
      if (sequence.isEmpty() || !holdsItsParts(copy)) {
        sequence.clear();
        sequence.addAll(Arrays.asList(copy.parts));
      }
      return;
    }
    boolean filed;
    try {
      file(made, copy.parts);
      filed = made instanceof PriorityQueue ? holdsItsParts(copy) : hasItsSize(copy);
    } catch (RuntimeException keyNotWhole) {
      filed = false;
    }
    if (!filed) {
      copier.check.doubtKeys();
    }
  }

  private static void file(Object container, @Nullable Object[] parts) {
    if (container instanceof Map) {
      Map<@Nullable Object, @Nullable Object> map =
          (Map<@Nullable Object, @Nullable Object>) container;
      map.clear();
      for (int i = 0; i < parts.length; i += 2) {
        map.put(parts[i], parts[i + 1]);
      }
    } else {
      Collection<@Nullable Object> collection = (Collection<@Nullable Object>) container;
      collection.clear();
      Collections.addAll(collection, parts);
    }
  }

  /** Whether the copy is a platform container that asks its elements where they belong. */
  static boolean isKeyed(Copy copy) {
    Shape.Kind kind = copy.shape().kind();
    return kind == Shape.Kind.MAP
        || (kind == Shape.Kind.COLLECTION
            && (copy.made instanceof Set || copy.made instanceof PriorityQueue));
  }

  static boolean isSorted(Object container) {
    return container instanceof SortedSet || container instanceof SortedMap;
  }

  private static boolean hasItsSize(Copy copy) {
    return copy.made() instanceof Map<?, ?> map
        ? 2 * map.size() == copy.parts.length
        : ((Collection<?>) copy.made()).size() == copy.parts.length;
  }

  /** Whether a container has exactly its parts, in order if it keeps one, and can find each. */
  static boolean holdsItsParts(Copy copy) {
    Object made = copy.made();
    boolean hashed = (made instanceof Set || made instanceof Map) && !isSorted(made);
    boolean ordered = !hashed || made instanceof LinkedHashSet || made instanceof LinkedHashMap;
    if (ordered ? !Copy.allSame(Containers.parts(made), copy.parts) : !hasItsSize(copy)) {
      return false;
    }
    try {
      return !hashed || findsItsParts(made, copy.parts, ordered);
    } catch (RuntimeException keyNotWhole) {
      return false;
    }
  }

  private static boolean findsItsParts(Object made, @Nullable Object[] parts, boolean ordered) {
    if (!(made instanceof Map<?, ?> map)) {
      return ((Set<?>) made).containsAll(Arrays.asList(parts));
    }
    for (int i = 0; i < parts.length; i += 2) {
      // An ordered map's values have been compared, and get would reorder one kept by access.
      if (!map.containsKey(parts[i]) || !(ordered || same(map.get(parts[i]), parts[i + 1]))) {
        return false;
      }
    }
    return true;
  }

  /** Whether a container that sorts has all its parts, in an order that may rightly be another. */
  boolean isValidlyReordered(Copy copy) {
    boolean otherEntities = copier.remapped() > 0 && copy.made instanceof PriorityQueue;
    return isKeyed(copy) && (otherEntities || isSorted(copy.made())) && hasItsSize(copy);
  }

  /** Whether {@link #copy} gives a mutable container of the same class. */
  static boolean canMake(Object value) {
    Class<?> type = value.getClass();
    if (type == ArrayList.class || type == TreeSet.class || type == TreeMap.class) {
      return true;
    }
    return (Reflect.isPlatform(type) || KotlinClasses.isContainer(type))
        && (value instanceof EnumSet || value instanceof EnumMap || plainBlank(value) != null);
  }

  /** An empty container of the same class and ordering, {@link Copy#PENDING}, or else null. */
  private @Nullable Object emptyLike(Object value) {
    Class<?> type = value.getClass();
    if (type == ArrayList.class) {
      return new ArrayList<>(((List<?>) value).size());
    }
    if (type == TreeSet.class || type == TreeMap.class || type == PriorityQueue.class) {
      return emptySorted(value);
    }
    // These do not reveal their key type or whether they order by access, so they are cloned.
    if (value instanceof EnumSet<?> set) {
      return set.clone();
    }
    if (value instanceof EnumMap<?, ?> || value instanceof LinkedHashMap<?, ?>) {
      Map<?, ?> clone =
          value instanceof EnumMap<?, ?> map
              ? map.clone()
              : (Map<?, ?>) ((LinkedHashMap<?, ?>) value).clone();
      clone.clear();
      return clone;
    }
    Constructor<?> blank = plainBlank(value);
    return blank == null ? null : Reflect.create(blank);
  }

  private Object emptySorted(Object value) {
    Comparator<?> original =
        value instanceof TreeSet<?> set
            ? set.comparator()
            : value instanceof TreeMap<?, ?> map
                ? map.comparator()
                : ((PriorityQueue<?>) value).comparator();
    Object copied = original == null ? null : copier.views.comparator(original);
    if (same(copied, PENDING)) {
      return PENDING;
    }
    Comparator<Object> order = (Comparator<Object>) copied;
    if (value instanceof TreeSet) {
      return new TreeSet<>(order);
    }
    return value instanceof TreeMap ? new TreeMap<>(order) : new PriorityQueue<>(order);
  }

  private static @Nullable Constructor<?> plainBlank(Object value) {
    boolean hasSettings = isSorted(value) || value instanceof BlockingQueue;
    return hasSettings ? null : Containers.blankConstructor(value.getClass());
  }

  /** Whether nothing can change it, as with the results of {@code List.of}. */
  static boolean isFrozen(Object value) {
    String name = value.getClass().getName();
    return name.startsWith("java.util.ImmutableCollections$")
        || KotlinClasses.isEmptyContainer(value.getClass())
        || name.startsWith("java.util.Collections$Empty")
        || name.startsWith("java.util.Collections$Singleton")
        || name.equals("java.util.Collections$CopiesList");
  }
}
