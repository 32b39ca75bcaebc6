package dev.weft.lifetime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.App;
import dev.weft.Phase;
import dev.weft.World;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a world holds on to while it runs, and after it is closed. */
class LifetimeTest {
  @Test
  @Tag("scale")
  void aMillionFramesOfChurnEventsAndRelationshipsKeepAFlatHeap() {
    try (App app = Pond.app()) {
      app.world().setChecked(false);
      app.step(200_000); // The logs of removals are full by now.
      long early = usedHeap();
      app.step(800_000);
      long late = usedHeap();
      assertThat(app.world().resource(Pond.Census.class).deaths).isEqualTo(1_000_000 - 3);
      assertThat(late - early).as("growth, under a byte a frame").isLessThan(800_000);
    }
  }

  @Test
  void aClosedAppsWorldIsCollectable() throws Exception {
    assertCollected(new WeakReference<>(new Pond().call()));
  }

  @Test
  void aPoolThatOutlivesAnAppDoesNotKeepItsWorld() throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(1);
    try {
      assertCollected(runOn(pool));
    } finally {
      pool.shutdown();
    }
  }

  private static Reference<World> runOn(ExecutorService pool) {
    try (App app = Pond.app().threads(2, pool)) {
      app.add(Phase.LATE, Pond.meeting()).step(10);
      return new WeakReference<>(app.world());
    }
  }

  /** The loader holds either a game alone, or the game and Weft. */
  @ParameterizedTest
  @ValueSource(strings = {"dev.weft.lifetime.", "dev.weft."})
  void aClassLoaderIsCollectableAfterThreadsAndARecording(String owned, @TempDir Path folder)
      throws Exception {
    Path file = folder.resolve("frames.jfr");
    Reference<ClassLoader> loader;
    try (Recording recording = new Recording()) {
      recording.start();
      loader = runInOwnLoader(owned);
      recording.stop();
      recording.dump(file);
    }
    assertThat(RecordingFile.readAllEvents(file))
        .anyMatch(event -> event.getEventType().getName().equals("dev.weft.System"));
    displaceTheJdksLastRecord();
    assertCollected(loader);
  }

  /**
   * The JDK keeps the field types of whichever record last had its generated methods linked, in a
   * cache of one. Linking those of a record in a new loader takes that place.
   */
  private static void displaceTheJdksLastRecord() throws Exception {
    try (URLClassLoader loader = new OwnFirst(Decoy.class.getName())) {
      Object decoy =
          loader.loadClass(Decoy.class.getName()).getConstructors()[0].newInstance((Object) null);
      List<Object> unused = List.of(decoy.equals(loader), decoy.hashCode(), decoy.toString());
    }
  }

  private static Reference<ClassLoader> runInOwnLoader(String owned) throws Exception {
    try (URLClassLoader loader = new OwnFirst(owned)) {
      Class<?> game = loader.loadClass(Pond.class.getName());
      assertThat(game.getClassLoader()).isSameAs(loader);
      ((Callable<?>) game.getConstructor().newInstance()).call();
      return new WeakReference<>(loader);
    }
  }

  private static final class OwnFirst extends URLClassLoader {
    private final String owned;

    OwnFirst(String owned) {
      super(new URL[] {home(Pond.class), home(World.class)}, Pond.class.getClassLoader());
      this.owned = owned;
    }

    private static URL home(Class<?> type) {
      return type.getProtectionDomain().getCodeSource().getLocation();
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (!name.startsWith(owned)) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  private static void assertCollected(Reference<?> reference) throws InterruptedException {
    for (int attempt = 0; attempt < 25 && !reference.refersTo(null); attempt++) {
      System.gc();
      Thread.sleep(10L * attempt);
    }
    assertThat(reference.refersTo(null)).as("collected").isTrue();
  }

  private static long usedHeap() {
    long least = Long.MAX_VALUE;
    // The serial collector leaves some garbage in place on three runs in four.
    for (int run = 0; run < 4; run++) {
      System.gc();
      least =
          Math.min(least, Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
    }
    return least;
  }
}
