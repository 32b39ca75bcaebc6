package dev.weft.inspector.internal.model;

import dev.weft.ChildOf;
import dev.weft.Disabled;
import dev.weft.Name;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.RpcError;
import dev.weft.internal.spi.Nearest;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.value.LibraryTypes;
import dev.weft.internal.value.Shape;
import dev.weft.internal.value.Shapes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The types that a world has met, by name. A client can name no other class. For the app's thread.
 */
public final class Registry {
  /** What a type is used as. */
  public enum Role {
    COMPONENT,
    RESOURCE,
    EVENT;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public final World world;
  public final WorldAccess access;
  private LibraryTypes library = LibraryTypes.NONE;
  private Shapes shapes = new Shapes();

  private final Map<Role, Map<String, Class<?>>> byName = new EnumMap<>(Role.class);
  private final Map<Class<?>, String> names = new HashMap<>();
  private int version = -1;

  public Registry(World world) {
    this.world = world;
    access = WorldAccess.of(world);

    // These can be asked for even in a world that has not used them yet.
    List.of(Name.class, ChildOf.class, Disabled.class).forEach(access::rules);
  }

  /** Takes in the types that are new, and returns a number that changes with them. */
  public int catchUp() {
    List<Class<?>> components = access.componentTypes();
    List<Class<?>> resources = new ArrayList<>(access.resourceTypes());
    List<Class<?>> events = List.copyOf(access.eventTypes());
    int now = components.size() + resources.size() + events.size();
    if (now != version) {
      version = now;
      if (resources.remove(LibraryTypes.class)) {
        library = world.findResource(LibraryTypes.class).orElse(library);
        shapes = new Shapes(library);
      }
      rename(Map.of(Role.COMPONENT, components, Role.RESOURCE, resources, Role.EVENT, events));
    }
    return version;
  }

  private void rename(Map<Role, List<Class<?>>> met) {
    Map<String, List<Class<?>>> bySimpleName =
        met.values().stream()
            .flatMap(List::stream)
            .distinct()
            .collect(Collectors.groupingBy(Registry::simpleName));
    bySimpleName.forEach(
        (simple, types) ->
            types.forEach(type -> names.put(type, types.size() == 1 ? simple : fullName(type))));
    met.forEach(
        (role, types) -> {
          Map<String, Class<?>> listed = new TreeMap<>();
          types.forEach(type -> listed.put(name(type), type));
          byName.put(role, listed);
        });
  }

  public static String simpleName(Class<?> type) {
    return type.getSimpleName().isEmpty() ? type.getName() : type.getSimpleName();
  }

  public static String fullName(Class<?> type) {
    return Objects.requireNonNullElse(type.getCanonicalName(), type.getName());
  }

  /** Its simple name, or its full one where two types share that. */
  public String name(Class<?> type) {
    if (!names.containsKey(type)) {
      catchUp();
    }
    return names.getOrDefault(type, simpleName(type));
  }

  /** The types of a role, in the order of their names. */
  public Map<String, Class<?>> all(Role role) {
    catchUp();
    return Objects.requireNonNull(byName.get(role));
  }

  /** The types whose full name is this one, or ends in it. */
  public List<Class<?>> matching(Role role, String name) {
    Map<String, Class<?>> listed = all(role);
    Class<?> exact = listed.get(name);
    if (exact != null) {
      return List.of(exact);
    }
    return listed.values().stream()
        .filter(type -> type.getName().equals(name) || ("." + fullName(type)).endsWith("." + name))
        .toList();
  }

  /** The one type of that name, or {@code unknown-type}. */
  public Class<?> find(Role role, String name) {
    List<Class<?>> found = matching(role, name);
    if (found.size() == 1) {
      return found.get(0);
    }
    Collection<String> near =
        found.isEmpty()
            ? Nearest.to(name, all(role).keySet())
            : found.stream().map(this::name).toList();
    String hint = near.isEmpty() ? "" : "Did you mean " + String.join(" or ", near) + "? ";
    throw RpcError.invalidParams(
            new WeftException(
                "unknown-type",
                "The world has " + found.size() + " " + role.word() + " types named " + name + ".",
                hint + "A type is known once the app has used or registered it."))
        .with("nearest", Json.texts(near));
  }

  public Class<?> component(String name) {
    return find(Role.COMPONENT, name);
  }

  public Shape shape(Class<?> type) {
    return shapes.of(type);
  }

  /** Whether values of a shape are neither shown nor edited. */
  boolean isOpaque(Shape shape) {
    // An adapter marks a data class only to hide its caches from checked mode.
    return isMachinery(shape) || (access.isOpaque(shape.type()) && !library.covers(shape.type()));
  }

  /** Whether a class is one of Weft's own, such as the world itself. */
  private static boolean isMachinery(Shape shape) {
    String home = shape.type().getPackageName();
    return shape.kind() == Shape.Kind.OBJECT
        && (home.equals("dev.weft")
            || home.equals("dev.weft.runtime")
            || home.startsWith("dev.weft.internal")
            || shape.type().getName().equals("dev.weft.inspector.Inspector"));
  }

  /** The shape that a value really has, where its declared one leaves that open. */
  public Shape shapeOf(Shape declared, Object value) {
    boolean extensible = declared.kind() == Shape.Kind.OBJECT || library.covers(declared.type());
    boolean subclass = extensible && value.getClass() != declared.type();
    return declared.kind() == Shape.Kind.OPEN || subclass ? shape(value.getClass()) : declared;
  }
}
