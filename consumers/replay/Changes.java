package replay;

import dev.weft.ChildOf;
import dev.weft.Commands;
import dev.weft.Deadline;
import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.EntityBuilder;
import dev.weft.EntityEdit;
import dev.weft.Name;
import dev.weft.Observer;
import dev.weft.Prefab;
import dev.weft.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import replay.Parts.A;
import replay.Parts.Alarm;
import replay.Parts.Anchor;
import replay.Parts.Bag;
import replay.Parts.Burn;
import replay.Parts.C;
import replay.Parts.Depth;
import replay.Parts.Engine;
import replay.Parts.Every;
import replay.Parts.Follows;
import replay.Parts.Hit;
import replay.Parts.Hp;
import replay.Parts.Label;
import replay.Parts.Login;
import replay.Parts.Offset;
import replay.Parts.OwnedBy;
import replay.Parts.Placed;
import replay.Parts.Planned;
import replay.Parts.Poke;
import replay.Parts.Pos;
import replay.Parts.Rank;
import replay.Parts.Shape;
import replay.Parts.Ship;
import replay.Parts.Sprite;
import replay.Parts.Team;
import replay.Parts.Tile;
import replay.Parts.Unit;
import replay.Parts.Vel;

/** Changes made from outside systems, directly or as commands. Many are refused, on purpose. */
final class Changes {
  private static final Prefab LIMB =
      Prefab.named("limb").with(new Offset(1), new Placed(0), new Depth(0), new Name("oak"));
  private static final Prefab BEAST =
      Prefab.named("beast")
          .param("hp", 10)
          .with(new Pos(1, 2), new Placed(5), new Engine(1), new Tile(1, 1), new Sprite(1))
          .with(args -> new Hp(args.getInt("hp")))
          .with(args -> new Bag(3))
          .child(LIMB.child(LIMB))
          .child(LIMB.with(new Burn(2, 0)));
  private static final Prefab KING =
      BEAST.extend("king").without(Tile.class).child(LIMB.with(new Login("crown")));

  private final World world;
  private final Inputs in;
  private final Trace trace;
  private final Observers observers;
  private final List<Observer.Subscription> subscriptions = new ArrayList<>();

  Changes(World world, Inputs in, Trace trace, Observers observers) {
    this.world = world;
    this.in = in;
    this.trace = trace;
    this.observers = observers;
  }

  List<Runnable> all() {
    return List.of(
        this::spawn,
        this::spawnBatch,
        this::spawnBundles,
        this::spawnPrefabs,
        this::growChain,
        this::insert,
        this::insert,
        this::remove,
        this::edit,
        this::despawn,
        this::reparent,
        this::link,
        this::writeByHandle,
        this::cloneTrees,
        this::mixedCommands,
        this::mixedCommands,
        this::uniformCommands,
        this::uniformCommands,
        this::despawnAnchored,
        this::observeEntities,
        this::observeForAWhile,
        this::trigger,
        this::sendEvents,
        this::drainSparse,
        this::few,
        this::deadlineCommands);
  }

  private void each(String feature, Function<Entity, Object> action) {
    for (Entity e : in.entities()) {
      trace.attempt(feature, () -> trace.add(feature, e, action.apply(e)));
    }
  }

  private void change(String feature, Consumer<Entity> action) {
    each(
        feature,
        e -> {
          action.accept(e);
          return world.has(e, Hp.class);
        });
  }

  void spawnOne() {
    trace.attempt("spawn", () -> trace.add("spawn", world.spawn(in.values(in.types()))));
  }

  private void spawn() {
    in.repeat(this::spawnOne);
  }

  void spawnBatch() {
    trace.attempt(
        "batch",
        () -> {
          int count = in.batch();
          EntityBuilder builder = world.builder();
          for (Class<?> type : in.types()) {
            if (type == Bag.class || type == Every.class || !in.oneIn(4)) {
              insertEach(builder, type, count);
            } else {
              builder.insert(in.value(type));
            }
          }
          trace.add("batch", builder.spawn(count));
        });
  }

  /**
   * The values are drawn first, so that the run does not depend on when the builder asks for them.
   */
  private <T> void insertEach(EntityBuilder builder, Class<T> type, int count) {
    List<T> values = Stream.generate(() -> in.value(type)).limit(count).toList();
    builder.insertEach(type, values::get);
  }

  /** Up to three single changes, as between two frames of a game. */
  void few() {
    for (int left = in.below(4); left > 0; left--) {
      Entity e = in.oneIn(2) ? in.parent() : in.entity();
      trace.attempt(
          "few",
          () -> {
            switch (in.below(9)) {
              case 0 -> spawnOne();
              case 1 -> world.spawn(new ChildOf(e), new Placed(0), new Offset(1), new Depth(0));
              case 2 -> world.despawn(e);
              case 3 -> world.insert(e, new ChildOf(in.parent()));
              case 4 -> world.remove(e, ChildOf.class);
              case 5 -> world.insert(e, in.value(Rank.class));
              case 6 -> toggle(e, in.pick(Parts.SPARSE));
              case 7 -> toggle(e, in.pick(List.of(Placed.class, Disabled.class, A.class)));
              default -> toggle(e, in.type());
            }
          });
    }
  }

  private void toggle(Entity e, Class<?> type) {
    if (!world.remove(e, type)) {
      world.insert(e, in.value(type));
    }
  }

  private void deadlineCommands() {
    Commands commands = world.commands();
    Deadline first = commands.scheduleAfter(in.below(4) / 60.0, new Alarm(1));
    commands.trigger(new Poke(0));
    Deadline second = commands.scheduleAfter(in.below(4) / 60.0, new Alarm(2));
    if (in.oneIn(2)) {
      commands.cancel(first);
    }
    world.applyCommands();
    trace.add("commands.deadlines", first, second, world.isPending(first), world.isPending(second));
  }

  private void spawnBundles() {
    each("bundle.spawn", e -> world.spawn(in.value(Unit.class), in.value(in.type())));
    change("bundle.insert", e -> world.insert(e, in.value(Unit.class)));
  }

  private void spawnPrefabs() {
    for (int left = 1 + in.batch() / 8; left > 0; left--) {
      Prefab prefab = (in.oneIn(6) ? KING : BEAST).set("hp", in.below(40));
      trace.attempt(
          "prefab",
          () -> trace.add("prefab", world.descendants(world.spawn(prefab, in.value(in.type())))));
    }
  }

  private void growChain() {
    Entity parent = world.spawn(new Placed(1), new Depth(0));
    for (int left = Math.min(in.batch(), 70); left > 0; left--) {
      parent =
          world.spawn(
              new ChildOf(parent),
              new Offset(1),
              new Placed(0),
              new Depth(0),
              in.value(in.pick(Parts.MARKERS)));
    }
    trace.add("chain", world.ancestors(parent));
  }

  private void insert() {
    Class<?> type = in.type();
    change("insert", e -> world.insert(e, in.value(type)));
    each("insertIfAbsent", e -> world.insertIfAbsent(e, in.value(in.type())));
  }

  private void remove() {
    Class<?> type = in.oneIn(4) ? Disabled.class : in.type();
    each("remove", e -> world.remove(e, type));
  }

  private void edit() {
    change(
        "edit",
        e -> {
          EntityEdit edit = world.edit(e);
          for (int left = in.below(6); left > 0; left--) {
            if (in.oneIn(2)) {
              edit.remove(in.type());
            } else {
              edit.insert(in.oneIn(12) ? in.value(Unit.class) : in.value(in.type()));
            }
          }
          edit.apply();
        });
  }

  void despawn() {
    each("despawn", world::despawn);
  }

  private void reparent() {
    change(
        "reparent",
        e -> {
          Entity node = in.parent();
          if (in.oneIn(6)) {
            world.remove(node, ChildOf.class);
          } else {
            world.insert(node, new ChildOf(in.oneIn(5) ? e : in.parent()));
          }
        });
  }

  private void link() {
    change("link", e -> world.insert(e, in.value(in.pick(Parts.LINKS))));
  }

  private void writeByHandle() {
    change("write.view", e -> PosMut.of(world, e).x(in.below(99)));
    change("write.indexedView", e -> TeamMut.of(world, e).id(in.below(8)));
    each("write.update", e -> world.update(e, Hp.class, hp -> new Hp(hp.points() / 2)));
    Class<?> type = in.type();
    change("write.lookup", e -> set(e, type));
    change("write.markChanged", e -> world.markChanged(e, type));
  }

  private <T> void set(Entity e, Class<T> type) {
    world.lookup(type).set(e, in.value(type));
  }

  private void cloneTrees() {
    for (int left = 1 + in.below(6); left > 0; left--) {
      Entity root = in.oneIn(2) ? in.parent() : in.entity();
      if (world.isAlive(root) && releaseClonesCorrectly(root)) {
        trace.attempt(
            "clone",
            () -> {
              Entity copy = world.cloneEntity(root);
              trace.add("clone", copy, world.descendants(copy));
            });
      }
    }
  }

  /**
   * Release 0.1.0 gave a clone the required components that its original had lost, and reordered
   * the sources of links.
   */
  private boolean releaseClonesCorrectly(Entity root) {
    List<Entity> tree = new ArrayList<>(world.descendants(root));
    tree.add(root);
    Map<Class<?>, List<Class<?>>> required =
        Map.of(
            Engine.class,
            List.of(Vel.class),
            Bag.class,
            List.of(Label.class),
            Ship.class,
            List.of(Engine.class, Hp.class, Burn.class, Team.class));
    for (Entity e : tree) {
      for (var rule : required.entrySet()) {
        if (world.has(e, rule.getKey())
            && !rule.getValue().stream().allMatch(type -> world.has(e, type))) {
          return false;
        }
      }
    }
    return Parts.LINKS.stream()
        .allMatch(
            link ->
                link == ChildOf.class
                    || tree.stream().filter(e -> world.has(e, link)).count() <= 1);
  }

  private void mixedCommands() {
    Commands commands = world.commands();
    List<Entity> targets = new ArrayList<>(in.entities());
    for (int left = 2 * targets.size(); left > 0; left--) {
      trace.attempt("commands.queue", () -> queueAny(commands, targets));
    }
    trace.attempt("commands.mixed", world::applyCommands);
    trace.add("commands.mixed", world.skippedCommands(), world.entityCount());
  }

  private void queueAny(Commands commands, List<Entity> targets) {
    Entity e = in.pick(targets);
    switch (in.below(18)) {
      case 0 -> targets.add(commands.spawn(in.values(in.types())));
      case 1 -> commands.spawnLater(in.values(in.types()));
      case 2 -> targets.add(commands.spawn(new ChildOf(e), new Placed(0), new Offset(3)));
      case 3 -> commands.despawn(e);
      case 4, 5, 6 -> commands.remove(e, in.type());
      case 7 -> commands.insertIfAbsent(e, in.value(in.type()));
      case 8 ->
          commands.insert(
              e, in.oneIn(2) ? new OwnedBy(in.pick(targets)) : new Follows(in.pick(targets), 0));
      case 9 ->
          commands.run(
              w -> {
                trace.add(
                    "commands.run",
                    e,
                    w.isAlive(e),
                    w.has(e, Hp.class),
                    w.entityCount(),
                    w.index(Tile.class).count(new Tile(1, 1)));
                commands.insert(e, new C());
              });
      case 10 -> {
        if (in.oneIn(4)) {
          targets.add(commands.spawn(BEAST));
        } else {
          commands.bubble(e, new Poke(in.below(3)));
        }
      }
      case 12 -> commands.trigger(e, new Poke(1));
      case 13 -> commands.insert(e, Shape.class, in.value(Shape.class));
      case 11 -> commands.insert(e, in.value(Unit.class));
      default -> commands.insert(e, in.value(in.type()));
    }
  }

  /** Long runs of one command, or of a few in turn, as a system queues them. */
  private void uniformCommands() {
    Commands commands = world.commands();
    for (int runs = 1 + in.below(3); runs > 0; runs--) {
      Class<?> type = in.type();
      Class<?> other = in.type();
      List<Class<?>> types = in.types();
      List<Consumer<Entity>> forms =
          List.of(
              e -> commands.insert(e, in.value(type)),
              e -> commands.insert(e, in.value(other)),
              e -> commands.remove(e, type),
              commands::despawn,
              e -> commands.spawnLater(in.values(types)),
              e -> trace.add("commands.uniform", commands.spawn(in.values(types))));
      Consumer<Entity> form = in.oneIn(2) ? in.pick(forms) : in.pick(forms).andThen(in.pick(forms));
      in.entities().forEach(form);
    }
    trace.attempt("commands.uniform", world::applyCommands);
    trace.add("commands.uniform", world.skippedCommands(), world.entityCount());
  }

  /** The anchors are removed again, so that no despawn in a frame is refused. */
  private void despawnAnchored() {
    List<Entity> grounds = in.entities();
    for (Entity ground : grounds) {
      if (world.isAlive(ground)) {
        Entity source = in.oneIn(2) ? in.entity() : world.spawn(new ChildOf(ground));
        trace.attempt("anchor", () -> world.insert(source, new Anchor(ground)));
      }
    }
    if (in.oneIn(2)) {
      grounds.forEach(
          e ->
              trace.attempt("anchor.despawn", () -> trace.add("anchor.despawn", world.despawn(e))));
    } else {
      grounds.forEach(world.commands()::despawn);
      trace.attempt("anchor.commands", world::applyCommands);
    }
    world
        .query(Anchor.class)
        .includeDisabled()
        .entities()
        .forEach(e -> world.remove(e, Anchor.class));
  }

  private void observeEntities() {
    for (int left = 1 + in.below(6); left > 0; left--) {
      Entity e = in.oneIn(2) ? in.parent() : in.entity();
      Class<?> type = in.type();
      trace.attempt(
          "observe",
          () -> {
            subscriptions.addAll(observers.observe(e, type));
            world.insert(e, in.value(type));
            if (in.oneIn(2)) {
              world.remove(e, type);
            }
          });
    }
    // Most end again, so that a world with no observers is run too.
    boolean all = in.oneIn(2);
    subscriptions.removeIf(
        subscription -> {
          boolean ends = all || in.oneIn(4);
          if (ends) {
            subscription.cancel();
          }
          return ends;
        });
  }

  /** A type gains observers, one of which throws, and then loses them. */
  private void observeForAWhile() {
    Class<?> type = in.type();
    List<Observer.Subscription> added = new ArrayList<>();
    added.add(
        world.onAdd(
            type,
            (e, value, commands) -> {
              if (e.index() % 3 == 0) {
                throw new Planned();
              }
            }));
    added.add(
        world.onRemove(
            type,
            (e, value, commands) -> {
              if (e.index() % 3 == 1) {
                world.spawn();
              }
            }));
    added.addAll(observers.observe(type));
    change("observed.insert", e -> world.insert(e, in.value(type)));
    each("observed.remove", e -> world.remove(e, type));
    in.entities().forEach(e -> world.commands().insert(e, in.value(type)));
    trace.attempt("observed.commands", world::applyCommands);
    added.forEach(Observer.Subscription::cancel);
  }

  private void trigger() {
    world.trigger(new Poke(1));
    change("trigger", e -> world.trigger(e, new Poke(2)));
    change("bubble", e -> world.bubble(in.parent(), new Poke(in.below(3))));
  }

  private void sendEvents() {
    in.entities().forEach(e -> world.send(new Hit(e, in.below(3))));
    Deadline deadline = world.scheduleAfter(in.below(5) / 60.0, new Alarm(in.below(99)));
    trace.add(
        "events.outside",
        deadline,
        in.oneIn(3) && world.cancel(deadline),
        world.previousEvents(Alarm.class),
        world.eventEpoch());
  }

  private void drainSparse() {
    Class<?> type = in.pick(Parts.SPARSE);
    var holders = world.query(type);
    in.repeat(
        () -> holders.first().ifPresent(e -> trace.add("sparse.drain", e, world.remove(e, type))));
  }
}
