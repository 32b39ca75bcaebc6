package dev.weft.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.App;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HostingTest {
  private static final String SPAWN = Running.envelope("world.spawn_entity", "{}");

  private final App app = Game.app();
  private final Inspector inspector = Running.quiet();

  @AfterEach
  void close() {
    app.close();
  }

  private CompletableFuture<String> spawn() {
    return Running.HTTP
        .sendAsync(Running.request(inspector, SPAWN), HttpResponse.BodyHandlers.ofString())
        .thenApply(HttpResponse::body);
  }

  @Test
  void itAnnouncesALoopbackAddressWithARandomToken() {
    List<URI> announced = new ArrayList<>();
    app.add(inspector.announce(announced::add));
    assertThat(announced).containsExactly(inspector.uri());
    assertThat(inspector.uri().toString())
        .matches("http://127\\.0\\.0\\.1:\\d+/\\?token=[\\w-]{32}");
    try (Running other = new Running(new App())) {
      assertThat(other.inspector.uri().getQuery()).isNotEqualTo(inspector.uri().getQuery());
    }
  }

  @Test
  void aPortInUseIsExplainedAndClosingTheAppFreesIt() {
    app.add(inspector);
    int port = inspector.uri().getPort();
    try (App second = new App()) {
      assertThatThrownBy(() -> second.add(Running.quiet().port(port)))
          .hasMessageContainingAll("[port-in-use]", "port " + port, "port(n)");
      app.close();
      second.add(Running.quiet().port(port)).step(1);
    }
  }

  @Test
  void theServerIsToldToSendEachReplyAtOnce() {
    System.clearProperty("sun.net.httpserver.nodelay");
    app.add(inspector);
    assertThat(System.getProperty("sun.net.httpserver.nodelay")).isEqualTo("true");
  }

  @Test
  void misuseIsExplained() {
    List<Runnable> mistakes =
        List.of(
            inspector::uri,
            inspector::serve,
            () -> inspector.token("short"),
            () -> app.add(Running.quiet().port(70_000)),
            () -> {
              app.add(inspector);
              inspector.readOnly(true);
            });
    mistakes.forEach(
        mistake -> assertThatThrownBy(mistake::run).hasMessageContaining("[inspector-misuse]"));
  }

  @Test
  void aHostThatBlocksIsServedInsideAwaitAndToldToRedraw() {
    app.add(inspector);
    List<Thread> observers = new ArrayList<>();
    assertThat(inspector.await(() -> spawn().join(), () -> observers.add(Thread.currentThread())))
        .contains("4v1");
    assertThat(observers).containsExactly(Thread.currentThread());
    assertThat(app.time().frame()).isZero();
  }

  @Test
  void awaitPassesOnExceptionsAndInterrupts() {
    app.add(inspector);
    IOException failure = new IOException("no terminal");
    Inspector.Wait<String, IOException> failing =
        () -> {
          throw failure;
        };
    assertThatThrownBy(() -> inspector.await(failing)).isSameAs(failure);
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> inspector.await(() -> new CountDownLatch(1).await(1, TimeUnit.HOURS)))
        .isInstanceOf(InterruptedException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void serveSaysWhenSomethingWasChanged() {
    app.add(inspector);
    assertThat(inspector.serve()).isFalse();
    CompletableFuture<String> reply = spawn();
    Running.eventually(inspector::serve);
    assertThat(reply.join()).contains("4v1");
    assertThat(inspector.serve()).isFalse();
  }

  @Test
  void aCallThatNoFrameServesIsDroppedForGood() {
    app.add(inspector);
    assertThat(spawn().join()).contains("app-not-serving");
    app.step(1);
    assertThat(app.world().entityCount()).isEqualTo(4);
  }
}
