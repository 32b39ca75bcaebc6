package dev.weft.internal.binding;

import dev.weft.internal.query.Access;
import dev.weft.internal.query.QuerySpec;
import dev.weft.internal.spi.Warning;
import dev.weft.internal.storage.ComponentType;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Looks for systems that are accepted, and yet will not do what their authors meant. */
final class SystemWarnings {
  private final WorldPort port;
  private final Set<Warning> found = new LinkedHashSet<>();
  private final Set<Class<?>> takenAsResources = new HashSet<>();

  /** By resource: the first system that gave it type arguments, and those. */
  private final Map<Class<?>, Map.Entry<String, String>> arguments = new HashMap<>();

  private SystemWarnings(WorldPort port) {
    this.port = port;
  }

  static List<Warning> of(Collection<Binding> bindings, WorldPort port) {
    SystemWarnings warnings = new SystemWarnings(port);
    for (Binding binding : bindings) {
      for (Access.Use use : binding.scope.access.uses()) {
        if (use.kind() == Access.Kind.RESOURCE) {
          warnings.takenAsResources.add(use.type());
        }
      }
    }
    bindings.forEach(warnings::check);
    return List.copyOf(warnings.found);
  }

  private void check(Binding binding) {
    for (Access.Use use : binding.scope.access.uses()) {
      QuerySpec filter = use.filter();
      if (filter != null) {
        filter.required().forEach(type -> checkRequired(binding.name, port.types.of(type)));
      }
    }
    binding
        .scope
        .access
        .resourceSignatures()
        .forEach((type, signature) -> checkArguments(binding.name, type, signature));
  }

  private void checkRequired(String system, ComponentType<?> type) {
    if (type.wasStored()) {
      return;
    }
    if (takenAsResources.contains(type.javaType) || port.resources.find(type.javaType) != null) {
      found.add(
          new Warning(
              "resource-as-component",
              system
                  + " looks for entities with a "
                  + type
                  + ", which is a resource and on no entity.",
              "Take it as Res<" + type + "> or ResMut<" + type + ">."));
    }
    for (ComponentType<?> other : port.types.all) {
      if (type.javaType.isAssignableFrom(other.javaType) && other.wasStored()) {
        found.add(
            new Warning(
                "unused-supertype",
                String.format(
                    "%s looks for entities with a %s, but its subtype %s is stored as a component of its own.",
                    system, type, other),
                "Annotate " + type + " with @Component, or register it before the first spawn."));
      }
    }
  }

  private void checkArguments(String system, Class<?> type, String signature) {
    Map.Entry<String, String> first = arguments.putIfAbsent(type, Map.entry(system, signature));
    if (first != null && !first.getValue().equals(signature)) {
      found.add(
          new Warning(
              "resource-type-clash",
              String.format(
                  "%s takes the resource %s and %s takes %s, but a world holds only one %s.",
                  first.getKey(), first.getValue(), system, signature, ComponentType.name(type)),
              "Wrap each in a record of its own."));
    }
  }
}
