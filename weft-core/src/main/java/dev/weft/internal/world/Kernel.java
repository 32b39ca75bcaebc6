package dev.weft.internal.world;

import dev.weft.EntityBuilder;
import dev.weft.World;
import dev.weft.internal.access.Hierarchy;
import dev.weft.internal.access.Queries;
import dev.weft.internal.access.Resources;
import dev.weft.internal.change.BatchSpawner;
import dev.weft.internal.change.Bundles;
import dev.weft.internal.change.ChangeSet;
import dev.weft.internal.change.Cloner;
import dev.weft.internal.change.DeadlineScheduler;
import dev.weft.internal.change.Despawner;
import dev.weft.internal.change.Discarder;
import dev.weft.internal.change.Editor;
import dev.weft.internal.change.Flusher;
import dev.weft.internal.change.LinkedSpawn;
import dev.weft.internal.change.MatchObservers;
import dev.weft.internal.change.Mover;
import dev.weft.internal.change.Observers;
import dev.weft.internal.change.Remover;
import dev.weft.internal.change.SharingCheck;
import dev.weft.internal.change.Spawner;
import dev.weft.internal.event.Deadlines;
import dev.weft.internal.event.Events;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.Scope;
import dev.weft.internal.query.Warnings;
import dev.weft.internal.rules.RuleRegistry;
import dev.weft.internal.spi.AttachedApp;
import dev.weft.internal.storage.Store;
import dev.weft.internal.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Makes the parts of one world, and gives each those that it uses. None of them knows this class.
 */
public final class Kernel {
  public final Store store = new Store();
  public final Guard guard = new Guard();

  /** The scope of whoever holds the world. */
  public final Scope scope = new Scope(store, guard, null);

  public final Resources resources = new Resources(scope);
  public final Events events = new Events();
  public final Deadlines deadlines = new Deadlines(events);
  public final DeadlineScheduler deadlineScheduler =
      new DeadlineScheduler(store.entities, guard, resources, events, deadlines);
  public final Queries queries = new Queries(scope);
  public final Hierarchy hierarchy = new Hierarchy(store);
  public final RuleRegistry rules = new RuleRegistry(store);
  public final Observers observers = new Observers(store, guard, rules, hierarchy);

  private final Bundles bundles = new Bundles(store.types);
  private final ChangeSet.Pool changeSets = new ChangeSet.Pool(guard);
  private final Remover remover = new Remover(store, guard, rules, observers);

  public final Despawner despawner = new Despawner(store, guard, rules, observers, remover);
  public final Editor editor =
      new Editor(store, guard, rules, observers, bundles, changeSets, remover, despawner);
  public final Spawner spawner =
      new Spawner(store, guard, rules, observers, bundles, changeSets, despawner);
  public final Discarder discarder = new Discarder(guard, rules, bundles);
  public final MatchObservers matchObservers = new MatchObservers(guard, queries, observers);
  public final Warnings warnings = new Warnings(guard);
  private final SharingCheck sharingCheck = new SharingCheck(store.types, warnings);
  public final Flusher flusher =
      new Flusher(
          store,
          guard,
          observers,
          spawner,
          editor,
          despawner,
          discarder,
          events,
          deadlineScheduler,
          this::world);

  private @Nullable AttachedApp app;
  private final Front front;

  Kernel(Front front) {
    this.front = front;
  }

  public static Kernel of(Front world) {
    return world.kernel;
  }

  /** The world, to hand to users' code. */
  public World world() {
    return (World) front;
  }

  /** The app that runs this world, if any. */
  public @Nullable AttachedApp app() {
    return app;
  }

  public void attach(@Nullable AttachedApp runner) {
    app = runner;
  }

  public EntityBuilder newBatch() {
    return new BatchSpawner(store, guard, rules, bundles, spawner, sharingCheck);
  }

  public Cloner newCloner(Values values) {
    return new Cloner(store, guard, rules, spawner, values);
  }

  public Mover newMover(Values values) {
    return new Mover(store, guard, rules, hierarchy, despawner, values);
  }

  public LinkedSpawn linkedSpawn() {
    return new LinkedSpawn(store, guard, rules, spawner);
  }

  public void sortBySpace(Class<?> type) {
    guard.structure("sort by place");
    rules.grids(scope, type).sortTables();
  }

  public void trim() {
    guard.structure("trim");
    store.trim();
    events.trim();
    queries.forget();
    spawner.forget();
  }
}
