package dev.weft;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.internal.spi.Nearest;
import dev.weft.internal.storage.Refusals;
import dev.weft.internal.value.Immutability;
import dev.weft.internal.value.Reflect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A named recipe for an entity and its children, to give to {@link World#spawn(Prefab, Object...)}
 * or {@link Commands#spawn(Prefab, Object...)}.
 *
 * <p>Its steps apply in order, and a later component replaces an earlier one of its type. A prefab
 * is immutable: each method returns a new one. Any thread may use it.
 */
public final class Prefab {
  /** One step of a recipe. */
  interface Step {
    void apply(Args args, PrefabTree.Node node);
  }

  private record Param(Class<?> type, @Nullable Object value) {}

  private final String name;
  private final Map<String, Param> params;
  private final List<Step> steps;

  private Prefab(String name, Map<String, Param> params, List<Step> steps) {
    if (name.isBlank()) {
      throw new WeftException("bad-name", "A prefab's name is blank.", "Give it a name.");
    }
    this.name = name;
    this.params = params;
    this.steps = steps;
  }

  /** Starts an empty recipe. */
  public static Prefab named(String name) {
    return new Prefab(given(name, "name"), Map.of(), List.of());
  }

  /** Starts a recipe under another name, with this one's parameters, components and children. */
  public Prefab extend(String name) {
    return new Prefab(given(name, "name"), params, steps);
  }

  /** Returns the name. */
  public String name() {
    return name;
  }

  /** Declares a parameter whose type is its default's class, or an enum constant's enum. */
  public Prefab param(String name, Object defaultValue) {
    given(name, "name");
    given(defaultValue, "defaultValue");
    return param(name, Reflect.classOf(defaultValue)).set(name, defaultValue);
  }

  /** Declares a parameter of a class or an interface, which must be {@link #set} before a spawn. */
  public Prefab param(String name, Class<?> type) {
    given(name, "name");
    given(type, "type");
    if (params.containsKey(name)) {
      throw badParameter(name, "is declared twice", "Use set to give it another value.");
    }
    if (type.isPrimitive()) {
      throw badParameter(name, "has a primitive type", "Name its box, such as Integer.class.");
    }
    return put(name, new Param(type, null));
  }

  /**
   * Gives a parameter a value. An int will do for a long, float or double, a float for a double.
   */
  public Prefab set(String name, Object value) {
    given(name, "name");
    given(value, "value");
    Class<?> type = find(name).type();
    Object widened = widen(value, type);
    if (!type.isInstance(widened)) {
      throw badParameter(
          name, "takes " + type.getSimpleName() + ", not " + value, "Give a value of that type.");
    }
    return put(name, new Param(type, widened));
  }

  /**
   * Adds components or bundles. Every spawn shares them, so one that is not provably immutable is
   * {@code shared-prefab-value}.
   */
  public Prefab with(Object... components) {
    given(components, "components");
    Object[] values = components.clone();
    for (Object value : values) {
      if (value == null) {
        throw Refusals.nullComponent("a component of the prefab " + name);
      }
      if (!Immutability.isProvable(value.getClass())) {
        throw new WeftException(
            "shared-prefab-value",
            String.format(
                "Every %s would share one %s, which may be mutable.",
                name, value.getClass().getSimpleName()),
            "Make a new one for each spawn: with(args -> new ...).");
      }
    }
    return then((args, node) -> node.put(values));
  }

  /** Adds a component or a bundle that is made anew for each spawn. */
  public Prefab with(Function<Args, ?> factory) {
    given(factory, "factory");
    return then((args, node) -> node.put(new Object[] {factory.apply(args)}));
  }

  /** Drops a component that an earlier step added. */
  public Prefab without(Class<?> type) {
    given(type, "type");
    return then((args, node) -> node.remove(type));
  }

  /** Adds a child, which is spawned with a {@link ChildOf}. */
  public Prefab child(Prefab child) {
    given(child, "child");
    return child(args -> child);
  }

  /** Adds a child that depends on this prefab's parameters. */
  public Prefab child(Function<Args, Prefab> factory) {
    given(factory, "factory");
    return then((args, node) -> node.addChild(Objects.requireNonNull(factory.apply(args))));
  }

  @Override
  public String toString() {
    return "Prefab[" + name + "]";
  }

  void applyTo(PrefabTree.Node node) {
    Args args = new Args(this);
    for (Step step : steps) {
      step.apply(args, node);
    }
  }

  private Prefab then(Step step) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(step);
    return new Prefab(name, params, longer);
  }

  private Prefab put(String key, Param param) {
    Map<String, Param> changed = new LinkedHashMap<>(params);
    changed.put(key, param);
    return new Prefab(name, changed, steps);
  }

  private Param find(String key) {
    Param param = params.get(key);
    if (param == null) {
      throw badParameter(
          key,
          "does not exist",
          Nearest.hint(key, params.keySet()) + "Its parameters are " + params.keySet() + ".");
    }
    return param;
  }

  private static Object widen(Object value, Class<?> type) {
    if (type == Double.class && (value instanceof Integer || value instanceof Float)) {
      return ((Number) value).doubleValue();
    }
    if (type == Float.class && value instanceof Integer whole) {
      return whole.floatValue();
    }
    if (type == Long.class && value instanceof Integer whole) {
      return whole.longValue();
    }
    return value;
  }

  private WeftException badParameter(String key, String problem, String remedy) {
    return new WeftException(
        "bad-prefab-parameter",
        "The parameter \"" + key + "\" of the prefab " + name + " " + problem + ".",
        remedy);
  }

  /** The parameters of the prefab that is being spawned. Immutable; any thread may use it. */
  public static final class Args {
    private final Prefab prefab;

    private Args(Prefab prefab) {
      this.prefab = prefab;
    }

    /** Returns the name of the prefab being spawned, which may extend the one that asks. */
    public String prefabName() {
      return prefab.name;
    }

    /** Returns a parameter, or fails with {@code bad-prefab-parameter}. */
    public <T> T get(String name, Class<T> type) {
      given(name, "name");
      given(type, "type");
      Object value = prefab.find(name).value();
      if (value == null) {
        throw prefab.badParameter(name, "has no value", "Give it one with set.");
      }
      Object widened = widen(value, type);
      if (!type.isInstance(widened)) {
        throw prefab.badParameter(
            name,
            "holds " + value.getClass().getSimpleName() + ", not " + type.getSimpleName(),
            "Read it as the type that it was declared with.");
      }
      return type.cast(widened);
    }

    /** Returns an int parameter. */
    public int getInt(String name) {
      return get(name, Integer.class);
    }

    /** Returns a float parameter. */
    public float getFloat(String name) {
      return get(name, Float.class);
    }
  }
}
