package dev.weft.save.internal.state;

import dev.weft.Prefab;
import dev.weft.internal.spi.PrefabBundle;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes prefabs from the tree of a file. */
public final class PrefabReader {
  private static final String PARAM = "$param";
  private static final int MAX_CHAIN = 100;

  /** A prefab with the default of each parameter, if it has one. */
  private record Recipe(
      Prefab prefab, Map<String, Optional<Object>> params, @Nullable PrefabComponents components) {}

  /** A parameter's value that is still a tree, because only its use will tell its type. */
  private record Written(Object node) {}

  private final Reading reading;
  private final Mapping mapping;
  private final Map<String, Struct> definitions = new LinkedHashMap<>();
  private final Map<String, Recipe> made = new HashMap<>();
  private final Set<String> open = new LinkedHashSet<>();
  private int depth;

  private PrefabReader(Reading reading) {
    this.reading = reading;
    mapping = reading.mapping();
  }

  public static List<Prefab> read(Reading reading, Header header, Struct head) {
    header.require(head, Set.of(Header.Content.PREFABS), "prefabs");
    PrefabReader reader = new PrefabReader(reading);
    head.forEachIn("prefabs", (name, node) -> reader.definitions.put(name, Struct.of(node)));
    List<Prefab> prefabs = new ArrayList<>();
    head.forEachIn("prefabs", (name, node) -> prefabs.add(reader.named(name).prefab()));
    return List.copyOf(prefabs);
  }

  private Recipe named(String name) {
    Recipe recipe = made.get(name);
    if (recipe == null) {
      Struct definition = definitions.get(name);
      if (definition == null) {
        throw TreeError.unknown(
            "unknown-prefab", "prefab", name, definitions.keySet(), "Name one of this file.");
      }
      if (!open.add(name)) {
        throw TreeError.corrupt(
            "The prefab contains or extends itself: "
                + String.join(" > ", open)
                + " > "
                + name
                + ".");
      }
      recipe = build(name, definition);
      open.remove(name);
      made.put(name, recipe);
    }
    return recipe;
  }

  private Recipe build(String name, Struct definition) {
    if (++depth > MAX_CHAIN) {
      throw TreeError.tooDeep(MAX_CHAIN);
    }
    if (name.isBlank()) {
      throw TreeError.expected("a prefab's name", name);
    }
    definition.only("extends", "params", "components", "without", "children");
    Recipe base =
        definition.read(
            "extends",
            node -> named(Scalars.asString(node)),
            new Recipe(Prefab.named(name), Map.of(), null));
    Map<String, Optional<Object>> params = new HashMap<>(base.params());
    Prefab prefab = base.prefab().extend(name);
    Struct declared = definition.read("params", Struct::of, new Struct());
    for (int i = 0; i < declared.size(); i++) {
      String param = declared.name(i);
      Optional<Object> value =
          declared.read(i, node -> Optional.ofNullable(node).map(PrefabReader::natural));
      prefab = params.put(param, value) == null ? prefab.param(param, Object.class) : prefab;
      prefab = value.isPresent() ? prefab.set(param, value.get()) : prefab;
    }
    for (Optional<Class<?>> type : definition.readEach("without", reading::type)) {
      prefab = type.isPresent() ? prefab.without(type.get()) : prefab;
    }
    PrefabComponents components =
        new PrefabComponents(
            reading,
            definition.read("components", Struct::of, new Struct()),
            definition.readEach("without", Scalars::asString),
            base.components());
    definition.read("components", node -> checked(components, params), components);
    prefab = prefab.with(args -> spawned(components, args));
    for (Prefab child : definition.readEach("children", node -> child(name, node))) {
      prefab = prefab.child(child);
    }
    depth--;
    return new Recipe(prefab, params, components);
  }

  private Prefab child(String parent, @Nullable Object node) {
    if (node instanceof String name) {
      return named(name).prefab();
    }
    Struct definition = Struct.of(node);
    return build(definition.read("extends", Scalars::asString, parent + " child"), definition)
        .prefab();
  }

  /** What code would have written, so that a prefab in code can extend this one and read it. */
  private static Object natural(Object node) {
    if (node instanceof Tree.Decimal number && number.text().matches("0|-?[1-9][0-9]{0,8}")) {
      return Scalars.asInt(number);
    }
    if (node instanceof Tree.Decimal number && number.text().contains(".")) {
      return Scalars.asDouble(number);
    }
    return node instanceof String || node instanceof Boolean ? node : new Written(node);
  }

  /** Makes the components that the defaults suffice for, so that mistakes show before any spawn. */
  private PrefabComponents checked(
      PrefabComponents components, Map<String, Optional<Object>> params) {
    Struct complete = components.written().copy();
    components
        .written()
        .forEach(
            (type, node) ->
                fill(
                    node,
                    param -> {
                      Optional<Object> value = params.get(param);
                      if (value == null) {
                        throw TreeError.unknown(
                            "bad-prefab-parameter",
                            "parameter",
                            param,
                            params.keySet(),
                            "Declare it under \"params\".");
                      }
                      if (value.isEmpty()) {
                        complete.remove(type);
                      }
                      return value.orElse("");
                    }));
    Written unknown = new Written(PrefabComponents.UNKNOWN);
    values(
        new PrefabComponents(reading, complete, components.without(), components.parent()),
        param -> params.getOrDefault(param, Optional.empty()).orElse(unknown));
    return components;
  }

  private PrefabBundle spawned(PrefabComponents components, Prefab.Args args) {
    try {
      return values(components, param -> args.get(param, Object.class));
    } catch (TreeError error) {
      throw error.toError("Cannot spawn the prefab " + args.prefabName());
    }
  }

  private PrefabBundle values(PrefabComponents components, Function<String, Object> params) {
    return new PrefabBundle(components.values(tree -> Struct.of(fill(tree, params))), false);
  }

  private @Nullable Object fill(@Nullable Object template, Function<String, Object> params) {
    return Tree.rewrite(
        template,
        node -> {
          if (!(node instanceof Struct struct) || !struct.has(PARAM)) {
            return node;
          }
          Object value =
              struct.only(PARAM).read(PARAM, name -> params.apply(Scalars.asString(name)));
          return value instanceof Written written
              ? Tree.rewrite(written.node(), copy -> copy)
              : mapping.encoder.untyped(value);
        });
  }
}
