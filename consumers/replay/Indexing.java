package replay;

import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.Index;
import dev.weft.LookupMut;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.Rng;
import dev.weft.SystemDef;
import dev.weft.Time;
import dev.weft.Without;
import java.util.List;
import org.jspecify.annotations.Nullable;
import replay.Parts.C;
import replay.Parts.Hp;
import replay.Parts.Inner;
import replay.Parts.Kind;
import replay.Parts.Serial;
import replay.Parts.Team;
import replay.Parts.Tile;
import replay.Parts.Zone;
import replay.RowTypes.Keyed;
import replay.RowTypes.Member;
import replay.RowTypes.Tiled;

/**
 * Systems that write indexed types in every way, and read the indexes during and after their loops.
 */
final class Indexing {
  private final Trace trace;

  Indexing(Trace trace) {
    this.trace = trace;
  }

  List<SystemDef> systems() {
    return List.of(
        IndexingSystems.view(),
        IndexingSystems.result(),
        IndexingSystems.unique(),
        IndexingSystems.parallel(),
        IndexingSystems.keys(),
        IndexingSystems.readWhileWriting(this),
        IndexingSystems.readWhileReturning(this),
        IndexingSystems.sparse(this),
        IndexingSystems.loops(this),
        IndexingSystems.blocks(this),
        IndexingSystems.lookups(this));
  }

  @EcsSystem
  static void view(long handle, TeamMut team, Time time) {
    if (Writers.chosen(handle, time, 9)) {
      team.id((team.id() + 1) % 8);
    } else if (Writers.chosen(handle, time, 4)) {
      team.score(team.score() + 1);
    }
  }

  @EcsSystem
  @Without(C.class)
  static Tile result(Tile tile, Hp hp) {
    return new Tile(hp.points() & 3, tile.y());
  }

  @EcsSystem
  static @Nullable Serial unique(Entity e, Serial serial, Res<Rng> rng, Time time) {
    if (!Writers.chosen(e, time, 3)) {
      return null;
    }
    return new Serial(
        serial.ping() % 2 == 0
            ? serial.id()
            : rng.get().longFor(e.toLong(), serial.id() + time.tick()),
        serial.ping() + 1);
  }

  @EcsSystem(parallel = true)
  static void parallel(long handle, TileMut tile, Time time) {
    if (Writers.chosen(handle, time, 5)) {
      tile.y((tile.y() + 1) & 3);
    }
  }

  @EcsSystem
  static void keys(Entity e, KeysMut k, Time time) {
    switch ((int) ((e.index() + time.tick()) % 16)) {
      case 0 -> k.z(!k.z());
      case 1 -> k.b((byte) ~k.b());
      case 2 -> k.s((short) ~k.s());
      case 3 -> k.c((char) (k.c() + 0x4000));
      case 4 -> k.i(-k.i());
      case 5 -> k.l(Long.rotateLeft(k.l(), 32));
      case 6 -> k.f(-k.f());
      case 7 -> k.d(-k.d());
      case 8 -> k.eLong(k.e() == null ? e.toLong() : 0);
      case 9 -> k.kind(k.kind() == null ? Kind.GREEN : null);
      case 10 -> k.text("Aa".equals(k.text()) ? "BB" : "Aa");
      case 11 -> k.inner(k.inner() == null ? new Inner(0, -0f, null) : null);
      default -> {}
    }
  }

  @EcsSystem
  void readWhileWriting(
      Entity e,
      TeamMut team,
      @Index.By(type = Team.class, field = "id") Index<Integer> teams,
      Time time) {
    if (Writers.chosen(e, time, 4)) {
      int before = teams.count(team.id());
      team.id((team.id() + 3) % 8);
      trace.add("index.inViewLoop", e, before, teams.count(team.id()), teams.find(team.id()));
    }
  }

  @EcsSystem
  Tile readWhileReturning(Entity e, Tile tile, Index<Tile> tiles) {
    Tile next = new Tile((tile.x() + 1) & 3, tile.y());
    trace.add("index.inResultLoop", e, tiles.count(tile), tiles.count(next));
    return tiles.count(next) < tiles.count(tile) ? next : tile;
  }

  @EcsSystem
  void sparse(
      Entity e,
      ZoneMut zone,
      @Index.By(type = Zone.class, field = "id") Index<Integer> zones,
      Time time) {
    if (Writers.chosen(e, time, 3)) {
      zone.id((zone.id() + 1) % 8);
      trace.add("index.sparse", e, zones.count(zone.id()));
    }
  }

  @EcsSystem
  void loops(Query<Tiled> tiled, Index<Tile> tiles, Time time) {
    for (Tiled t : tiled) {
      if (Writers.chosen(t.entity(), time, 4)) {
        t.tile().x(t.tile().y());
        trace.add("index.inForLoop", tiles.count(t.tile().get()));
      }
      if (Writers.chosen(t.entity(), time, 90)) {
        break;
      }
    }
    tiled.forEach(
        t -> {
          if (Writers.chosen(t.entity(), time, 13)) {
            t.tile().set(new Tile(t.tile().y(), 0));
            trace.add("index.inForEach", tiles.count(t.tile().get()), tiles.find(t.tile().get()));
          }
        });
  }

  @EcsSystem
  void blocks(
      Query<Member> members,
      Query<Keyed> keyed,
      @Index.By(type = Team.class, field = "id") Index<Integer> teams) {
    members.forEachBlock(
        block -> {
          int[] ids = TeamMut.idArray(block);
          for (int row = block.from(); row < block.to(); row += 3) {
            ids[row] = (ids[row] + 5) % 8;
          }
        });
    keyed.forEachBlock(block -> KeysMut.dArray(block)[block.to() - 1] = -0.0);
    trace.add("index.afterBlocks", teams.all(5));
  }

  @EcsSystem
  void lookups(
      LookupMut<Team> lookup,
      @Index.By(type = Team.class, field = "id") Index<Integer> teams,
      Time time) {
    int from = (int) (time.tick() % 8);
    for (int moved = 0; moved < 10 && teams.count(from) > 0; moved++) {
      Entity e = teams.find(from).orElseThrow();
      trace.add("index.findThenWrite", e);
      if (moved % 2 == 0) {
        lookup.set(e, new Team((from + 1) % 8, moved));
      } else {
        TeamMut.of(lookup, e).id((from + 2) % 8);
      }
    }
  }
}
