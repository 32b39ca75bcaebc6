package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.World;
import dev.weft.inspector.internal.model.Registry;
import dev.weft.inspector.internal.query.Filter;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.inspector.internal.rpc.Work;
import dev.weft.internal.spi.HandleText;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldAccess.LinkOrder;
import dev.weft.internal.spi.WorldData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** The methods that look through many entities. */
final class Searches {
  private final InspectedApp inspected;
  private final World world;
  private final WorldAccess access;
  private final Registry registry;

  Searches(InspectedApp inspected) {
    this.inspected = inspected;
    world = inspected.world;
    access = inspected.access;
    registry = inspected.registry;
  }

  List<Method> methods() {
    return List.of(
        Method.of(
            "world.query text? data? filter? cursor? limit? count?",
            "Returns a page of the entities that match, with their components.",
            false,
            this::query),
        Method.of(
            "world.list_entities parent? search? cursor? limit?",
            "Returns a page of the roots, of an entity's children, or of a search.",
            false,
            this::list),
        Method.of(
            "world.scatter x y text? limit? include?",
            "Returns two numeric fields of an even sample of the entities that match.",
            false,
            args -> new Scatter(inspected, args)),
        Method.read(
            "world.list_tables cursor? limit?",
            "Returns a page of the tables and sparse sets, largest first.",
            this::tables));
  }

  private Work query(Args args) {
    Filter filter = Filter.of(registry, args.text("text", ""));
    Args data = args.group("data", "components", "option", "has");
    Args only = args.group("filter", "with", "without");
    boolean all = "all".equals(data.any("option").textValue());
    types(data, "components").forEach(type -> filter.require(type).shown.add(type));
    filter.shown.addAll(all ? List.of() : types(data, "option"));
    types(only, "with").forEach(filter::require);
    types(only, "without").forEach(filter::exclude);
    List<Class<?>> asked = types(data, "has");
    return new Paging(
        filter,
        args,
        entity -> {
          ObjectNode row = rowOf(entity);
          Iterable<Class<?>> shown = all ? access.typesOf(entity) : filter.shown;
          row.set("components", inspected.components(entity, shown));
          for (Class<?> type : asked) {
            row.withObjectProperty("has")
                .put(inspected.name(type), world.has(Entity.fromLong(entity), type));
          }
          return row;
        });
  }

  private List<Class<?>> types(Args args, String name) {
    return args.texts(name).stream().<Class<?>>map(registry::component).toList();
  }

  private Work list(Args args) {
    String search = args.text("search", "");
    if (args.has("parent")) {
      if (!search.isEmpty()) {
        throw Args.bad("A search covers the whole world.", "Give a parent or a search, not both.");
      }
      return deadline -> children(inspected.living(args.any("parent")), args);
    }
    Filter filter = new Filter(registry);
    if (search.isEmpty()) {
      filter.exclude(ChildOf.class);
    } else {
      narrow(filter, search);
    }
    return new Paging(filter, args, this::summary);
  }

  /** Finds an entity by its handle or index, by part of its name, or by part of a type's. */
  private void narrow(Filter filter, String search) {
    Entity handle = HandleText.parse(search);
    int index = search.matches("\\d{1,9}") ? Integer.parseInt(search) : -1;
    Class<?>[] types =
        access.componentTypes().stream()
            .filter(type -> Filter.contains(Registry.simpleName(type), search))
            .toArray(Class<?>[]::new);
    if (types.length == 0 && handle == null && index < 0) {
      // Few entities have names, and the scan can then pass over the rest.
      filter.require(Name.class);
    }
    filter.where(
        entity -> {
          for (Class<?> type : types) {
            if (world.has(Entity.fromLong(entity), type)) {
              return true;
            }
          }
          Name name = world.find(Entity.fromLong(entity), Name.class).orElse(null);
          return Handles.index(entity) == index
              || Handles.pack(handle) == entity
              || (name != null && Filter.contains(name.value(), search));
        });
  }

  /**
   * The cursor is the next child's slot plus one. If that child has left, the list starts again.
   */
  private JsonNode children(Entity parent, Args args) {
    LinkOrder links = hierarchy();
    int child = Paging.cursor(args) - 1;
    if (child < 0 || child >= access.slots() || links.target(child) != parent.index()) {
      child = links.first(parent.index());
    }
    ArrayNode rows = Json.array();
    for (int limit = Paging.limit(args); child >= 0 && rows.size() < limit; ) {
      rows.add(summary(access.at(child)));
      child = links.next(child);
    }
    return Paging.page(rows, child < 0 ? null : child + 1);
  }

  private JsonNode summary(long entity) {
    Name name = world.find(Entity.fromLong(entity), Name.class).orElse(null);
    return rowOf(entity)
        .put("name", name == null ? null : name.value())
        .put("hasChildren", hierarchy().first(Handles.index(entity)) >= 0)
        .set("components", inspected.names(access.typesOf(entity)));
  }

  private LinkOrder hierarchy() {
    return Objects.requireNonNull(access.rules(ChildOf.class).links());
  }

  private static ObjectNode rowOf(long entity) {
    return Json.object().put("entity", Entity.fromLong(entity).toString());
  }

  private JsonNode tables(Args args) {
    List<WorldData.Table> all = new ArrayList<>(access.tables());
    all.sort(Comparator.comparingLong(WorldData.Table::bytes).reversed());
    int end = Math.min(all.size(), Paging.cursor(args) + Paging.limit(args));
    ArrayNode listed = Json.array();
    for (WorldData.Table table : all.subList(Math.min(end, Paging.cursor(args)), end)) {
      List<Class<?>> types = new ArrayList<>();
      table.columns().forEach(column -> types.add(column.componentType()));
      listed
          .addObject()
          .put("entities", table.size())
          .put("bytes", table.bytes())
          .put("sparse", types.size() == 1 && access.rules(types.get(0)).sparse())
          .set("components", inspected.names(types));
    }
    return Paging.page(listed, end < all.size() ? end : null)
        .put("total", all.size())
        .put("totalBytes", all.stream().mapToLong(WorldData.Table::bytes).sum());
  }
}
