package dev.weft.internal.value;

import static dev.weft.internal.value.Copy.PENDING;
import static dev.weft.internal.value.Copy.same;

import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Copies what refers to other objects without showing which: read-only views, {@code Arrays.asList}
 * and comparators. If such an object is itself part of the state, the copy must refer to its copy.
 * That is often known only when the walk is over, so until then the reference is kept here.
 */
final class ViewCopies {
  /**
   * Goes between a view and the copy of its {@code EnumSet}. The next copy then finds that set
   * without a probe, which must not touch a snapshot that other threads may be reading.
   */
  private static final class EnumSetLink extends AbstractSet<Object> {
    private final Set<Object> target;

    @SuppressWarnings("unchecked") // It is only read.
    EnumSetLink(Object target) {
      this.target = (Set<Object>) target;
    }

    @Override
    public Iterator<Object> iterator() {
      return target.iterator();
    }

    @Override
    public int size() {
      return target.size();
    }

    @Override
    public boolean contains(@Nullable Object element) {
      return target.contains(element);
    }
  }

  private static final List<UnaryOperator<Object>> MAP_VIEWS =
      List.of(
          map -> ((Map<?, ?>) map).keySet(),
          map -> ((Map<?, ?>) map).values(),
          map -> ((Map<?, ?>) map).entrySet());

  private final Copier copier;

  /** Referred to by a view or a comparator, and not known to be part of the state. */
  private final Set<Object> unclaimed = Collections.newSetFromMap(new IdentityHashMap<>(4));

  /** The views that were copied as they stand, as nothing behind them was known to be copied. */
  private final List<Copy> detached = new ArrayList<>();

  private final IdentityHashMap<Object, Object> comparators = new IdentityHashMap<>(4);

  ViewCopies(Copier copier) {
    this.copier = copier;
  }

  /** Whether a value is a read-only view that {@link #like} can make. */
  static boolean isView(Object value) {
    return value.getClass().getName().startsWith("java.util.Collections$Unmodifiable")
        && !ContainerCopies.isSorted(value);
  }

  /** A read-only view of the same kind as another. */
  static Object like(Object view, Object behind) {
    if (view instanceof Map) {
      return Collections.unmodifiableMap((Map<?, ?>) behind);
    }
    if (view instanceof Set) {
      return Collections.unmodifiableSet((Set<?>) behind);
    }
    return view instanceof List
        ? Collections.unmodifiableList((List<?>) behind)
        : Collections.unmodifiableCollection((Collection<?>) behind);
  }

  /** What a view wraps, or what that is serialised as. */
  @Nullable Object behind(Object view) {
    List<Object> references = copier.hidden.of(view);
    return references.isEmpty() ? null : references.get(0);
  }

  Object copy(Copy copy) {
    Object view = copy.original;
    if (view.getClass().getName().equals("java.util.Arrays$ArrayList")) {
      Object array = copier.copyAtSameDepth(Objects.requireNonNull(behind(view)));
      return Arrays.asList((Object[]) Objects.requireNonNull(array));
    }
    if (!isView(view)) {
      throw copy.refusal("is a view or a kind of collection that Weft cannot make");
    }
    Object shown = copyOfShown(view);
    if (shown == null) {
      detached.add(copy);
      return copier.containers.detached(copy);
    }
    return same(shown, PENDING) ? PENDING : like(view, shown);
  }

  /** The copy of what a view wraps, or null if that is not known to be part of the state. */
  private @Nullable Object copyOfShown(Object view) {
    Object behind = behind(view);
    if (behind instanceof EnumSetLink link) {
      return new EnumSetLink(Objects.requireNonNull(copier.copyAtSameDepth(link.target)));
    }
    Object owned = copyIfOwned(view);
    if (owned != null || behind == null) {
      return owned;
    }
    boolean container = behind instanceof Collection || behind instanceof Map;
    if (container && (isView(behind) || ContainerCopies.canMake(behind))) {
      return copier.copyAtSameDepth(behind);
    }
    owned = container ? copyIfOwned(behind) : null;
    if (owned == null) {
      unclaimed.add(behind);
    }
    return owned;
  }

  /** The copy that an earlier attempt found for something owned by the state, or else null. */
  @Nullable Object copyIfOwned(Object value) {
    CopyHints.Owner owner = copier.hints.ownerOf(value);
    if (owner == null) {
      return null;
    }
    Object made = Objects.requireNonNull(copier.copyAtSameDepth(owner.object()));
    return same(made, PENDING) ? PENDING : owner.part().apply(made);
  }

  /** A comparator that reads the copies of what this one reads, or {@link Copy#PENDING}. */
  Object comparator(Object original) {
    Object known = comparators.get(original);
    if (known != null) {
      return known;
    }
    comparators.put(original, original);
    Object made = redirect(original);
    comparators.put(original, same(made, PENDING) ? null : made);
    return made;
  }

  private Object redirect(Object value) {
    if (value instanceof Enum) {
      return value;
    }
    Object owned = copyIfOwned(value);
    if (owned != null) {
      return owned;
    }
    unclaimed.add(value);
    if (!HiddenReferences.isFunction(value)) {
      return value;
    }
    IdentityHashMap<Object, Object> redirected = new IdentityHashMap<>(4);
    boolean changed = false;
    for (Object reference : copier.hidden.of(value)) {
      Object made = comparator(reference);
      if (same(made, PENDING)) {
        return PENDING;
      }
      changed |= !same(made, reference);
      redirected.put(reference, made);
    }
    Object made = changed ? copier.hidden.rebuild(value, redirected) : value;
    if (made == null) {
      throw copier.refusal(
          value, "compares by other objects of the state, and cannot be made anew");
    }
    return made;
  }

  /** Once the walk is over, notes which of the references lead into the state after all. */
  void findOwners(List<Copy> copies) {
    for (Object value : unclaimed) {
      if (isCopied(value)) {
        copier.hints.addOwner(value, value, made -> made);
      }
    }
    if (!detached.isEmpty()) {
      findOwnersOfViews(copies);
    }
    ViewProbes.refuseRangesOfCopiedSets(copies);
  }

  private void findOwnersOfViews(List<Copy> copies) {
    List<EnumSet<?>> enumSets = new ArrayList<>();
    for (Copy copy : copies) {
      if (copy.fillable && copy.original instanceof EnumSet<?> set) {
        enumSets.add(set);
      } else if (copy.fillable && copy.shape().kind() == Shape.Kind.MAP) {
        // The platform's maps make each of their views once, so identity tells whose it is.
        for (UnaryOperator<Object> part : MAP_VIEWS) {
          Object view = part.apply(copy.original);
          if (unclaimed.contains(view)) {
            copier.hints.addOwner(view, copy.original, part);
          }
        }
      }
    }
    List<Set<?>> viewsOfEnumSets = new ArrayList<>();
    List<Copy> viewsOfLists = new ArrayList<>();
    for (Copy copy : detached) {
      Object behind = behind(copy.original);
      if (behind == null || copier.hints.ownerOf(behind) != null) {
        continue;
      }
      if (behind.getClass().getName().startsWith("java.util.EnumSet$")
          && copy.original instanceof Set<?> set) {
        viewsOfEnumSets.add(set);
      } else if (leadsIntoState(behind, Collections.newSetFromMap(new IdentityHashMap<>()))) {
        throw copy.refusal(ViewProbes.SHOWS_A_PART);
      } else if (behind instanceof List) {
        viewsOfLists.add(copy);
      }
    }
    ViewProbes.matchEnumSets(
        viewsOfEnumSets,
        enumSets,
        (view, set) -> copier.hints.addOwner(view, set, EnumSetLink::new));
    ViewProbes.refuseRangesOfCopiedLists(viewsOfLists, copies);
  }

  /** Whether a container that cannot be made is a wrapper, or an inner class, of copied state. */
  private boolean leadsIntoState(Object wrapper, Set<Object> visited) {
    boolean container = wrapper instanceof Collection || wrapper instanceof Map;
    if (!container || ContainerCopies.canMake(wrapper) || !visited.add(wrapper)) {
      return false;
    }
    Set<Object> elements = ViewProbes.identities(Containers.parts(wrapper));
    return copier.hidden.of(wrapper).stream()
        .filter(reference -> !elements.contains(reference))
        .anyMatch(reference -> isCopied(reference) || leadsIntoState(reference, visited));
  }

  private boolean isCopied(Object value) {
    Copy copy = copier.find(value);
    return copy != null && !same(copy.made, value);
  }
}
