package dev.weft.internal.rules;

import dev.weft.LinkType;
import dev.weft.LinksMut;
import dev.weft.Relationship;
import dev.weft.WeftException;
import dev.weft.internal.base.ClassMap;
import dev.weft.internal.query.Access;
import dev.weft.internal.query.Scope;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Reflect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/**
 * The types of many-to-many link that a world has met. Systems on several threads may meet more.
 */
public final class LinkRegistry {
  private final Store store;
  private final Runnable onChange;
  private final ClassMap<LinkSet<?>> byType = new ClassMap<>();
  private final ClassMap<LinkSet<?>> byValueClass = new ClassMap<>();
  private final Set<Class<?>> declared = new HashSet<>();
  private LinkSet<?>[] sets = new LinkSet<?>[0];

  LinkRegistry(Store store, Runnable onChange) {
    this.store = store;
    this.onChange = onChange;
  }

  /** In the order of their types' names. */
  public LinkSet<?>[] sets() {
    return sets;
  }

  /** The links of a type, which is added if it is new. */
  @SuppressWarnings("unchecked")
  public <T> LinkSet<T> of(Class<T> type) {
    LinkSet<?> known = byType.get(type);
    return (LinkSet<T>) (known != null ? known : add(type));
  }

  private synchronized LinkSet<?> add(Class<?> type) {
    LinkSet<?> set = byType.get(type);
    if (set == null) {
      Class<?> storedAs = storedAs(type);
      if (storedAs != type || type.isPrimitive() || type.isSynthetic()) {
        throw new WeftException(
            "bad-link",
            type.getName() + " cannot be a type of link.",
            storedAs != type
                ? "Name " + ComponentType.name(storedAs) + ", which it is a part of."
                : "Use a type of your own, such as a record.");
      }
      refuseRelatives(type);
      LinkType link = type.getAnnotation(LinkType.class);
      set =
          new LinkSet<>(
              type,
              link == null ? Relationship.Policy.REMOVE : link.onTargetDespawn(),
              store.entities,
              store.ticks);
      sets =
          Stream.concat(Arrays.stream(sets), Stream.of(set))
              .sorted(Comparator.comparing(each -> each.javaType().getName()))
              .toArray(LinkSet<?>[]::new);
      byType.add(type, set);
      onChange.run();
    }
    return set;
  }

  // A command finds a link's type from its value, and could not tell which of the two was meant.
  private void refuseRelatives(Class<?> type) {
    for (LinkSet<?> set : sets) {
      Class<?> other = set.javaType();
      if (other.isAssignableFrom(type) || type.isAssignableFrom(other)) {
        throw new WeftException(
            "ambiguous-type",
            ComponentType.name(type)
                + " and "
                + ComponentType.name(other)
                + " cannot both be types of link, since one extends the other.",
            "Put @LinkType on the supertype, or call world.registerLink before the first link.");
      }
    }
  }

  private Class<?> storedAs(Class<?> own) {
    List<Class<?>> found =
        Reflect.nearest(
            own, type -> declared.contains(type) || type.isAnnotationPresent(LinkType.class));
    if (found.size() > 1) {
      throw new WeftException(
          "ambiguous-type",
          own.getName() + " belongs to several types of link: " + found + ".",
          "Set it through the LinksMut of one of them.");
    }
    return found.isEmpty() ? own : found.get(0);
  }

  /** The links that a value belongs to: those of its class, or of its declared supertype. */
  public LinkSet<?> ofValue(Object value) {
    LinkSet<?> set = byValueClass.get(value.getClass());
    if (set == null) {
      set = of(storedAs(value instanceof Enum<?> one ? one.getDeclaringClass() : value.getClass()));
      byValueClass.add(value.getClass(), set);
    }
    return set;
  }

  /** Does what {@link LinkType} does. */
  public synchronized void declare(Class<?> type, Relationship.Policy policy) {
    for (LinkSet<?> set : sets) {
      if (set.javaType() != type && type.isAssignableFrom(set.javaType())) {
        throw new WeftException(
            "type-in-use",
            ComponentType.name(set.javaType()) + " is already a type of link of its own.",
            "Register " + ComponentType.name(type) + " before the first link.");
      }
    }
    of(type).policy = policy;
    declared.add(type);
    onChange.run();
  }

  /** Links for a scope, whose access this declares. */
  public <T> LinksMut<T> access(Scope scope, Class<T> type, boolean writable) {
    LinkSet<T> set = of(type);
    scope.declare(new Access.Use(type, Access.Kind.LINKS, writable, null));
    return new LinkAccess<>(scope, set, writable);
  }

  /** Every link that is not transient, by type and then in the order linked. */
  public List<StoredLink> capture() {
    List<StoredLink> found = new ArrayList<>();
    for (LinkSet<?> set : sets) {
      if (!store.types.isTransient(set.javaType())) {
        set.addAllTo(found);
      }
    }
    return found;
  }

  /** The links from an entity, transient ones too, by type and then in the order linked. */
  public List<StoredLink> from(long source) {
    List<StoredLink> found = new ArrayList<>();
    for (LinkSet<?> set : sets) {
      set.forEach(
          source,
          true,
          (target, value) ->
              found.add(new StoredLink(set.javaType(), source, target.toLong(), value)));
    }
    return found;
  }

  /** Refuses links whose types cannot be types of link, before anything is changed for them. */
  public void meetTypes(List<StoredLink> links) {
    links.forEach(link -> of(link.type()));
  }

  /** Adds the links whose targets are alive. */
  public void addAll(List<StoredLink> links) {
    for (StoredLink link : links) {
      if (store.entities.isAlive(link.target())) {
        of(link.type()).set(link.source(), link.target(), link.value());
      }
    }
  }

  /** Puts other links in place of all, but for the transient ones whose ends both stay. */
  public void replace(List<StoredLink> links, LongPredicate stays) {
    List<StoredLink> kept = new ArrayList<>();
    for (LinkSet<?> set : sets) {
      if (store.types.isTransient(set.javaType())) {
        set.addAllTo(kept);
      }
      set.clear();
    }
    kept.removeIf(link -> !stays.test(link.source()) || !stays.test(link.target()));
    addAll(kept);
    addAll(links);
  }

  /** Whether there is a type of link that a restore carries over. */
  public boolean anyTransient() {
    return Arrays.stream(sets).anyMatch(set -> store.types.isTransient(set.javaType()));
  }
}
