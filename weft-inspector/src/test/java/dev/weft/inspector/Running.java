package dev.weft.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.weft.App;
import dev.weft.World;
import dev.weft.internal.spi.WorldAccess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** An app with an inspector on a free port, a thread that runs its frames, and a client. */
public final class Running implements AutoCloseable {
  /** How the app's thread spends its time. */
  public enum Host {
    /** It runs frames, and the app starts paused so that a test sees the world as it was made. */
    PAUSED,
    RUNNING,
    /** It blocks in {@link Inspector#await}, and runs only the frames that a test asks for. */
    AWAITING
  }

  static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(com.fasterxml.jackson.core.json.JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .build();
  static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public final App app;
  public final Inspector inspector;
  final AtomicLong turns = new AtomicLong();

  /** What an awaiting host does after an edit. */
  volatile Runnable redraw = () -> {};

  private final BlockingQueue<Runnable> errands = new LinkedBlockingQueue<>();
  private final FutureTask<?> loop;
  private boolean stopping;

  public Running(App app, Inspector inspector, Host host) {
    this.app = app.add(inspector);
    this.inspector = inspector;
    WorldAccess.of(app.world()).require(app).controls().hold(host == Host.PAUSED);
    loop = new FutureTask<>(() -> loop(host), null);
    new Thread(loop, "main-loop").start();
  }

  public Running(App app, Inspector inspector) {
    this(app, inspector, Host.PAUSED);
  }

  public Running(App app) {
    this(app, quiet());
  }

  public static Inspector quiet() {
    return new Inspector().port(0).announce(uri -> {});
  }

  private void loop(Host host) {
    try (app) {
      while (!stopping) {
        if (host == Host.AWAITING) {
          inspector.await(errands::take, () -> redraw.run()).run();
        } else {
          runErrandsAndFrame();
        }
      }
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private void runErrandsAndFrame() {
    for (Runnable errand = errands.poll(); errand != null; errand = errands.poll()) {
      errand.run();
    }
    app.step(1);
    turns.incrementAndGet();
    LockSupport.parkNanos(1_000_000);
  }

  /** Has the host run frames, whatever else it does. */
  public void step(int frames) {
    change(world -> app.step(frames));
  }

  /** Changes the world on the app's thread. */
  public void change(Consumer<World> change) {
    ask(
        world -> {
          change.accept(world);
          return world;
        });
  }

  /** Uses the world on the app's thread. */
  public <T> T ask(Function<World, T> question) {
    return CompletableFuture.supplyAsync(() -> question.apply(app.world()), errands::add)
        .orTimeout(30, TimeUnit.SECONDS)
        .join();
  }

  String token() {
    return inspector.uri().getQuery().substring("token=".length());
  }

  static HttpRequest request(Inspector inspector, String body) {
    URI rpc = inspector.uri().resolve("/rpc?" + inspector.uri().getQuery());
    return HttpRequest.newBuilder(rpc).POST(HttpRequest.BodyPublishers.ofString(body)).build();
  }

  /** Posts a body in which single quotes stand for double ones. */
  HttpResponse<String> post(String body) {
    return HTTP.sendAsync(
            request(inspector, body.replace('\'', '"')), HttpResponse.BodyHandlers.ofString())
        .join();
  }

  static String envelope(String method, String params) {
    ObjectNode call = JSON.createObjectNode().put("jsonrpc", "2.0").put("id", 1);
    return call.put("method", method).set("params", json(params)).toString();
  }

  private JsonNode respond(String method, String params) {
    return json(
        HTTP.sendAsync(
                request(inspector, envelope(method, params)), HttpResponse.BodyHandlers.ofString())
            .join()
            .body());
  }

  public JsonNode call(String method, String params) {
    JsonNode response = respond(method, params);
    assertThat(response.get("error")).isNull();
    return response.get("result");
  }

  public JsonNode call(String method) {
    return call(method, "{}");
  }

  JsonNode error(String method, String params) {
    JsonNode response = respond(method, params);
    assertThat(response.get("result")).isNull();
    return response.get("error");
  }

  String code(String method, String params) {
    return error(method, params).at("/data/code").asText();
  }

  static JsonNode json(String text) {
    try {
      return JSON.readTree(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for something that another thread brings about. */
  public static void eventually(BooleanSupplier condition) {
    for (int tries = 0; !condition.getAsBoolean(); tries++) {
      assertThat(tries).as("tries").isLessThan(3_000);
      LockSupport.parkNanos(10_000_000);
    }
  }

  @Override
  public void close() {
    errands.add(() -> stopping = true);
    try {
      loop.get();
    } catch (InterruptedException | ExecutionException e) {
      throw new AssertionError("the app's loop failed", e);
    }
  }
}
