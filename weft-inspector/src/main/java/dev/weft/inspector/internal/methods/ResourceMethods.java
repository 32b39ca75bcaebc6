package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.World;
import dev.weft.inspector.internal.model.Registry;
import dev.weft.inspector.internal.model.Schemas;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The methods on resources, events and types. */
final class ResourceMethods {
  private final InspectedApp inspected;
  private final World world;
  private final Registry registry;

  ResourceMethods(InspectedApp inspected) {
    this.inspected = inspected;
    world = inspected.world;
    registry = inspected.registry;
  }

  List<Method> methods() {
    return List.of(
        Method.read(
            "world.list_resources",
            "Names the resources that are present.",
            args -> Json.texts(present().keySet())),
        Method.read("world.get_resources resource?", "Returns one resource, or all.", this::get),
        inspected.change(
            "world.insert_resources resource value",
            "Adds or replaces a resource.",
            args -> insert(resource(args), args)),
        inspected.change(
            "world.mutate_resources resource path value",
            "Sets one field of a resource.",
            args -> mutate(resource(args), args)),
        inspected.change(
            "world.remove_resources resource",
            "Removes a resource.",
            args -> world.takeResource(resource(args))),
        inspected.change(
            "world.write_message message value?",
            "Sends an event to its readers.",
            args -> send(event(args, "message"), args)),
        inspected.change(
            "world.trigger_event event value? entity?",
            "Runs an event's observers.",
            this::trigger),
        Method.read(
            "registry.schema",
            "Returns a JSON Schema for each component, resource and event type.",
            args -> schemas()));
  }

  private Class<?> resource(Args args) {
    return registry.find(Registry.Role.RESOURCE, args.text("resource"));
  }

  private Map<String, Class<?>> present() {
    Map<String, Class<?>> present = new TreeMap<>(registry.all(Registry.Role.RESOURCE));
    present.values().removeIf(type -> world.findResource(type).isEmpty());
    return present;
  }

  private JsonNode get(Args args) {
    if (args.has("resource")) {
      Class<?> type = resource(args);
      return Json.object().set("value", inspected.toJson(type, world.resource(type)));
    }
    ObjectNode values = Json.object();
    present()
        .forEach((name, type) -> values.set(name, inspected.toJson(type, world.resource(type))));
    return Json.object().set("values", values);
  }

  private <R> void insert(Class<R> type, Args args) {
    world.insertResource(type, inspected.edits.make(type, args.any("value")));
  }

  private <R> void mutate(Class<R> type, Args args) {
    world.insertResource(
        type,
        inspected.edits.set(type, world.resource(type), args.text("path"), args.any("value")));
  }

  private Class<?> event(Args args, String param) {
    return registry.find(Registry.Role.EVENT, args.text(param));
  }

  private <E> E value(Class<E> type, Args args) {
    return inspected.edits.make(type, args.has("value") ? args.any("value") : Json.object());
  }

  private <E> void send(Class<E> type, Args args) {
    inspected.world.send(type, value(type, args));
  }

  private void trigger(Args args) {
    Object event = value(event(args, "event"), args);
    if (args.has("entity")) {
      world.trigger(inspected.living(args.any("entity")), event);
    } else {
      world.trigger(event);
    }
  }

  private JsonNode schemas() {
    Map<String, ObjectNode> schemas = new TreeMap<>();
    for (Registry.Role role : Registry.Role.values()) {
      registry
          .all(role)
          .forEach(
              (name, type) ->
                  schemas
                      .computeIfAbsent(name, unused -> Schemas.of(registry, type))
                      .put("typePath", Registry.fullName(type))
                      .withArrayProperty("roles")
                      .add(role.word()));
    }
    return Json.object().setAll(schemas);
  }
}
