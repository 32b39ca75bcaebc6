package dev.weft.inspector.internal.methods;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.inspector.internal.model.Registry;
import dev.weft.inspector.internal.query.Filter;
import dev.weft.inspector.internal.rpc.Args;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Method;
import dev.weft.inspector.internal.rpc.Work;
import dev.weft.internal.base.HandleText;
import dev.weft.internal.base.Handles;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.Links;
import dev.weft.internal.storage.RowSet;
import dev.weft.internal.storage.SparseSet;
import dev.weft.internal.storage.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The methods that look through many entities. */
final class Searches {
  private final InspectedApp inspected;
  private final Store store;
  private final Registry registry;

  Searches(InspectedApp inspected) {
    this.inspected = inspected;
    store = inspected.store;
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
    List<ComponentType<?>> asked = types(data, "has");
    return new Paging(
        filter,
        args,
        entity -> {
          ObjectNode row = rowOf(entity);
          Iterable<ComponentType<?>> shown = all ? store.typesOf(entity) : filter.shown;
          row.set("components", inspected.components(entity, shown));
          for (ComponentType<?> type : asked) {
            row.withObjectProperty("has").put(inspected.name(type), store.has(entity, type));
          }
          return row;
        });
  }

  private List<ComponentType<?>> types(Args args, String name) {
    return args.texts(name).stream().<ComponentType<?>>map(registry::component).toList();
  }

  private Work list(Args args) {
    String search = args.text("search", "");
    if (args.has("parent")) {
      if (!search.isEmpty()) {
        throw Args.bad("A search covers the whole world.", "Give a parent or a search, not both.");
      }
      return deadline -> children(inspected.living(args.any("parent")), args);
    }
    Filter filter = new Filter(store);
    if (search.isEmpty()) {
      filter.exclude(store.types.of(ChildOf.class));
    } else {
      narrow(filter, search);
    }
    return new Paging(filter, args, this::summary);
  }

  /** Finds an entity by its handle or index, by part of its name, or by part of a type's. */
  private void narrow(Filter filter, String search) {
    Entity handle = HandleText.parse(search);
    int index = search.matches("\\d{1,9}") ? Integer.parseInt(search) : -1;
    ComponentType<Name> names = store.types.of(Name.class);
    ComponentType<?>[] types =
        store.types.all.stream()
            .filter(type -> Filter.contains(type.name(), search))
            .toArray(ComponentType<?>[]::new);
    if (types.length == 0 && handle == null && index < 0) {
      // Few entities have names, and the scan can then pass over the rest.
      filter.require(names);
    }
    filter.where(
        entity -> {
          for (ComponentType<?> type : types) {
            if (store.has(entity, type)) {
              return true;
            }
          }
          Name name = store.find(entity, names);
          return Handles.index(entity) == index
              || Handles.pack(handle) == entity
              || (name != null && Filter.contains(name.value(), search));
        });
  }

  /**
   * The cursor is the next child's slot plus one. If that child has left, the list starts again.
   */
  private JsonNode children(Entity parent, Args args) {
    Links links = hierarchy();
    int child = Paging.cursor(args) - 1;
    if (child < 0 || child >= store.entities.issued || links.target(child) != parent.index()) {
      child = links.first(parent.index());
    }
    ArrayNode rows = Json.array();
    for (int limit = Paging.limit(args); child >= 0 && rows.size() < limit; ) {
      rows.add(summary(store.entities.at(child)));
      child = links.next(child);
    }
    return Paging.page(rows, child < 0 ? null : child + 1);
  }

  private JsonNode summary(long entity) {
    Name name = store.find(entity, store.types.of(Name.class));
    return rowOf(entity)
        .put("name", name == null ? null : name.value())
        .put("hasChildren", hierarchy().first(Handles.index(entity)) >= 0)
        .set("components", inspected.names(store.typesOf(entity)));
  }

  private Links hierarchy() {
    return store.types.of(ChildOf.class).relationship();
  }

  private static ObjectNode rowOf(long entity) {
    return Json.object().put("entity", Entity.fromLong(entity).toString());
  }

  private JsonNode tables(Args args) {
    record Sized(RowSet rows, long bytes) {}
    List<Sized> all = new ArrayList<>();
    store.forEachRowSet(rows -> all.add(new Sized(rows, rows.bytes())));
    all.sort(Comparator.comparingLong(Sized::bytes).reversed());
    int end = Math.min(all.size(), Paging.cursor(args) + Paging.limit(args));
    ArrayNode listed = Json.array();
    for (Sized table : all.subList(Math.min(end, Paging.cursor(args)), end)) {
      List<ComponentType<?>> types = new ArrayList<>();
      Arrays.stream(table.rows().columns).forEach(column -> types.add(column.type));
      listed
          .addObject()
          .put("entities", table.rows().size)
          .put("bytes", table.bytes())
          .put("sparse", table.rows() instanceof SparseSet)
          .set("components", inspected.names(types));
    }
    return Paging.page(listed, end < all.size() ? end : null)
        .put("total", all.size())
        .put("totalBytes", all.stream().mapToLong(Sized::bytes).sum());
  }
}
