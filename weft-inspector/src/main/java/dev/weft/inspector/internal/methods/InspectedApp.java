package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.App;
import dev.weft.Entity;
import dev.weft.World;
import dev.weft.inspector.internal.model.Edits;
import dev.weft.inspector.internal.model.Registry;
import dev.weft.inspector.internal.model.ValueToJson;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.internal.spi.AppControl;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.spi.HandleText;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.WorldAccess;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The app that is being inspected, as every group of methods needs it. */
final class InspectedApp {
  private static final String WRITER = "the inspector";

  final App app;
  final World world;
  final AttachedApp attached;
  final AppControl control;
  final Registry registry;
  final Edits edits;
  final WorldAccess access;

  /** Null unless the profiler is noting who holds each change tick. */
  @Nullable TickHolders tickHolders;

  InspectedApp(App app) {
    this.app = app;
    world = app.world();
    access = WorldAccess.of(world);
    attached = access.require(app);
    control = attached.controls();
    registry = new Registry(world);
    edits = new Edits(registry);
  }

  /** An entity from its text, as in {@code 12v1}, or from its number. */
  static Entity entity(JsonNode given) {
    Entity entity =
        given.isIntegralNumber() && given.canConvertToLong()
            ? Entity.fromLong(given.asLong())
            : HandleText.parse(given.textValue());
    if (entity == null) {
      throw Args.bad("That is not an entity.", "Give its index and generation, as in \"12v1\".");
    }
    return entity;
  }

  /** As {@link #entity}, but {@code dead-entity} unless it is alive. */
  Entity living(JsonNode given) {
    Entity entity = entity(given);
    if (!world.isAlive(entity)) {
      throw Handles.dead(entity.toLong(), "inspect or change it");
    }
    return entity;
  }

  String name(Class<?> type) {
    return registry.name(type);
  }

  ArrayNode names(List<Class<?>> types) {
    return Json.texts(types.stream().map(this::name).toList());
  }

  JsonNode toJson(Class<?> type, Object value) {
    return ValueToJson.of(registry, type, value);
  }

  /** Those of some components that an entity has, by name. */
  ObjectNode components(long entity, Iterable<Class<?>> types) {
    ObjectNode values = Json.object();
    for (Class<?> type : types) {
      Object value = world.find(Entity.fromLong(entity), type).orElse(null);
      if (value != null) {
        values.set(name(type), toJson(type, value));
      }
    }
    return values;
  }

  /** A method whose changes get a change tick of their own, which every system then sees as new. */
  Method edit(String signature, String summary, Function<Args, @Nullable JsonNode> body) {
    return Method.write(
        signature,
        summary,
        args -> {
          long tick = world.advanceTick();
          if (tickHolders != null) {
            tickHolders.held(tick, WRITER);
          }
          try {
            return Objects.requireNonNullElse(body.apply(args), NullNode.getInstance());
          } finally {
            world.advanceTick();
          }
        });
  }

  /** As {@link #edit}, with no result. */
  Method change(String signature, String summary, Consumer<Args> body) {
    return edit(
        signature,
        summary,
        args -> {
          body.accept(args);
          return null;
        });
  }
}
