package dev.weft.internal.spi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import dev.weft.Snapshot;
import dev.weft.Storage;
import dev.weft.World;
import dev.weft.internal.storage.RemovalLog;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangeFeedTest {
  record Heat(int degrees) {}

  record Wet(int drops) {}

  record Other(int n) {}

  private final World world = new World();

  private final class Log implements ChangeFeed.Listener {
    final ChangeFeed feed = WorldAccess.of(world).changes(() -> List.of(Heat.class, Wet.class));
    final List<String> lines = new ArrayList<>();
    boolean complete;

    List<String> poll() {
      lines.clear();
      complete = feed.poll(this);
      return lines;
    }

    @Override
    public void despawned(long entity) {
      lines.add("despawned " + Entity.fromLong(entity));
    }

    @Override
    public void spawned(long entity) {
      lines.add("spawned " + Entity.fromLong(entity));
    }

    @Override
    public void removed(Class<?> type, long entity) {
      lines.add("removed " + type.getSimpleName() + " " + Entity.fromLong(entity));
    }

    @Override
    public void written(Class<?> type, long entity, boolean added) {
      lines.add(
          (added ? "added " : "wrote ") + type.getSimpleName() + " " + Entity.fromLong(entity));
    }
  }

  @Test
  void tellsEachKindOfChangeOnce() {
    world.register(Wet.class).storage(Storage.SPARSE);
    List<Entity> all = world.builder().insert(new Heat(0)).spawn(1000);
    Log log = new Log();
    world.spawn(new Heat(1));
    world.despawn(all.get(1));
    world.remove(all.get(2), Heat.class);
    world.insert(all.get(500), new Heat(9));
    world.insert(all.get(600), new Wet(1));
    world.insert(all.get(700), new Other(1));
    assertThat(log.poll())
        .containsExactly(
            "despawned 1v1",
            "spawned 1000v1",
            "removed Heat 2v1",
            "added Heat 1000v1",
            "wrote Heat 500v1",
            "added Wet 600v1");
    assertThat(log.complete).isTrue();
    assertThat(log.poll()).isEmpty();
  }

  @Test
  void listenersKeepTheirOwnPlaces() {
    Entity entity = world.spawn(new Heat(0), new Wet(0));
    Log often = new Log();
    Log seldom = new Log();
    world.insert(entity, new Heat(1));
    assertThat(often.poll()).containsExactly("wrote Heat 0v1");
    world.insert(entity, new Wet(1));
    assertThat(often.poll()).containsExactly("wrote Wet 0v1");
    assertThat(seldom.poll()).containsExactly("wrote Heat 0v1", "wrote Wet 0v1");
  }

  @Test
  void saysWhenARestoreHasReplacedTheState() {
    Snapshot before = world.snapshot();
    Log log = new Log();
    world.restore(before);
    log.poll();
    assertThat(log.complete).isFalse();
    world.spawn();
    assertThat(log.poll()).containsExactly("spawned 0v1");
    assertThat(log.complete).isTrue();
  }

  @Test
  void saysWhenALogHasOverflowed() {
    world.builder().spawn(RemovalLog.LIMIT + 1);
    Log log = new Log();
    world.clear();
    log.poll();
    assertThat(log.complete).isFalse();
  }
}
