package dev.weft.gdx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Affine2;
import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.math.GridPoint3;
import com.badlogic.gdx.math.Matrix3;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Plane;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Polyline;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.Vector4;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.badlogic.gdx.math.collision.OrientedBoundingBox;
import com.badlogic.gdx.math.collision.Ray;
import com.badlogic.gdx.math.collision.Segment;
import com.badlogic.gdx.math.collision.Sphere;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ArrayMap;
import com.badlogic.gdx.utils.Bits;
import com.badlogic.gdx.utils.BooleanArray;
import com.badlogic.gdx.utils.ByteArray;
import com.badlogic.gdx.utils.CharArray;
import com.badlogic.gdx.utils.DelayedRemovalArray;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IdentityMap;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.IntFloatMap;
import com.badlogic.gdx.utils.IntIntMap;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.IntSet;
import com.badlogic.gdx.utils.LongArray;
import com.badlogic.gdx.utils.LongMap;
import com.badlogic.gdx.utils.LongQueue;
import com.badlogic.gdx.utils.ObjectFloatMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectLongMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import com.badlogic.gdx.utils.Queue;
import com.badlogic.gdx.utils.ShortArray;
import com.badlogic.gdx.utils.SnapshotArray;
import dev.weft.App;
import dev.weft.Entity;
import dev.weft.Phase;
import dev.weft.Snapshot;
import dev.weft.Systems;
import dev.weft.World;
import dev.weft.inspector.Inspector;
import dev.weft.save.SaveFormat;
import dev.weft.save.SaveFormat.Form;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class GdxTypesTest {
  /** A value that is not empty, and a way to change it in place. */
  record Sample<T>(Supplier<T> empty, Consumer<T> fill, Consumer<T> change) {
    T make() {
      T value = empty.get();
      fill.accept(value);
      return value;
    }

    @Override
    public String toString() {
      return empty.get().getClass().getSimpleName();
    }
  }

  record Holder(Object value) {}

  record Stop(String name) {}

  record Halt(String title) {}

  record Route(Array<Vector2> points, ObjectMap<String, Stop> stops, Color tint) {}

  record Trip(Array<Vector2> points, ObjectMap<String, Halt> stops, Color tint) {}

  record Crew(ObjectSet<Entity> members) {}

  record Look(Animation<TextureRegion> walk, Sprite sprite, Polygon outline) {}

  private static final SaveFormat FORMAT =
      SaveFormat.builder()
          .library(GdxTypes::addTo)
          .saved(Holder.class, Route.class, Crew.class)
          .build();

  private static <T> Sample<T> sample(Supplier<T> empty, Consumer<T> fill, Consumer<T> change) {
    return new Sample<>(empty, fill, change);
  }

  private static float[] triangle() {
    return new float[] {0, 0, 4, 0, 0, 3};
  }

  private static BoundingBox cube() {
    return new BoundingBox(new Vector3(), new Vector3(1, 2, 3));
  }

  static Stream<Sample<?>> samples() {
    return Stream.of(
        sample(Vector2::new, v -> v.set(1, 2), v -> v.y++),
        sample(Vector3::new, v -> v.set(1, 2, 3), v -> v.z++),
        sample(Vector4::new, v -> v.set(1, 2, 3, 4), v -> v.w++),
        sample(GridPoint2::new, p -> p.set(1, 2), p -> p.y++),
        sample(GridPoint3::new, p -> p.set(1, 2, 3), p -> p.z++),
        sample(Quaternion::new, q -> q.setEulerAngles(1, 2, 3), Quaternion::conjugate),
        sample(Matrix3::new, m -> m.rotate(30), m -> m.translate(1, 2)),
        sample(Matrix4::new, m -> m.setToScaling(1, 2, 3), m -> m.trn(1, 0, 0)),
        sample(Affine2::new, m -> m.rotate(30), m -> m.translate(1, 2)),
        sample(Color::new, c -> c.set(Color.CORAL), c -> c.a = 0),
        sample(Rectangle::new, r -> r.set(1, 2, 3, 4), r -> r.height++),
        sample(Circle::new, c -> c.set(1, 2, 3), c -> c.radius++),
        sample(Ellipse::new, e -> e.set(1, 2, 3, 4), e -> e.height++),
        sample(Polygon::new, p -> p.setScale(2, 3), p -> p.setVertices(triangle())),
        sample(
            () -> new Polygon(triangle()),
            p -> {
              p.setOrigin(1, 2);
              p.setPosition(3, 4);
              p.rotate(5);
            },
            p -> p.getVertices()[0]++),
        sample(
            () -> new Polyline(triangle()),
            p -> {
              p.setOrigin(1, 2);
              p.setPosition(3, 4);
              p.setScale(5, 6);
            },
            p -> p.rotate(1)),
        sample(Plane::new, p -> p.set(0, 1, 0, 2), p -> p.d++),
        sample(Ray::new, r -> r.direction.set(0, 3, 4), r -> r.origin.x++),
        sample(() -> new Segment(1, 2, 3, 4, 5, 6), s -> s.a.x++, s -> s.b.x++),
        sample(() -> new Sphere(Vector3.X, 1), s -> s.radius++, s -> s.center.y++),
        sample(GdxTypesTest::cube, b -> b.ext(5, 5, 5), b -> b.ext(6, 6, 6)),
        sample(BoundingBox::new, BoundingBox::inf, b -> b.ext(1, 1, 1)),
        sample(OrientedBoundingBox::new, b -> b.setBounds(cube()), b -> b.transform.trn(1, 0, 0)),
        sample(Array<Vector2>::new, a -> a.add(new Vector2(1, 2), null), a -> a.first().x++),
        sample(() -> new Array<String>(false, 4), a -> a.add("a", "b"), a -> a.ordered = true),
        sample(SnapshotArray<String>::new, a -> a.add("a", "b"), Array::reverse),
        sample(DelayedRemovalArray<String>::new, a -> a.add("a", "b"), Array::reverse),
        sample(BooleanArray::new, a -> a.add(true, false), BooleanArray::reverse),
        sample(ByteArray::new, a -> a.add((byte) 1), ByteArray::pop),
        sample(CharArray::new, a -> a.add('a', 'b'), CharArray::pop),
        sample(ShortArray::new, a -> a.add(1), ShortArray::pop),
        sample(IntArray::new, a -> a.add(1, 2), IntArray::reverse),
        sample(LongArray::new, a -> a.add(1, 2), LongArray::reverse),
        sample(FloatArray::new, a -> a.add(1, Float.NaN), FloatArray::reverse),
        sample(
            Queue<String>::new,
            q -> {
              q.addLast("a");
              q.addFirst("b");
            },
            q -> q.addLast(q.removeFirst())),
        sample(
            LongQueue::new,
            q -> {
              q.addLast(1);
              q.addFirst(2);
            },
            q -> q.addLast(q.removeFirst())),
        sample(OrderedSet<String>::new, s -> s.addAll("b", "a"), s -> s.orderedItems().reverse()),
        sample(
            OrderedMap<String, Integer>::new,
            m -> {
              m.put("b", 1);
              m.put("a", 2);
            },
            m -> m.orderedKeys().reverse()),
        sample(
            ArrayMap<String, Integer>::new,
            m -> {
              m.put("b", 1);
              m.put("a", 2);
            },
            ArrayMap::reverse),
        sample(
            ObjectMap<GridPoint2, Color>::new,
            m -> m.put(new GridPoint2(1, 2), new Color()),
            m -> m.get(new GridPoint2(1, 2)).r++),
        sample(
            IdentityMap<Vector2, Integer>::new,
            m -> {
              m.put(new Vector2(), 1);
              m.put(new Vector2(), 2);
            },
            m -> m.put(new Vector2(), 1)),
        sample(ObjectIntMap<String>::new, m -> m.put("a", 1), m -> m.put("a", 2)),
        sample(ObjectLongMap<String>::new, m -> m.put("a", 1), m -> m.put("a", 2)),
        sample(ObjectFloatMap<String>::new, m -> m.put("a", 1), m -> m.put("a", 2)),
        sample(
            IntMap<String>::new,
            m -> {
              m.put(0, "a");
              m.put(5, "b");
            },
            m -> m.put(0, "c")),
        sample(
            LongMap<String>::new,
            m -> {
              m.put(0, "a");
              m.put(5, "b");
            },
            m -> m.put(0, "c")),
        sample(
            IntIntMap::new,
            m -> {
              m.put(0, 1);
              m.put(5, 2);
            },
            m -> m.put(0, 3)),
        sample(
            IntFloatMap::new,
            m -> {
              m.put(0, 1);
              m.put(5, 2);
            },
            m -> m.put(5, 3)),
        sample(ObjectSet<String>::new, s -> s.addAll("a", "b"), s -> s.remove("a")),
        sample(IntSet::new, s -> s.addAll(0, 5), s -> s.remove(0)),
        sample(
            Bits::new,
            b -> {
              b.set(1);
              b.set(200);
            },
            b -> b.clear(200)));
  }

  private static World worldOf(Object resource) {
    World world = new World();
    GdxTypes.addTo(world);
    world.insertResource(resource);
    return world;
  }

  private static long hashOf(Object value) {
    return worldOf(new Holder(value)).stateHash();
  }

  private static byte[] bytes(World world, Form form) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    FORMAT.save(world, out, form);
    return out.toByteArray();
  }

  private static World load(SaveFormat format, byte[] bytes) {
    World world = new World();
    GdxTypes.addTo(world);
    format.load(world, new ByteArrayInputStream(bytes));
    return world;
  }

  private static Route route() {
    ObjectMap<String, Stop> stops = new ObjectMap<>();
    stops.put("first", new Stop("mill"));
    Array<Vector2> points = new Array<>();
    points.add(new Vector2(1, 2));
    return new Route(points, stops, Color.RED);
  }

  @ParameterizedTest
  @MethodSource("samples")
  <T> void aSnapshotUndoesAChangeThatTheHashSees(Sample<T> sample) {
    T value = sample.make();
    World world = worldOf(new Holder(value));
    long before = world.stateHash();
    Snapshot snapshot = world.snapshot();
    sample.change().accept(value);
    assertThat(world.stateHash()).isNotEqualTo(before);
    world.restore(snapshot);
    assertThat(world.stateHash()).isEqualTo(before);
  }

  @ParameterizedTest
  @MethodSource("samples")
  @SuppressWarnings("unchecked") // Its class has just been checked.
  <T> void aLoadedValueGoesOnAsTheSavedOneDoes(Sample<T> sample) {
    for (Form form : Form.values()) {
      T value = sample.make();
      Object back =
          load(FORMAT, bytes(worldOf(new Holder(value)), form)).resource(Holder.class).value();
      assertThat(back).hasSameClassAs(value);
      assertThat(hashOf(back)).isEqualTo(hashOf(value));
      sample.change().accept(value);
      sample.change().accept((T) back);
      assertThat(hashOf(back)).isEqualTo(hashOf(value));
    }
  }

  @Test
  void spareRoomDoesNotCountInTheHash() {
    IntArray used = IntArray.with(1, 2, 3);
    used.pop();
    assertThat(hashOf(used)).isEqualTo(hashOf(IntArray.with(1, 2)));
    ObjectSet<String> roomy = new ObjectSet<>(1_000);
    roomy.addAll("a", "b");
    assertThat(hashOf(roomy)).isEqualTo(hashOf(ObjectSet.with("b", "a")));
  }

  /** Replays depend on this number, so it must outlive any renaming of the stand-ins. */
  @Test
  void theHashOfEverySampleIsFixed() {
    assertThat(hashOf(samples().map(Sample::make).toList())).isEqualTo(5699798819510057795L);
  }

  @Test
  void aCollectionThatHoldsItselfIsCopiedAsItIs() {
    Array<Object> ring = new Array<>();
    ring.add(ring, ObjectSet.with("a", "b"));
    World world = worldOf(new Holder(ring));
    long before = world.stateHash();
    world.restore(world.snapshot());
    Array<?> copy = (Array<?>) world.resource(Holder.class).value();
    assertThat(copy.first()).isSameAs(copy).isNotSameAs(ring);
    assertThat(world.stateHash()).isEqualTo(before);
  }

  @Test
  void aLoopOverACollectionOutlastsAHash() {
    ObjectSet<String> set = ObjectSet.with("a", "b", "c");
    List<String> seen = new ArrayList<>();
    for (String item : set) {
      hashOf(set);
      hashOf(set);
      seen.add(item);
    }
    assertThat(seen).containsExactlyInAnyOrder("a", "b", "c");
  }

  @ParameterizedTest
  @EnumSource
  void aLoadedArrayHasItsDeclaredElementType(Form form) {
    Vector2[] items =
        load(FORMAT, bytes(worldOf(route()), form)).resource(Route.class).points().items;
    assertThat(items[0]).isEqualTo(new Vector2(1, 2));
  }

  @ParameterizedTest
  @EnumSource
  void aMigrationReachesIntoCollections(Form form) {
    SaveFormat later =
        SaveFormat.builder()
            .library(GdxTypes::addTo)
            .version(2)
            .saved(Trip.class, Holder.class)
            .migrateTo(
                2,
                m ->
                    m.renameType("Route", "Trip")
                        .renameType("Stop", "Halt")
                        .renameField("Halt", "name", "title")
                        .convert("gdx.Vector2", v -> v.set("x", 10 * v.getFloat("x"))))
            .build();
    World world = worldOf(route());
    world.insertResource(new Holder(Array.with(new Stop("ford"))));
    World loaded = load(later, bytes(world, form));
    assertThat(loaded.resource(Trip.class).stops().get("first")).isEqualTo(new Halt("mill"));
    assertThat(loaded.resource(Trip.class).points().first()).isEqualTo(new Vector2(10, 2));
    assertThat(loaded.resource(Holder.class).value()).isEqualTo(Array.with(new Halt("ford")));
  }

  @Test
  void theShapeCheckSeesTheTypesOfElements(@TempDir Path folder) {
    FORMAT.checkShapes(folder);
    assertThat(folder.resolve("version-1.json"))
        .content()
        .contains("list<gdx.Vector2>", "map<string,Stop>")
        .doesNotContain("Matrix4");
  }

  @Test
  void aSceneRenumbersTheEntitiesInASet() {
    World world = worldOf(route());
    Entity leader = world.spawn();
    world.insert(leader, new Crew(ObjectSet.with(leader)));
    Entity copy = FORMAT.scene(world, List.of(leader)).spawn(world).get(0);
    assertThat(world.get(copy, Crew.class).members()).containsExactly(copy);
  }

  @Test
  void aSubclassInThePlaceOfACollectionFailsTheSave() {
    World world = worldOf(new Crew(new OrderedSet<>()));
    assertThatThrownBy(() -> bytes(world, Form.JSON))
        .hasMessageStartingWith("[no-codec]")
        .hasMessageContaining("OrderedSet");
  }

  @Test
  void aMatrixOfTheWrongSizeFailsTheLoad() {
    String file =
        "{weft: 'world', format: 1, version: 1, entities: [], resources: {Holder: {value: {'gdx.Matrix4': [1, 2]}}}}";
    assertThatThrownBy(() -> load(FORMAT, file.getBytes(UTF_8)))
        .hasMessageStartingWith("[bad-value]")
        .hasMessageContaining("16 numbers");
  }

  @Test
  void anAssetCannotBeSaved() {
    assertThatThrownBy(
            () -> SaveFormat.builder().library(GdxTypes::addTo).saved(Look.class).build())
        .hasMessageStartingWith("[no-codec]")
        .hasMessageContaining("Animation");
  }

  private static Look look() {
    return new Look(
        new Animation<>(0.1f, new TextureRegion(), new TextureRegion()),
        new Sprite(),
        new Polygon(triangle()));
  }

  @Test
  void aCloneSharesAssets() {
    Look look = look();
    World world = worldOf(route());
    Look clone = world.get(world.cloneEntity(world.spawn(look)), Look.class);
    assertThat(clone.walk()).isSameAs(look.walk());
    assertThat(clone.sprite()).isSameAs(look.sprite());
    assertThat(clone.outline()).isNotSameAs(look.outline());
  }

  @Test
  void readsThatFillCachesAreNoWrites() {
    try (App app = new App()) {
      GdxTypes.addTo(app.world());
      app.world().setChecked(true);
      app.world().spawn(look());
      List<Float> areas = new ArrayList<>();
      app.add(
          Phase.FIXED,
          Systems.of(
              "draw",
              p -> {
                var looks = p.query(Look.class);
                return () ->
                    looks.forEach(
                        (entity, look) -> {
                          look.walk().getKeyFrame(0.15f);
                          look.sprite().getBoundingRectangle();
                          areas.add(look.outline().getBoundingRectangle().area());
                        });
              }));
      Look look = app.world().get(app.world().query(Look.class).single(), Look.class);
      long before = hashOf(look);
      app.step(1);
      assertThat(areas).containsExactly(12f);
      assertThat(hashOf(look)).isEqualTo(before);
    }
  }

  @Test
  void aDumpAndADiffShowTheContent() {
    World world = worldOf(route());
    assertThat(world.dump()).contains("points=Array(ordered=true, items=[Vector2(x=1.0, y=2.0)])");
    World other = worldOf(route());
    other.resource(Route.class).points().first().y = 3;
    assertThat(world.diff(other)).singleElement().asString().contains("points.items[0].y");
  }

  private static String call(Inspector inspector, String method, String params)
      throws InterruptedException {
    URI rpc = inspector.uri().resolve("/rpc?" + inspector.uri().getQuery());
    String body = "{'jsonrpc':'2.0','id':1,'method':'" + method + "','params':" + params + "}";
    HttpRequest request =
        HttpRequest.newBuilder(rpc)
            .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
            .build();
    return inspector
        .await(
            () ->
                HttpClient.newHttpClient()
                    .sendAsync(request, HttpResponse.BodyHandlers.ofString())
                    .join())
        .body()
        .replace('"', '\'');
  }

  @Test
  void theInspectorShowsAndEditsTheContent() throws InterruptedException {
    Inspector inspector = new Inspector().port(0).announce(uri -> {});
    try (App app = new App().add(inspector)) {
      World world = app.world();
      GdxTypes.addTo(world);
      world.insertResource(route());
      world.insertResource(look());
      world.insertResource(new Holder(IntArray.with(1, 2)));
      assertThat(call(inspector, "world.get_resources", "{}"))
          .contains(
              "'points':{'ordered':true,'items':[{'x':1.0,'y':2.0}]},'stops':{'first':{'name':'mill'}}")
          .contains("'walk':{'$opaque':'Animation'}", "'outline':{'vertices':[0.0,")
          .doesNotContain("LibraryTypes");
      call(inspector, "world.mutate_resources", "['Route','points.items[0].x',7]");
      call(inspector, "world.mutate_resources", "['Holder','value.items[1]',9]");
      assertThat(world.resource(Route.class).points().first().x).isEqualTo(7);
      assertThat(world.resource(Holder.class).value()).isEqualTo(IntArray.with(1, 9));
    }
  }

  @Test
  void theCallNeedsNeitherBox2dNorSaves() throws Exception {
    URL[] jars =
        Stream.of(World.class, GdxTypes.class, Array.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    try (URLClassLoader bare = new URLClassLoader(jars, ClassLoader.getPlatformClassLoader())) {
      Class<?> worldClass = bare.loadClass(World.class.getName());
      Object world = worldClass.getConstructor().newInstance();
      bare.loadClass(GdxTypes.class.getName()).getMethod("addTo", worldClass).invoke(null, world);
      assertThat(worldClass.getMethod("stateHash").invoke(world))
          .isEqualTo(new World().stateHash());
    }
  }
}
