package dev.weft.internal.storage;

import dev.weft.Bundle;
import dev.weft.ChildOf;
import dev.weft.Component;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Prefab;
import dev.weft.Storage;
import dev.weft.Transient;
import dev.weft.WeftException;
import dev.weft.internal.base.BorrowedView;
import dev.weft.internal.base.ClassMap;
import dev.weft.internal.base.OutOfLine;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.value.DeclaredMembers;
import dev.weft.internal.value.Descriptor;
import dev.weft.internal.value.Reflect;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The component types that a world has met. Systems on several threads may meet new ones. */
public final class Types {
  public final List<ComponentType<?>> all = new ArrayList<>();

  /** The types that are kept in sparse sets. */
  public ComponentType<?>[] sparse = new ComponentType<?>[0];

  /** Whether any type is {@link ComponentType#validatesWrites}. */
  public boolean anyValidatesWrites;

  /** Changes when a type is given {@link ComponentType#rules}, or stricter ones. */
  public int rulesVersion;

  private final ClassMap<ComponentType<?>> byType = new ClassMap<>();
  private final ClassMap<ComponentType<?>> byValueClass = new ClassMap<>();
  private final Set<Class<?>> declared = new HashSet<>();
  private final Set<Class<?>> transients = new HashSet<>();
  private volatile List<Class<?>> opaque = List.of();
  private Consumer<ComponentType<?>> configure = type -> {};

  /** Sets what applies the declared rules of each new type. If it throws, the type is not added. */
  public void onNew(Consumer<ComponentType<?>> configure) {
    this.configure = configure;
  }

  /** The type of a value if one of its class has been stored before, and otherwise null. */
  public @Nullable ComponentType<?> known(Object value) {
    return byValueClass.get(value.getClass());
  }

  /** The type, which is added if it is new. */
  @SuppressWarnings("unchecked")
  public <T> ComponentType<T> of(Class<T> javaType) {
    ComponentType<T> type = (ComponentType<T>) byType.get(javaType);
    return type != null ? type : OutOfLine.get(() -> add(javaType));
  }

  /** The type, whose storage is from now on fixed. */
  public <T> ComponentType<T> use(Class<T> javaType) {
    ComponentType<T> type = of(javaType);
    type.used = true;
    return type;
  }

  /** The type that a value is stored under: its class, or its one declared supertype. */
  public ComponentType<?> ofValue(@Nullable Object value) {
    if (value == null) {
      throw Refusals.nullComponent("a component");
    }
    ComponentType<?> type = known(value);
    return type != null ? type : OutOfLine.get(() -> infer(value));
  }

  private synchronized ComponentType<?> infer(Object value) {
    if (value instanceof BorrowedView) {
      throw Refusals.notAComponent(
          "A view was given as a component. It only points at another entity's value.",
          "Call get() on the view, and pass the value that it returns.");
    }
    Class<?> own = Reflect.classOf(value);
    Class<?> supertype = declaredSupertype(own);
    ComponentType<?> type = supertype == null ? use(own) : use(supertype);
    if (known(value) == null) {
      byValueClass.add(value.getClass(), type);
    }
    return type;
  }

  /** Makes every subtype count as this type. */
  public synchronized <T> ComponentType<T> declare(Class<T> javaType) {
    if (!declared.contains(javaType)) {
      for (ComponentType<?> met : all) {
        if (met.used && met.javaType != javaType && javaType.isAssignableFrom(met.javaType)) {
          throw inUse(met, "be made part of " + ComponentType.name(javaType));
        }
      }
    }
    ComponentType<T> type = of(javaType);
    declared.add(javaType);
    return type;
  }

  public synchronized void setStorage(ComponentType<?> type, Storage storage) {
    boolean wanted =
        storage == Storage.SPARSE || (storage == Storage.DEFAULT && isTransient(type.javaType));
    if (wanted == (type.sparse != null)) {
      return;
    }
    if (type.used) {
      throw inUse(type, "change its storage");
    }
    if (wanted) {
      SparseSet set = new SparseSet(type.newColumn(0));
      type.addColumn(0, set.column);
      type.sparse = set;
    } else {
      type.sparse = null;
      type.dropColumn(0);
    }
    sparse = all.stream().filter(met -> met.sparse != null).toArray(ComponentType<?>[]::new);
  }

  /** Whether a component, resource or event type is left out of saves, snapshots and hashes. */
  public synchronized boolean isTransient(Class<?> javaType) {
    return transients.contains(javaType) || javaType.isAnnotationPresent(Transient.class);
  }

  /** Whether a class, or a supertype of it, has been marked as opaque. */
  public boolean isOpaque(Class<?> javaType) {
    List<Class<?>> marked = opaque;
    for (int i = 0; i < marked.size(); i++) {
      if (marked.get(i).isAssignableFrom(javaType)) {
        return true;
      }
    }
    return false;
  }

  public synchronized void markOpaque(Class<?> javaType) {
    opaque =
        Stream.concat(opaque.stream(), Stream.of(javaType)).distinct().collect(Unmodifiable.list());
  }

  /** The component type that a variant is stored under, or {@code not-a-variant}. */
  public synchronized Class<?> supertypeOf(Class<?> variant) {
    Class<?> supertype = declaredSupertype(variant);
    if (supertype == null || supertype == variant) {
      throw new WeftException(
          "not-a-variant",
          variant.getName() + " is not a subtype of a component type.",
          "Annotate its supertype with @Component, or register that. For a component of its own, use With.");
    }
    return supertype;
  }

  /** How many types have been marked as transient. */
  public synchronized int transientCount() {
    return transients.size();
  }

  public synchronized void markTransient(Class<?> javaType) {
    transients.add(javaType);
    ComponentType<?> type = byType.get(javaType);
    if (type != null && !type.used && type.sparse == null) {
      setStorage(type, type.descriptor.options().storage());
    }
  }

  @SuppressWarnings("unchecked")
  private synchronized <T> ComponentType<T> add(Class<T> javaType) {
    ComponentType<T> type = (ComponentType<T>) byType.get(javaType);
    if (type == null) {
      checkUsable(javaType);
      Descriptor.Code<?> column = Descriptor.codeOf(javaType);
      Descriptor descriptor = Descriptor.of(javaType, column);
      Cells<T> prototype = (Cells<T>) (column != null ? column : builtInCells(descriptor));
      type = new ComponentType<>(javaType, descriptor, all.size(), prototype);
      configure.accept(type);
      all.add(type);
      setStorage(type, descriptor.options().storage());
      byType.add(javaType, type);
    }
    return type;
  }

  private static Cells<?> builtInCells(Descriptor descriptor) {
    Class<?> javaType = descriptor.type();
    if (javaType == Disabled.class) {
      return new MarkerCells<>(new Disabled());
    }
    if (javaType == ChildOf.class) {
      return new ChildOfCells();
    }
    if (DeclaredMembers.isJavaRecord(javaType) && javaType.isAnnotationPresent(Component.class)) {
      throw Reflect.notGenerated(javaType, "Column");
    }
    return new ObjectCells<>(javaType);
  }

  private synchronized void checkUsable(Class<?> javaType) {
    String name = javaType.getTypeName();
    if (javaType == Prefab.class) {
      throw Refusals.notAComponent(
          "A prefab cannot be a component.",
          "Make it the first argument of spawn. In place of spawnLater, use"
              + " commands.run(world -> world.spawn(prefab)).");
    }
    if (javaType == Class.class
        || javaType == Entity.class
        || javaType == Object.class
        || javaType == Object[].class
        || javaType.isPrimitive()
        || javaType.isSynthetic()) {
      throw Refusals.notAComponent(
          (javaType.isSynthetic() ? "A lambda" : name) + " cannot be a component.",
          "Pass an instance of a type of your own; wrap this in a record to store it.");
    }
    if (Bundle.class.isAssignableFrom(javaType)) {
      throw Refusals.notAComponent(
          name + " is a bundle, which is never stored itself.", "Name the components in it.");
    }
    Class<?> supertype = declaredSupertype(javaType);
    if (supertype != null && supertype != javaType) {
      throw Refusals.notAComponent(
          name + " is stored as the component type " + supertype.getName() + ".",
          "Name " + ComponentType.name(supertype) + " instead, or filter by WithVariant.");
    }
  }

  private @Nullable Class<?> declaredSupertype(Class<?> own) {
    Predicate<Class<?>> isDeclared =
        type -> declared.contains(type) || type.isAnnotationPresent(Component.class);
    List<Class<?>> found = own.isSynthetic() ? List.of() : Reflect.nearest(own, isDeclared);
    if (found.size() > 1) {
      throw new WeftException(
          "ambiguous-type",
          own.getName() + " belongs to several component types: " + found + ".",
          "Say which, as in insert(entity, type, value).");
    }
    return found.size() == 1 ? found.get(0) : null;
  }

  /** The error for a registration that comes after the type's first use. */
  public static WeftException inUse(ComponentType<?> type, String attempt) {
    return new WeftException(
        "type-in-use",
        type + " is already in use, so it cannot " + attempt + ".",
        "Register the type before the first spawn, insert, query or frame that names it.");
  }
}
