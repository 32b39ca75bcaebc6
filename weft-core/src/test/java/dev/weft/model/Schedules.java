package dev.weft.model;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.Plugin;
import dev.weft.Rng;
import dev.weft.SystemDef;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The operations that add, replace, remove and run {@link Follower}s, and plugins that have one.
 */
final class Schedules {
  /** A follower's place in the app. As a plugin, it brings observers and a close action too. */
  private final class Slot implements Plugin {
    /** The interval. At 2, the system has none. */
    final int halfSteps = rng.pick(List.of(2, 2, 2, 1, 3, 4, 7));

    final boolean isPlugin = rng.nextBoolean();
    Follower follower = follower("follower" + added++, rng.chance(0.3) ? null : filter());
    @Nullable Watch watch;
    int closings;

    SystemDef system() {
      SystemDef system = follower.system().named(follower.name);
      return halfSteps == 2 ? system : system.every(halfSteps * app.time().step() / 2);
    }

    boolean isDue(int steps) {
      return 2 * steps / halfSteps > 2 * (steps - 1) / halfSteps;
    }

    @Override
    public String name() {
      return follower.name;
    }

    @Override
    public void build(App target) {
      target.add(Phase.FIXED, system()).onClose(() -> closings++);
      watch = episode.plain ? null : Watch.ofSelection(episode);
    }
  }

  private static final int MOST_SLOTS = 3;

  private final Episode episode;
  private final App app;
  private final Rng rng;
  private final List<Slot> slots = new ArrayList<>();
  private final List<Follower> ran = new ArrayList<>();
  private int added;

  Schedules(Episode episode) {
    this.episode = episode;
    app = episode.app;
    rng = episode.rng;
    if (!episode.plain && rng.chance(0.3)) {
      Watch.addAnnotated(episode);
    }
    // A world keeps track of which handles outlast a restore only while it has a use for that.
    app.inject("identities", params -> params.entered(Followed.class));
    add(new Slot());
  }

  private Filter filter() {
    return new Filter(episode, Filter.Asks.VARIANTS);
  }

  private Follower follower(String name, @Nullable Filter filter) {
    return new Follower(episode, name, filter, ran);
  }

  void change() {
    episode.scheduleChanges++;
    if (slots.size() <= rng.nextInt(MOST_SLOTS)) {
      add(new Slot());
    } else if (rng.nextBoolean()) {
      replaceSystem(rng.pick(slots));
    } else {
      remove(rng.pick(slots));
    }
  }

  private void add(Slot slot) {
    if (slot.isPlugin) {
      app.add(slot);
    } else {
      app.add(Phase.FIXED, slot.system());
    }
    enter(slot);
  }

  private void enter(Slot slot) {
    slots.add(slot);
    episode.model.followers.put(slot.name(), new Progress());
  }

  /** The successor has no interval of its own, and goes on with what matched only if it can. */
  private void replaceSystem(Slot slot) {
    Filter filter = slot.follower.filter;
    if (rng.chance(0.3)) {
      filter = filter == null ? filter() : null;
      episode.model.followers.get(slot.name()).matched = Map.of();
    }
    slot.follower = follower(slot.name(), filter);
    app.replace(slot.name(), slot.follower.system());
    // This binds it. Otherwise a second successor would go on from the first system.
    app.describe();
  }

  private void remove(Slot slot) {
    Slot successor = new Slot();
    if (slot.isPlugin && successor.isPlugin) {
      app.replace(slot, successor);
      enter(successor);
    } else if (slot.isPlugin) {
      app.remove(slot);
    } else {
      app.remove(slot.name());
    }
    Comparison.same(slot.closings, slot.isPlugin ? 1 : 0, "the runs of a close action");
    slots.remove(slot);
    episode.watches.remove(slot.watch);
    episode.model.followers.remove(slot.name());
  }

  void send() {
    Follower.Ping ping = new Follower.Ping(rng.nextInt(1000));
    episode.world.send(ping);
    episode.model.publish(ping);
  }

  /** Runs a frame of one step. The world's commands must have been applied. */
  void step() {
    List<Follower> due = new ArrayList<>();
    for (Slot slot : slots) {
      if (slot.isDue(++episode.model.followers.get(slot.name()).steps)) {
        due.add(slot.follower);
      }
    }
    ran.clear();
    app.step(1);
    episode.model.tick = episode.world.changeTick();
    ran.sort(Comparator.comparing(follower -> follower.name));
    due.sort(Comparator.comparing(follower -> follower.name));
    Comparison.same(ran, due, "the systems that ran");
  }
}
