package dev.weft.internal.value;

import dev.weft.WeftException;
import dev.weft.internal.base.Reflect;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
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
final class ContainerCopies {
  private ContainerCopies() {}

  static Object collection(Copier copier, Shape shape, Collection<?> value) {
    if (value instanceof EnumSet<?> set) {
      return set.clone();
    }
    Collection<@Nullable Object> copy = (Collection<@Nullable Object>) emptyLike(shape, value);
    if (copy != null) {
      copier.substitute(value, copy);
      for (Object element : value) {
        copy.add(copier.copy(element));
      }
      return copy;
    }
    List<@Nullable Object> elements = new ArrayList<>(value.size());
    boolean same = true;
    for (Object element : value) {
      Object copied = copier.copy(element);
      same &= Copier.isSame(element, copied);
      elements.add(copied);
    }
    if (same && isFrozen(shape)) {
      return value;
    }
    if (shape.type().getName().equals("java.util.Arrays$ArrayList")) {
      return Arrays.asList(elements.toArray());
    }
    if (!isReadOnly(shape) || value instanceof SortedSet) {
      throw unknown(copier, shape);
    }
    if (value instanceof Set) {
      return Collections.unmodifiableSet(new LinkedHashSet<>(elements));
    }
    return Collections.unmodifiableList(elements);
  }

  static Object map(Copier copier, Shape shape, Map<?, ?> value) {
    Map<@Nullable Object, @Nullable Object> own =
        (Map<@Nullable Object, @Nullable Object>) emptyLike(shape, value);
    if (own != null) {
      copier.substitute(value, own);
    } else if (!isReadOnly(shape) || value instanceof SortedMap) {
      throw unknown(copier, shape);
    }
    Map<@Nullable Object, @Nullable Object> copy = own != null ? own : new LinkedHashMap<>();
    boolean same = true;
    for (Map.Entry<?, ?> entry : value.entrySet()) {
      Object key = copier.copy(entry.getKey());
      Object element = copier.copy(entry.getValue());
      same &= Copier.isSame(entry.getKey(), key) && Copier.isSame(entry.getValue(), element);
      copy.put(key, element);
    }
    if (own != null) {
      return own;
    }
    return same && isFrozen(shape) ? value : Collections.unmodifiableMap(copy);
  }

  /** An empty container of the same class and ordering, or null if none can be made. */
  private static @Nullable Object emptyLike(Shape shape, Object value) {
    Class<?> type = shape.type();
    if (type == ArrayList.class) {
      return new ArrayList<>(((List<?>) value).size());
    }
    if (type == TreeSet.class) {
      return new TreeSet<>(((TreeSet<?>) value).comparator());
    }
    if (type == TreeMap.class) {
      return new TreeMap<>(((TreeMap<?, ?>) value).comparator());
    }
    if (type == PriorityQueue.class) {
      return new PriorityQueue<>(((PriorityQueue<?>) value).comparator());
    }
    if (value instanceof EnumMap<?, ?> || value instanceof LinkedHashMap<?, ?>) {
      // Only a clone knows the type of the keys, or whether the order is that of access.
      Map<?, ?> clone =
          value instanceof EnumMap<?, ?> map
              ? map.clone()
              : (Map<?, ?>) ((LinkedHashMap<?, ?>) value).clone();
      clone.clear();
      return clone;
    }
    boolean hasSettings =
        value instanceof SortedSet || value instanceof SortedMap || value instanceof BlockingQueue;
    Constructor<?> blank = hasSettings ? null : Containers.blankConstructor(type);
    return blank == null ? null : Reflect.create(blank);
  }

  /** Whether nothing can change it, as with the results of {@code List.of}. */
  private static boolean isFrozen(Shape shape) {
    String name = shape.type().getName();
    return name.startsWith("java.util.ImmutableCollections$")
        || name.startsWith("java.util.Collections$Empty")
        || name.startsWith("java.util.Collections$Singleton")
        || name.equals("java.util.Collections$CopiesList");
  }

  private static boolean isReadOnly(Shape shape) {
    return isFrozen(shape)
        || shape.type().getName().startsWith("java.util.Collections$Unmodifiable");
  }

  private static WeftException unknown(Copier copier, Shape shape) {
    return copier.refusal(shape, "is a view or a kind of collection that Weft cannot make");
  }
}
