package replay;

import dev.weft.Added;
import dev.weft.AnyOf;
import dev.weft.Changed;
import dev.weft.ChildOf;
import dev.weft.EcsSystem;
import dev.weft.Entity;
import dev.weft.EventWriter;
import dev.weft.Lookup;
import dev.weft.LookupMut;
import dev.weft.Mut;
import dev.weft.Query;
import dev.weft.Res;
import dev.weft.Rng;
import dev.weft.SystemDef;
import dev.weft.Time;
import dev.weft.Via;
import dev.weft.With;
import dev.weft.Without;
import java.util.List;
import org.jspecify.annotations.Nullable;
import replay.Parts.A;
import replay.Parts.B;
import replay.Parts.Bag;
import replay.Parts.Box;
import replay.Parts.Burn;
import replay.Parts.C;
import replay.Parts.Circle;
import replay.Parts.D;
import replay.Parts.Follows;
import replay.Parts.Hit;
import replay.Parts.Hp;
import replay.Parts.Inner;
import replay.Parts.Kind;
import replay.Parts.Label;
import replay.Parts.Level;
import replay.Parts.Mood;
import replay.Parts.Note;
import replay.Parts.Offset;
import replay.Parts.Placed;
import replay.Parts.Pos;
import replay.Parts.Rank;
import replay.Parts.Shape;
import replay.Parts.Stun;
import replay.Parts.Vel;
import replay.Parts.Watches;
import replay.RowTypes.Burning;
import replay.RowTypes.Carrier;
import replay.RowTypes.Mover;
import replay.RowTypes.Node;
import replay.RowTypes.Ranked;
import replay.RowTypes.Seen;
import replay.RowTypes.Stunned;
import replay.RowTypes.Wounded;

/**
 * Systems that write, in every form of loop. Most write only some rows, so that a mark too many or
 * too few shows.
 */
final class Writers {
  private final Trace trace;

  Writers(Trace trace) {
    this.trace = trace;
  }

  List<SystemDef> systems() {
    return List.of(
        WritersSystems.result(),
        WritersSystems.nullableResult(),
        WritersSystems.conditionalView(),
        WritersSystems.twoViews(this),
        WritersSystems.optionalViews(this),
        WritersSystems.everyField(),
        WritersSystems.wholeValue(),
        WritersSystems.mutObjects(this),
        WritersSystems.mutColumn(),
        WritersSystems.objectResult(),
        WritersSystems.changedAndWritten(this),
        WritersSystems.sparseTerm(this),
        WritersSystems.sparseFilters(this),
        WritersSystems.sparseResult(),
        WritersSystems.parallelResult(),
        WritersSystems.parallelView(),
        WritersSystems.parallelQuery(this),
        WritersSystems.forEach(this),
        WritersSystems.forLoop(this),
        WritersSystems.nestedLoops(this),
        WritersSystems.sparseLoops(this),
        WritersSystems.objectLoop(this),
        WritersSystems.blocks(this),
        WritersSystems.sorted(this),
        WritersSystems.byHandle(this),
        WritersSystems.propagate(this),
        WritersSystems.optionalParent(this),
        WritersSystems.changedOffsets(this),
        WritersSystems.parentFirstQuery(this),
        WritersSystems.viaInTableOrder(this),
        WritersSystems.viaSparseLink(this),
        WritersSystems.everyRow(),
        WritersSystems.everyRowInLoops(),
        WritersSystems.changedInForLoop(this),
        WritersSystems.byHandleInLoop(this),
        WritersSystems.writeThenRead(this));
  }

  /** Whether a row is one of about one in {@code n}, which change from tick to tick. */
  static boolean chosen(long handle, Time time, int n) {
    return ((handle * 31 + time.tick()) * 0x9E3779B97F4A7C15L >>> 40) % n == 0;
  }

  static boolean chosen(Entity entity, Time time, int n) {
    return chosen(entity.toLong(), time, n);
  }

  @EcsSystem
  @Without(A.class)
  static Pos result(Pos p, Vel v) {
    return new Pos(p.x() + v.dx(), p.y() + v.dy());
  }

  @EcsSystem
  static @Nullable Hp nullableResult(long handle, Hp hp, Time time) {
    return chosen(handle, time, 7) ? new Hp(hp.points() + 1) : null;
  }

  @EcsSystem
  static void conditionalView(long handle, PosRef p, VelMut v, Time time) {
    if (chosen(handle, time, 40)) {
      v.dx(p.x() > 50 ? -1 : 1);
    }
  }

  @EcsSystem(includeDisabled = true)
  @AnyOf({Rank.class, C.class})
  void twoViews(Entity e, PosMut p, HpMut hp, Time time) {
    trace.add("loop.twoViews", e);
    if (chosen(e, time, 3)) {
      p.y(hp.points());
    }
    if (chosen(e, time, 5)) {
      hp.points(hp.points());
    }
  }

  @EcsSystem
  void optionalViews(
      Entity e,
      PosRef p,
      @Nullable HpMut hp,
      @Nullable Vel v,
      @Nullable BurnMut burn,
      @Nullable Mood mood,
      Time time) {
    trace.add("loop.optionalViews", e, p.x(), v == null ? null : v.dx(), mood);
    if (hp != null && chosen(e, time, 4)) {
      hp.points(hp.points() - 1);
    }
    if (burn != null && chosen(e, time, 3)) {
      burn.heat(p.x());
    }
  }

  @EcsSystem
  static void everyField(Entity e, EveryMut v, Time time) {
    switch ((int) ((e.index() + time.tick()) % 20)) {
      case 0 -> v.z(!v.z());
      case 1 -> v.b((byte) (v.b() + 77));
      case 2 -> v.s((short) (v.s() * 3));
      case 3 -> v.c((char) (v.c() / 2 + 1));
      case 4 -> v.i(v.i() * 31);
      case 5 -> v.l(v.l() * 31 + v.eLong());
      case 6 -> v.f(-v.f());
      case 7 -> v.d(-v.d());
      case 8 -> v.e(v.e() == null ? e : null);
      case 9 -> v.kind(v.kind() == null ? Kind.BLUE : null);
      case 10 -> v.text(v.text() == null ? "set" : null);
      case 11 -> v.inner(v.inner() == null ? new Inner(v.i(), v.f(), v.kind()) : null);
      case 12 -> v.boxed(v.boxed() == null ? Integer.valueOf(v.i()) : null);
      case 13 -> v.set(v.get());
      default -> {}
    }
  }

  @EcsSystem
  static void wholeValue(long handle, LevelMut level, Time time) {
    if (chosen(handle, time, 3)) {
      level.set(new Level(level.n() + 1));
    }
  }

  @EcsSystem
  void mutObjects(Entity e, Mut<Bag> bag, @Nullable Mut<Note> note, Time time) {
    trace.add("loop.mutObjects", e, bag.peek().coins);
    if (chosen(e, time, 3)) {
      bag.get().coins++;
    }
    if (note != null && chosen(e, time, 4)) {
      note.set(new Note(note.peek().n() + 1));
    }
  }

  @EcsSystem
  static void mutColumn(long handle, Mut<Offset> offset, Time time) {
    if (chosen(handle, time, 9)) {
      offset.set(new Offset(offset.peek().x() + 1));
    }
  }

  @EcsSystem
  static @Nullable Shape objectResult(Shape shape, Mood mood) {
    return mood == Mood.CALM
        ? null
        : shape instanceof Box box ? new Circle(box.side()) : new Box(mood.ordinal());
  }

  @EcsSystem
  @Changed(Hp.class)
  void changedAndWritten(Entity e, HpMut hp) {
    trace.add("loop.changedAndWritten", e);
    if (hp.points() % 2 == 0) {
      hp.points(hp.points() + 1);
    }
  }

  @EcsSystem
  void sparseTerm(Entity e, BurnMut burn, HpMut hp) {
    trace.add("sparse.term", e, burn.turns());
    if (burn.turns() > 0) {
      burn.turns(burn.turns() - 1);
    } else {
      hp.points(hp.points() - 1);
    }
  }

  @EcsSystem
  @With(Stun.class)
  @Without({Note.class, D.class})
  void sparseFilters(Entity e, PosMut p, Time time) {
    trace.add("sparse.filters", e);
    if (chosen(e, time, 2)) {
      p.x(0);
    }
  }

  @EcsSystem
  @Without(Stun.class)
  static Burn sparseResult(Burn burn) {
    return new Burn(burn.turns() + 2, burn.heat());
  }

  @EcsSystem(parallel = true)
  @Without(Burn.class)
  static Vel parallelResult(Vel v, PosRef p) {
    return new Vel(v.dx(), (float) StrictMath.sin(p.y()));
  }

  @EcsSystem(parallel = true)
  static void parallelView(Entity e, PosMut p, Res<Rng> rng, EventWriter<Hit> hits, Time time) {
    if (rng.get().floatFor(e, time.tick()) < 0.1f) {
      p.y((float) StrictMath.cbrt(p.y()));
      hits.send(new Hit(e, rng.get().intFor(e, time.tick(), 5)));
    }
  }

  @EcsSystem
  void parallelQuery(Query<Mover> movers, Query<Seen> seen, Time time) {
    movers.forEachParallel(
        m -> {
          if (chosen(m.handle(), time, 6)) {
            m.pos().x(m.vel().dx());
          }
        });
    // The terms differ so much in size that another grouping gives another sum.
    trace.add(
        "loop.sumParallel",
        seen.sumParallel(
            s -> StrictMath.pow(1.7, s.entity().index() % 60) / (0.3 + Math.abs(s.pos().x()))));
  }

  @EcsSystem
  void forEach(Query<Wounded> wounded, Time time) {
    wounded.forEach(
        w -> {
          trace.add("loop.forEach", w.entity());
          VelMut vel = w.vel();
          if (chosen(w.entity(), time, 9)) {
            w.hp().points(20);
          } else if (vel != null && chosen(w.entity(), time, 4)) {
            vel.dy(0);
          }
        });
  }

  @EcsSystem
  void forLoop(Query<Mover> movers, Time time) {
    for (Mover m : movers) {
      trace.add("loop.for", m.handle());
      if (chosen(m.handle(), time, 3)) {
        m.pos().y(1);
      }
      if (chosen(m.handle(), time, 150)) {
        break;
      }
    }
  }

  @EcsSystem
  void nestedLoops(Query<Wounded> wounded, @Changed(Hp.class) Query<Seen> changed, Time time) {
    int left = 24;
    for (Wounded outer : wounded) {
      if (!chosen(outer.entity(), time, 3)) {
        continue;
      }
      for (Wounded inner : wounded) {
        trace.add("loop.nested", outer.entity(), inner.entity(), inner.hp().points());
        if (chosen(inner.entity().toLong() + left, time, 8)) {
          inner.hp().points(left);
          break;
        }
      }
      outer.hp().points(outer.hp().points() + 1);
      if (--left == 0) {
        break;
      }
    }
    trace.add("loop.changedAfterNested", changed.entities());
  }

  @EcsSystem
  void sparseLoops(Query<Burning> burning, Query<Stunned> stunned, Time time) {
    for (Burning b : burning) {
      trace.add("sparse.for", b.entity());
      HpMut hp = b.hp();
      if (hp != null && chosen(b.entity(), time, 3)) {
        hp.points(b.burn().turns());
      }
      if (chosen(b.entity(), time, 50)) {
        b.burn().turns(5);
        break;
      }
    }
    stunned.forEach(
        s -> {
          trace.add("sparse.forEach", s.entity());
          if (chosen(s.entity(), time, 2)) {
            s.pos().y(3);
          }
        });
    trace.add(
        "sparse.first",
        burning.first().map(Burning::entity),
        stunned.first().map(Stunned::entity),
        stunned.count());
  }

  @EcsSystem
  void objectLoop(Query<Carrier> carriers, Time time) {
    for (Carrier c : carriers) {
      trace.add("loop.objects", c.entity(), c.bag().peek().coins);
      Mut<Label> label = c.label();
      if (chosen(c.entity(), time, 5)) {
        c.bag().get().coins--;
      } else if (label != null && chosen(c.entity(), time, 3)) {
        label.set(new Label("t" + time.tick() % 3));
      }
    }
  }

  @EcsSystem
  void blocks(Query<Mover> movers, Time time) {
    movers.forEachBlock(
        block -> {
          trace.add(
              "loop.blocks",
              block.from(),
              block.to(),
              block.entity(block.from()),
              PosRef.yArray(block)[block.to() - 1]);
          if (chosen(block.entity(block.from()), time, 3)) {
            PosMut.xArray(block)[block.from()] = 7;
          }
        });
  }

  @EcsSystem
  void sorted(Query<Ranked> ranked, Query<Seen> seen, Time time) {
    ranked.forEachSorted(
        r -> r.rank().key(),
        r -> {
          trace.add("sorted.named", r.entity());
          if (chosen(r.entity(), time, 11)) {
            r.rank().key(-r.rank().key());
          }
        });
    seen.forEachSorted(s -> Math.rint(s.pos().y()), s -> trace.add("sorted.ties", s.entity()));
    if (time.tick() % 4 == 0) {
      ranked.forEachSorted(r -> -r.rank().key(), r -> trace.add("sorted.otherKey", r.entity()));
    }
  }

  @EcsSystem
  void byHandle(
      Entity e, FollowsRef follows, LookupMut<Hp> hps, Lookup<Burn> burns, Query<Mover> movers) {
    Entity target = follows.target();
    if (target == null) {
      return;
    }
    trace.add("loop.byHandle", e, hps.has(target), burns.has(target), movers.contains(target));
    if (hps.has(target)) {
      switch (follows.slot()) {
        case 0 -> hps.set(target, new Hp(hps.get(follows.targetLong()).points() + 1));
        case 1 -> HpMut.of(hps, target).points(9);
        case 2 -> hps.markChanged(target);
        default -> movers.find(target).ifPresent(m -> m.pos().x(4));
      }
    }
  }

  @EcsSystem(parentFirst = true)
  Placed propagate(Entity e, @Via(ChildOf.class) Placed parent, Offset offset) {
    trace.add("hierarchy.via", e, parent.x());
    return new Placed(parent.x() + offset.x());
  }

  @EcsSystem(parentFirst = true)
  @Without(Stun.class)
  void optionalParent(Entity e, DepthMut depth, @Via(ChildOf.class) @Nullable DepthRef parent) {
    int n = parent == null ? 0 : parent.n() + 1;
    trace.add("hierarchy.optionalVia", e, n);
    if (depth.n() != n) {
      depth.n(n);
    }
  }

  @EcsSystem(parentFirst = true, includeDisabled = true)
  @Changed(Placed.class)
  void changedOffsets(Entity e, OffsetMut offset, Time time) {
    trace.add("hierarchy.changed", e);
    if (chosen(e, time, 5)) {
      offset.x(2);
    }
  }

  @EcsSystem
  void parentFirstQuery(Query<Node> nodes, Query<Seen> seen, Time time) {
    nodes.forEachParentFirst(
        node -> {
          PlacedRef parent = node.parent();
          trace.add("hierarchy.query", node.entity(), parent == null ? null : parent.x());
          if (parent != null && chosen(node.entity(), time, 2)) {
            node.placed().x(parent.x() + 1);
          }
        });
    seen.forEachParentFirst(s -> trace.add("hierarchy.noVia", s.entity()));
  }

  @EcsSystem
  void viaInTableOrder(
      Entity e,
      PosMut p,
      @Via(Follows.class) PosRef leader,
      @Via(ChildOf.class) @Nullable Burn fire) {
    trace.add("via.tableOrder", e, leader.x(), fire);
    p.x(leader.x() + 1);
  }

  @EcsSystem
  void viaSparseLink(Entity e, @Via(Watches.class) Hp watched) {
    trace.add("via.sparseLink", e, watched.points());
  }

  @EcsSystem
  @With(B.class)
  static void everyRow(PosMut p, VelRef v) {
    p.x(p.x() + v.dx());
  }

  @EcsSystem
  static void everyRowInLoops(
      @With(C.class) Query<Mover> movers, @With(A.class) Query<Wounded> wounded) {
    for (Mover m : movers) {
      m.pos().y(m.vel().dy());
    }
    wounded.forEach(w -> w.hp().points(w.hp().points() | 1));
  }

  @EcsSystem
  void changedInForLoop(
      @Changed(Vel.class) Query<Mover> movers, @Added(Burn.class) Query<Burning> lit, Time time) {
    for (Mover m : movers) {
      trace.add("loop.changedFor", m.handle());
      if (chosen(m.handle(), time, 4)) {
        m.pos().x(2);
      }
    }
    for (Burning b : lit) {
      trace.add("loop.addedFor", b.entity());
      if (chosen(b.entity(), time, 2)) {
        b.burn().heat(2);
      }
    }
  }

  /** Some rows write the row before them by handle, in the table that the loop is writing. */
  @EcsSystem
  void byHandleInLoop(Query<Wounded> wounded, LookupMut<Hp> hps, Time time) {
    Entity previous = null;
    for (Wounded w : wounded) {
      if (chosen(w.entity(), time, 7)) {
        w.hp().points(11);
      }
      if (previous != null && chosen(w.entity(), time, 5)) {
        trace.add("loop.byHandleInLoop", previous, hps.get(previous));
        hps.set(previous, new Hp(w.hp().points()));
      }
      previous = w.entity();
    }
  }

  /** A write must show at once, by handle, to the loop that made it. */
  @EcsSystem
  void writeThenRead(Entity e, VelMut v, Lookup<Vel> vels, Time time) {
    if (chosen(e, time, 10)) {
      v.dy(v.dy() / 2 + 1);
      trace.add("loop.writeThenRead", e, vels.get(e));
    }
  }
}
