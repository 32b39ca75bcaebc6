package dev.weft.internal.world;

import dev.weft.World;
import dev.weft.internal.base.ClassMap;
import dev.weft.internal.event.Deadlines;
import dev.weft.internal.event.Events;
import dev.weft.internal.query.Guard;
import dev.weft.internal.query.Scope;
import dev.weft.internal.storage.Store;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parts of one world. */
public final class Kernel {
  public final Store store = new Store();
  public final Guard guard = new Guard();

  /** The scope of whoever holds the world. */
  public final Scope scope = new Scope(store, guard, null);

  public final Resources resources = new Resources(scope);
  public final Events events = new Events();
  public final Deadlines deadlines = new Deadlines(events);
  public final Timetable timetable = new Timetable(this);
  public final Queries queries = new Queries(scope);
  public final Hierarchy hierarchy = new Hierarchy(store);
  public final RuleBook rules = new RuleBook(store, guard);
  final Bundles bundles = new Bundles(store.types);
  final ChangeSets changes = new ChangeSets(this);
  public final Flusher flusher = new Flusher(this);
  public final Observers observers = new Observers(this);
  public final Editor editor = new Editor(this);
  public final Despawner despawner = new Despawner(this);
  public final Spawner spawner = new Spawner(this);

  /** The app that runs this world, if any. */
  public @Nullable Host host;

  private final ClassMap<Object> extensions = new ClassMap<>();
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

  /** A scope for a system. Make its parameters from it, and then {@link Scope#seal} it. */
  public Scope newScope(String system) {
    return new Scope(store, guard, system);
  }

  /** Applies the world's own commands, then these queues in order, then whatever those queued. */
  public void flush(CommandQueue... queues) {
    flusher.flush(queues, queues.length);
  }

  /** The tick that the caller's writes would get, which for a system is its own. */
  public long changeTick() {
    Scope running = guard.inSystem ? guard.running.get() : null;
    return running == null ? store.ticks.now() : running.tick();
  }

  public void trim() {
    guard.structure("trim");
    store.trim();
    events.trim();
    queries.forget();
    spawner.forget();
  }

  /** This world's one instance of a part from a higher layer, made when it is first asked for. */
  public synchronized <T> T extension(Class<T> type, Function<Kernel, T> make) {
    Object known = extensions.get(type);
    if (known == null) {
      known = make.apply(this);
      extensions.add(type, known);
    }
    return type.cast(known);
  }
}
