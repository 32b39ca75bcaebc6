package dev.weft.save.internal.state;

import dev.weft.Entity;
import dev.weft.World;
import dev.weft.internal.spi.EntityGroup;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredLink;
import dev.weft.internal.spi.Unmodifiable;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.save.internal.mapping.Decoder;
import dev.weft.save.internal.mapping.Mapping;
import dev.weft.save.internal.mapping.SharedObjects;
import dev.weft.save.internal.tree.Scalars;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Entities as trees, which refer to each other by id. Immutable once it has been read. */
public final class SceneData {
  private final Mapping mapping;
  private final List<@Nullable String> ids = new ArrayList<>();
  private final List<Struct> components = new ArrayList<>();
  private final Map<String, Integer> byId = new HashMap<>();
  private final Map<Class<?>, int[]> attached = new LinkedHashMap<>();
  private final List<LinkRow> links = new ArrayList<>();

  private SceneData(Mapping mapping) {
    this.mapping = mapping;
  }

  /** Copies entities and their descendants, without their transient components. */
  public static SceneData capture(Mapping mapping, World world, Collection<Entity> chosen) {
    WorldAccess access = WorldAccess.of(world);
    Set<Entity> all = new LinkedHashSet<>(chosen);
    List<Entity> entities = new ArrayList<>(all);
    for (int at = 0; at < entities.size(); at++) {
      if (!world.isAlive(entities.get(at))) {
        throw Handles.dead(entities.get(at).toLong(), "put it in a scene");
      }
      world.children(entities.get(at)).stream().filter(all::add).forEach(entities::add);
    }
    SceneData scene = new SceneData(mapping);
    SharedObjects shared = new SharedObjects(mapping.formatTypes);
    Set<Class<?>> types = new TreeSet<>(Comparator.comparing(Class::getName));
    for (Entity entity : entities) {
      Struct held = new Struct();
      for (Class<?> type : access.typesOf(entity.toLong())) {
        if (!access.isTransient(type)) {
          String name = mapping.formatTypes.listedName(type);
          Object value = world.get(entity, type);
          shared.check(type, value);
          held.put(name, mapping.encode(type, value));
          types.add(type);
        }
      }
      scene.add(entity.toString(), held);
    }
    types.removeIf(type -> access.rules(type).links() == null);
    for (Class<?> type : types) {
      Stream<Entity> sources =
          entities.stream().flatMap(target -> world.sources(target, type).stream());
      scene.attach(type, sources.collect(Unmodifiable.list()));
    }
    for (StoredLink link : linksFrom(all, access)) {
      shared.check(link.type(), link.value());
      scene.links.add(LinkRow.of(link, mapping));
    }
    return scene;
  }

  // Only the world's whole list has an order that suits both the sources and the targets.
  private static List<StoredLink> linksFrom(Set<Entity> sources, WorldAccess access) {
    if (sources.stream().allMatch(source -> access.linksFrom(source.toLong()).isEmpty())) {
      return List.of();
    }
    return access.read().globals().links().stream()
        .filter(link -> sources.contains(Entity.fromLong(link.source())))
        .collect(Unmodifiable.list());
  }

  /** Reads a file's entities, which {@code rows} hands out, and checks every value. */
  public static SceneData read(
      Reading reading, Header header, Struct head, Consumer<Consumer<@Nullable Object>> rows) {
    header.require(head, Set.of(Header.Content.SCENE), "entities", "attached", "links");
    SceneData scene = new SceneData(reading.mapping());
    rows.accept(
        node -> {
          Struct row = Struct.of(node).only("id", "components");
          scene.add(
              row.get("id") == null ? null : row.read("id", SceneData::id),
              reading.components(row));
        });
    reading.forEachType(head, "attached", (type, node) -> scene.attach(type, Tree.list(node)));
    long[] anyHandles =
        LongStream.range(0, scene.size()).map(at -> Handles.of((int) at, 1)).toArray();
    Function<Object, Entity> references =
        node -> scene.resolve(node, anyHandles, Handles::dangling);
    scene.members(references);
    LinkRow.read(head, reading, references, (row, link) -> scene.addLink(row));
    return scene;
  }

  private static String id(@Nullable Object node) {
    return node instanceof Entity ? node.toString() : Scalars.asString(node);
  }

  private void add(@Nullable String id, Struct held) {
    if (id != null && byId.putIfAbsent(id, size()) != null) {
      throw TreeError.corrupt("The id " + Tree.quote(id) + " is used twice.");
    }
    ids.add(id);
    components.add(held);
  }

  private void addLink(LinkRow link) {
    String source = link.row().read("source", SceneData::id);
    if (!byId.containsKey(source)) {
      throw TreeError.corrupt("The link's source " + Tree.quote(source) + " is not in the scene.");
    }
    links.add(link);
  }

  private void attach(Class<?> type, List<?> sources) {
    attached.put(
        type,
        sources.stream()
            .mapToInt(source -> byId.getOrDefault(id(source), -1))
            .filter(at -> at >= 0)
            .toArray());
  }

  public int size() {
    return components.size();
  }

  public Mapping mapping() {
    return mapping;
  }

  /** All that a file of this scene holds. */
  public Struct toTree() {
    List<Struct> rows = new ArrayList<>();
    // Trees from JSON have neither the exact numbers nor the types that a binary file needs, so all
    // are decoded and encoded again.
    IdHandles handles = new IdHandles();
    EntityGroup group = group(handles::handleOf);
    for (Map<Class<?>, Object> member : group.members()) {
      Struct held = new Struct();
      member.forEach(
          (type, value) -> held.put(mapping.formatTypes.name(type), mapping.encode(type, value)));
      rows.add(
          new Struct().put("id", ids.get(rows.size())).put("components", handles.withIds(held)));
    }
    List<LinkRow> typedLinks =
        group.links().stream()
            .map(link -> new LinkRow(link.type(), handles.withIds(LinkRow.of(link, mapping).row())))
            .collect(Unmodifiable.list());
    Struct orders = new Struct();
    attached.forEach(
        (type, sources) ->
            orders.put(
                mapping.formatTypes.name(type),
                Arrays.stream(sources).mapToObj(ids::get).collect(Unmodifiable.list())));
    Struct head =
        new Header(Header.Content.SCENE, mapping.version)
            .toTree()
            .put("entities", rows)
            .put("attached", orders);
    LinkRow.write(typedLinks, mapping, head);
    return head;
  }

  /** An id may be any text, so a handle takes its place while it is inside a value. */
  private static final class IdHandles {
    private final Map<String, Entity> handles = new HashMap<>();
    private final Map<Object, Object> written = new HashMap<>();

    Entity handleOf(Object node) {
      Entity next = Entity.fromLong(Handles.of(handles.size(), 1));
      Entity handle = handles.computeIfAbsent(id(node), id -> next);
      written.put(handle, node);
      return handle;
    }

    Struct withIds(Struct tree) {
      return Struct.of(
          Tree.rewrite(
              tree, node -> node instanceof Entity ? written.getOrDefault(node, node) : node));
    }
  }

  public List<Entity> spawn(World world, UnaryOperator<Entity> outside) {
    return Handles.list(
        WorldAccess.of(world)
            .spawnLinked(
                size(), handles -> group(node -> resolve(node, handles, outside)), attached));
  }

  private EntityGroup group(Function<Object, Entity> references) {
    return new EntityGroup(
        members(references),
        links.stream().map(link -> link.resolve(mapping, references)).collect(Unmodifiable.list()));
  }

  private List<Map<Class<?>, Object>> members(Function<Object, Entity> references) {
    Decoder decoder = new Decoder(mapping.formatTypes, references);
    List<Map<Class<?>, Object>> members = new ArrayList<>(size());
    for (Struct held : components) {
      Map<Class<?>, Object> values = new LinkedHashMap<>();
      try {
        held.forEach(
            (name, node) -> {
              Class<?> type = mapping.formatTypes.listedType(name);
              values.put(type, decoder.decode(type, node));
            });
      } catch (TreeError error) {
        throw error.in("entities[" + members.size() + "]");
      }
      members.add(values);
    }
    return members;
  }

  private Entity resolve(Object node, long[] handles, UnaryOperator<Entity> outside) {
    Integer at = byId.get(id(node));
    if (at != null) {
      return Entity.fromLong(handles[at]);
    }
    Entity foreign = Scalars.findEntity(node);
    if (foreign == null) {
      throw TreeError.unknown(
          "bad-value", "entity with the id", id(node), byId.keySet(), "Name one of this scene.");
    }
    return outside.apply(foreign);
  }
}
