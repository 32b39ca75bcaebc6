package dev.weft.internal.event;

import dev.weft.EventType;
import dev.weft.WeftException;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides which type a class's events are sent and read as. An answer never changes once given. */
final class EventTypes {
  private final Set<Class<?>> declared = new HashSet<>();
  private final Map<Class<?>, Class<?>> resolved = new HashMap<>();

  /** Makes a type stand for its subtypes. */
  void declare(Class<?> type) {
    if (declared.contains(type)) {
      return;
    }
    resolved.forEach(
        (known, sentAs) -> {
          if (type.isAssignableFrom(known) && sentAs != type && !isDeclared(known)) {
            throw new WeftException(
                "event-type-conflict",
                name(type)
                    + " cannot become an event type: "
                    + name(known)
                    + " is already sent as "
                    + name(sentAs)
                    + ".",
                "Annotate it with @EventType, or register it before any subtype is sent or read.");
          }
        });
    declared.add(type);
    resolved.put(type, type);
  }

  /** The type for a class that the user named. An abstract one can only mean its subtypes. */
  Class<?> ofNamed(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers()) && declaredSupertypes(type).isEmpty()) {
      declare(type);
    }
    return of(type);
  }

  /** The type for an event's own class. */
  Class<?> of(Class<?> type) {
    Class<?> known = resolved.get(type);
    if (known == null) {
      known = resolve(type);
      resolved.put(type, known);
    }
    return known;
  }

  private Class<?> resolve(Class<?> type) {
    Class<?> parent = type.getSuperclass();
    if (parent != null && parent.isEnum()) {
      return of(parent);
    }
    List<Class<?>> supertypes = isDeclared(type) ? List.of() : declaredSupertypes(type);
    if (supertypes.size() > 1) {
      throw new WeftException(
          "ambiguous-event-type",
          name(type)
              + " is both a "
              + name(supertypes.get(0))
              + " and a "
              + name(supertypes.get(1))
              + " event.",
          "Name the type when you send it: send(" + name(supertypes.get(0)) + ".class, event).");
    }
    return supertypes.isEmpty() ? type : supertypes.get(0);
  }

  /** The nearest declared type on each path upwards. */
  private List<Class<?>> declaredSupertypes(Class<?> type) {
    List<Class<?>> found = new ArrayList<>();
    Deque<Class<?>> open = new ArrayDeque<>();
    open.add(type);
    while (!open.isEmpty()) {
      Class<?> next = open.remove();
      if (next == type || !isDeclared(next)) {
        open.addAll(List.of(next.getInterfaces()));
        if (next.getSuperclass() != null) {
          open.add(next.getSuperclass());
        }
      } else if (!found.contains(next)) {
        found.add(next);
      }
    }
    return found;
  }

  private boolean isDeclared(Class<?> type) {
    return declared.contains(type) || type.isAnnotationPresent(EventType.class);
  }

  static String name(Class<?> type) {
    return type.getSimpleName().isEmpty() ? type.getName() : type.getSimpleName();
  }
}
