package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.EntityEdit;
import dev.weft.Links;
import dev.weft.WeftException;
import dev.weft.World;
import dev.weft.inspector.internal.model.Registry;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.inspector.internal.rpc.RpcError;
import dev.weft.internal.spi.WorldAccess;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The methods on single entities. Each reads all of its input before it changes anything. */
final class EntityMethods {
  private static final int MAX_LINKS = 100;

  private final InspectedApp inspected;
  private final World world;
  private final WorldAccess access;
  private final Registry registry;

  EntityMethods(InspectedApp inspected) {
    this.inspected = inspected;
    world = inspected.world;
    access = inspected.access;
    registry = inspected.registry;
  }

  List<Method> methods() {
    return List.of(
        Method.read(
            "world.get_components entity components? strict?",
            "Returns an entity's components: those named, or all.",
            this::get),
        Method.read(
            "world.list_components entity?",
            "Names an entity's components, or every component type.",
            this::list),
        Method.read(
            "world.get_links entity", "Returns the links from and to an entity.", this::links),
        inspected.edit("world.spawn_entity components?", "Spawns an entity.", this::spawn),
        inspected.change(
            "world.despawn_entity entity",
            "Despawns an entity and its descendants.",
            args -> world.despawn(inspected.living(args.any("entity")))),
        inspected.change(
            "world.insert_components entity components",
            "Adds or overwrites components, all or none.",
            this::insert),
        inspected.change(
            "world.remove_components entity components",
            "Removes components, all or none.",
            this::remove),
        inspected.change(
            "world.mutate_components entity component path value",
            "Sets one field of a component.",
            args -> mutate(args, registry.component(args.text("component")))),
        inspected.change(
            "world.reparent_entities entities parent?",
            "Gives entities a parent, or none.",
            this::reparent));
  }

  private JsonNode get(Args args) {
    long entity = inspected.living(args.any("entity")).toLong();
    boolean strict = args.flag("strict", false);
    List<Class<?>> types =
        new ArrayList<>(args.has("components") ? List.of() : access.typesOf(entity));
    ObjectNode errors = Json.object();
    for (String name : args.texts("components")) {
      try {
        Class<?> type = registry.component(name);
        world.get(Entity.fromLong(entity), type);
        types.add(type);
      } catch (RpcError | WeftException e) {
        if (strict) {
          throw e;
        }
        errors.set(name, RpcError.of(e).toJson());
      }
    }
    ObjectNode components = inspected.components(entity, types);
    return strict
        ? components
        : Json.object().<ObjectNode>set("components", components).set("errors", errors);
  }

  private JsonNode list(Args args) {
    return args.has("entity")
        ? inspected.names(access.typesOf(inspected.living(args.any("entity")).toLong()))
        : Json.texts(registry.all(Registry.Role.COMPONENT).keySet());
  }

  private JsonNode links(Args args) {
    Entity entity = inspected.living(args.any("entity"));
    ObjectNode result = Json.object();
    ArrayNode outgoing = result.putArray("outgoing");
    ArrayNode incoming = result.putArray("incoming");
    int total = 0;
    for (Class<?> type : access.linkTypes()) {
      Links<?> links = world.links(type);
      total += addLinks(outgoing, type, links.targets(entity), target -> links.get(entity, target));
      total += addLinks(incoming, type, links.sources(entity), source -> links.get(source, entity));
    }
    return result.put("leftOut", total - outgoing.size() - incoming.size());
  }

  /** Adds as many as there is room for, and returns how many there are. */
  private int addLinks(
      ArrayNode rows, Class<?> type, List<Entity> others, Function<Entity, Object> value) {
    for (Entity other : others.subList(0, Math.min(others.size(), MAX_LINKS - rows.size()))) {
      rows.addObject()
          .put("type", inspected.name(type))
          .put("entity", other.toString())
          .set("value", inspected.toJson(type, value.apply(other)));
    }
    return others.size();
  }

  private JsonNode spawn(Args args) {
    EntityBuilder builder = world.builder();
    if (args.has("components")) {
      given(args).forEach(component -> component.addTo(builder));
    }
    return Json.object().put("entity", builder.spawn().toString());
  }

  private void insert(Args args) {
    EntityEdit edit = world.edit(inspected.living(args.any("entity")));
    given(args).forEach(component -> component.addTo(edit));
    edit.apply();
  }

  private record Given<T>(Class<T> type, Object value) {
    void addTo(EntityBuilder builder) {
      builder.insert(type, type.cast(value));
    }

    void addTo(EntityEdit edit) {
      edit.insert(type, type.cast(value));
    }
  }

  private List<Given<?>> given(Args args) {
    List<Given<?>> components = new ArrayList<>();
    for (Map.Entry<String, JsonNode> entry : args.object("components").properties()) {
      Class<?> type = registry.find(Registry.Role.COMPONENT, entry.getKey());
      components.add(new Given<>(type, inspected.edits.make(type, entry.getValue())));
    }
    return components;
  }

  private void remove(Args args) {
    EntityEdit edit = world.edit(inspected.living(args.any("entity")));
    args.texts("components").forEach(name -> edit.remove(registry.component(name)));
    edit.apply();
  }

  @SuppressWarnings("ReferenceEquality")
  private <T> void mutate(Args args, Class<T> type) {
    Entity entity = inspected.living(args.any("entity"));
    T before = world.get(entity, type);
    T after = inspected.edits.set(type, before, args.text("path"), args.any("value"));
    if (after == before) {
      world.markChanged(entity, type);
    } else {
      world.insert(entity, type, after);
    }
  }

  private void reparent(Args args) {
    List<Entity> entities = new ArrayList<>();
    args.list("entities").forEach(entity -> entities.add(inspected.living(entity)));
    if (!args.has("parent")) {
      entities.forEach(entity -> world.remove(entity, ChildOf.class));
      return;
    }
    Entity parent = inspected.living(args.any("parent"));
    Set<Entity> above = new HashSet<>(world.ancestors(parent));
    above.add(parent);
    // One that would make a cycle goes first, so that the world refuses before any has moved.
    entities.sort(Comparator.comparing(entity -> !above.contains(entity)));
    entities.forEach(entity -> world.insert(entity, new ChildOf(parent)));
  }
}
