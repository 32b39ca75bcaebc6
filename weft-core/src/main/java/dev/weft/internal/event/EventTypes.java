package dev.weft.internal.event;

import dev.weft.EventType;
import dev.weft.WeftException;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.value.Reflect;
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
                String.format(
                    "%s cannot become an event type: %s is already sent as %s.",
                    ComponentType.name(type),
                    ComponentType.name(known),
                    ComponentType.name(sentAs)),
                "Annotate it with @EventType, or register it before any subtype is sent or read.");
          }
        });
    declared.add(type);
    resolved.put(type, type);
  }

  /** The type for a class that the user named. An abstract one can only mean its subtypes. */
  Class<?> ofNamed(Class<?> type) {
    if (Reflect.isAbstract(type)
        && Reflect.nearest(type, above -> above != type && isDeclared(above)).isEmpty()) {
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
    List<Class<?>> supertypes = Reflect.nearest(type, this::isDeclared);
    if (supertypes.size() > 1) {
      String first = ComponentType.name(supertypes.get(0));
      String second = ComponentType.name(supertypes.get(1));
      throw new WeftException(
          "ambiguous-event-type",
          ComponentType.name(type) + " is both a " + first + " and a " + second + " event.",
          "Name the type when you send it: send(" + first + ".class, event).");
    }
    return supertypes.isEmpty() ? type : supertypes.get(0);
  }

  private boolean isDeclared(Class<?> type) {
    return declared.contains(type) || type.isAnnotationPresent(EventType.class);
  }
}
