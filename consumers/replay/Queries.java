package replay;

import dev.weft.Entity;
import dev.weft.EntityInfo;
import dev.weft.Index;
import dev.weft.Selection;
import dev.weft.World;
import java.util.List;
import org.jspecify.annotations.Nullable;
import replay.Parts.A;
import replay.Parts.B;
import replay.Parts.Bag;
import replay.Parts.Burn;
import replay.Parts.Hp;
import replay.Parts.Inner;
import replay.Parts.Keys;
import replay.Parts.Kind;
import replay.Parts.Label;
import replay.Parts.Login;
import replay.Parts.Mood;
import replay.Parts.Note;
import replay.Parts.Placed;
import replay.Parts.Pos;
import replay.Parts.Rank;
import replay.Parts.Serial;
import replay.Parts.Stun;
import replay.Parts.Team;
import replay.Parts.Tile;
import replay.Parts.Vel;
import replay.Parts.Zone;
import replay.RowTypes.Burning;
import replay.RowTypes.Follower;
import replay.RowTypes.Node;
import replay.RowTypes.Ranked;
import replay.RowTypes.Seen;
import replay.RowTypes.Wounded;

/**
 * Reads and loops from outside systems. They are run now and then, so that caches see both small
 * and large changes between uses.
 */
final class Queries {
  private final World world;
  private final Inputs in;
  private final Trace trace;
  private final List<Selection<?>> kept;

  Queries(World world, Inputs in, Trace trace) {
    this.world = world;
    this.in = in;
    this.trace = trace;
    kept =
        List.of(
            world.query(Rank.class).sortedBy(Rank.class, Rank::key),
            world.query(Burn.class).without(A.class).sortedBy(Burn.class, Burn::heat),
            world.query(Pos.class).with(Stun.class).sortedBy(Pos.class, p -> -p.y()),
            world.query(Placed.class).parentFirst(),
            world.query(Hp.class).without(Burn.class).includeDisabled().parentFirst(),
            world.query(Burn.class, Zone.class),
            world.query(Pos.class).anyOf(Stun.class, B.class).without(Note.class));
  }

  List<Runnable> all() {
    return List.of(
        this::keptSelections,
        this::keptSelections,
        this::newSelections,
        this::changesSince,
        this::changesSince,
        this::indexes,
        this::indexes,
        this::links,
        this::values,
        this::adHocLoops,
        this::namedLoops,
        this::misuse);
  }

  void keptSelections() {
    for (int i = 0; i < kept.size(); i++) {
      trace.add(
          "selection.kept" + i, kept.get(i).entities(), kept.get(i).first(), kept.get(i).count());
    }
  }

  private void newSelections() {
    for (int i = 0; i < 6; i++) {
      trace.attempt(
          "selection",
          () -> {
            Selection<?> selection = world.query(in.type());
            for (int filters = in.below(4); filters > 0; filters--) {
              selection =
                  switch (in.below(7)) {
                    case 0 -> selection.with(in.type());
                    case 1, 2 -> selection.without(in.type());
                    case 3 -> selection.anyOf(in.type(), in.type());
                    case 4 -> selection.includeDisabled();
                    case 5 -> selection.changedSince(recentTick());
                    default -> selection.parentFirst();
                  };
            }
            trace.add(
                "selection",
                selection.entities(),
                selection.count(),
                selection.first(),
                selection.contains(in.entity()));
          });
    }
  }

  private long recentTick() {
    return Math.max(0, world.changeTick() - 1 - in.below(in.oneIn(2) ? 4 : 200));
  }

  private void changesSince() {
    changesSince(recentTick());
  }

  void changesSince(long tick) {
    for (Class<?> type : Parts.ALL) {
      var holders = world.query(type).includeDisabled();
      List<Entity> changed = holders.changedSince(tick).entities();
      List<Entity> added = holders.addedSince(tick).entities();
      if (!changed.isEmpty() || !added.isEmpty()) {
        trace.add("since.changed", type.getSimpleName(), added, changed);
      }
      trace.attempt(
          "since.removed",
          () -> trace.add("since.removed", type.getSimpleName(), world.removedSince(type, tick)));
    }
    trace.attempt(
        "since.despawned", () -> trace.add("since.despawned", world.despawnedSince(tick)));
  }

  void indexes() {
    for (int i = 0; i < 4; i++) {
      Keys keys = world.find(in.entity(), Keys.class).orElse(in.value(Keys.class));
      ask(Keys.class, "z", Boolean.class, keys.z());
      ask(Keys.class, "b", Byte.class, keys.b());
      ask(Keys.class, "s", Short.class, keys.s());
      ask(Keys.class, "c", Character.class, keys.c());
      ask(Keys.class, "i", Integer.class, keys.i());
      ask(Keys.class, "l", Long.class, keys.l());
      ask(Keys.class, "f", Float.class, keys.f());
      ask(Keys.class, "d", Double.class, keys.d());
      ask(Keys.class, "e", Entity.class, keys.e());
      ask(Keys.class, "kind", Kind.class, keys.kind());
      ask(Keys.class, "text", String.class, keys.text());
      ask(Keys.class, "inner", Inner.class, keys.inner());
      ask(Team.class, "id", Integer.class, in.below(8));
      ask(Zone.class, "id", Integer.class, in.below(8));
      ask(Hp.class, "points", Integer.class, in.below(40));
      ask(Bag.class, "coins", Integer.class, in.below(99));
      ask("index.Tile", world.index(Tile.class), in.value(Tile.class));
      ask("index.Mood", world.index(Mood.class), in.value(Mood.class));
      ask("index.Login", world.index(Login.class), in.value(Login.class));
    }
    Index<Long> serials = world.index(Serial.class, "id", Long.class);
    world
        .query(Serial.class)
        .forEach(
            (e, serial) ->
                trace.add(
                    "index.Serial", serials.find(serial.id()), serials.count(serial.id() + 1)));
  }

  private <K> void ask(Class<?> type, String field, Class<K> keyType, @Nullable K key) {
    String feature = "index." + type.getSimpleName();
    if (key != null) {
      trace.attempt(feature, () -> ask(feature, world.index(type, field, keyType), key));
    }
  }

  private <K> void ask(String feature, Index<K> index, K key) {
    trace.add(feature, key, index.find(key), index.count(key), index.all(key));
  }

  void links() {
    for (Entity e : in.entities()) {
      trace.attempt(
          "links",
          () -> {
            Parts.LINKS.forEach(link -> trace.add("links", world.sources(e, link)));
            trace.add(
                "links", world.ancestors(e), world.descendants(e), world.findByPath(e, "oak/oak"));
          });
    }
    trace.add("links", world.findByPath("oak"), world.findByPath("Aa/BB"));
  }

  void values() {
    world.tables().stream()
        .filter(table -> table.size() > 0)
        .forEach(table -> trace.add("tables", table.types(), table.size()));
    for (int i = 0; i < 8; i++) {
      Entity e = in.entity();
      trace.attempt(
          "values",
          () -> {
            EntityInfo info = world.inspect(e);
            trace.add(
                "values",
                e,
                info.components().values(),
                info.row(),
                info.table().types(),
                info.table().size());
            trace.add("values", world.get(e, in.type()));
          });
    }
  }

  private void adHocLoops() {
    int salt = 2 + in.below(9);
    world
        .query(Pos.class, VelRef.class, HpRef.class)
        .sortedBy(Hp.class, Hp::points)
        .update(
            (e, p, v, hp) -> {
              trace.add("adHoc.sorted", e);
              return hp.points() % salt == 0 ? new Pos(v.dx(), p.y()) : null;
            });
    world
        .query(Tile.class, Team.class, Rank.class)
        .changedSince(Team.class, recentTick())
        .forEach((e, tile, team, rank) -> trace.add("adHoc.changed", e, tile, team, rank));
    world
        .query(Hp.class, Burn.class)
        .optional(Burn.class)
        .update(
            (e, hp, burn) ->
                e.index() % salt == 0 ? new Hp(burn == null ? 7 : burn.turns()) : null);
    world
        .query(PosMut.class, TileMut.class)
        .without(Stun.class)
        .forEach(
            (e, p, tile) -> {
              if (e.index() % salt == 1) {
                tile.x(salt & 3);
                p.x(world.index(Tile.class).count(tile.get()));
              }
            });
    world
        .query(Vel.class)
        .parallel()
        .update((e, v) -> e.index() % salt == 1 ? new Vel(v.dy(), v.dx()) : null);
    world
        .query(Placed.class)
        .parentFirst()
        .forEach(
            (e, placed) -> {
              trace.add("adHoc.parentFirst", e, placed.x());
              if (e.index() % salt == 0 && world.has(e, Hp.class)) {
                world.insert(e, new Hp(salt - 2));
              }
            });
  }

  private void namedLoops() {
    int left = in.batch();
    for (Wounded w : world.rows(Wounded.class)) {
      trace.add("rows.for", w.entity());
      if (left % 3 == 0) {
        w.hp().points(left);
      }
      if (--left == 0) {
        break;
      }
    }
    world
        .rows(Ranked.class)
        .forEachSorted(r -> r.rank().key(), r -> trace.add("rows.sorted", r.entity()));
    world
        .rows(Node.class)
        .forEachParentFirst(
            node -> trace.add("rows.parentFirst", node.entity(), node.parent() == null));
    world.rows(Follower.class).forEach(f -> trace.add("rows.via", f.entity(), f.leader().x()));
    trace.attempt("rows.get", () -> world.rows(Burning.class).get(in.entity()).burn().turns(8));
  }

  private void misuse() {
    trace.attempt(
        "misuse.spawnInLoop", () -> world.query(Pos.class).forEach((e, p) -> world.spawn()));
    trace.attempt(
        "misuse.sparseInLoop",
        () -> world.rows(Burning.class).forEach(b -> world.remove(b.entity(), Burn.class)));
    trace.attempt(
        "misuse.despawnInFor",
        () -> {
          for (Seen seen : world.rows(Seen.class)) {
            world.despawn(seen.entity());
          }
        });
    trace.attempt(
        "misuse.staleView",
        () -> {
          PosRef view = PosRef.of(world, in.entity());
          world.spawn(new Label("new"));
          trace.add("misuse.staleView", view.x());
        });
    trace.attempt(
        "misuse.single", () -> trace.add("misuse.single", world.query(Login.class).single()));
  }
}
