package dev.weft.benchmarks.weft;

import dev.weft.App;
import dev.weft.benchmarks.workload.Trial;
import dev.weft.inspector.Inspector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** An app with the inspector, and a client that asks what the open page does, as often. */
final class Inspected {
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(250);

  private final Inspector inspector = new Inspector().port(0).announce(uri -> {});
  private final Semaphore due = new Semaphore(0);
  private long played;

  private Inspected() {}

  static Trial idle(int n) {
    return new Inspected().frames(n);
  }

  /**
   * The page's clock is the time in this app's frames, so it stops during other contenders' turns.
   */
  static Trial open(int n) {
    Inspected app = new Inspected();
    Trial frames = app.frames(n);
    Thread page = new Thread(app::poll, "page");
    page.setDaemon(true);
    page.start();
    return Trial.of(
        () -> {
          long start = System.nanoTime();
          frames.operate();
          app.played += System.nanoTime() - start;
          if (app.played >= PAUSE) {
            app.played -= PAUSE;
            // A page that has stopped asking costs the app nothing, which would flatter the row.
            if (!page.isAlive()) {
              throw new IllegalStateException("the inspector did not answer the page");
            }
            app.due.release();
          }
        },
        frames.contents());
  }

  private Trial frames(int n) {
    return WeftFrame.trial(n, new App().add(inspector));
  }

  private void poll() {
    URI address = inspector.uri();
    HttpClient client = HttpClient.newHttpClient();
    try {
      for (int turn = 0; ; turn++) {
        due.acquire();
        boolean slow = turn % 4 == 0;
        call(client, address, "app.status", "{}");
        call(
            client,
            address,
            "world.query",
            "{\"text\":\"\",\"data\":{\"option\":\"all\"},\"limit\":50,\"count\":" + slow + "}");
        if (slow) {
          call(client, address, "world.list_entities", "{\"search\":\"\",\"limit\":100}");
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void call(HttpClient client, URI address, String method, String params)
      throws IOException, InterruptedException {
    String body =
        "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"" + method + "\",\"params\":" + params + "}";
    HttpRequest request =
        HttpRequest.newBuilder(address.resolve("/rpc"))
            .header("Authorization", "Bearer " + address.getQuery().replace("token=", ""))
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    HttpResponse<String> reply;
    // A call is dropped if other contenders' turns keep the app waiting for too long.
    do {
      reply = client.send(request, HttpResponse.BodyHandlers.ofString());
    } while (reply.body().contains("app-not-serving"));
    if (!reply.body().contains("\"result\"")) {
      throw new IOException(method + " failed: " + reply.body());
    }
  }
}
