package dev.weft.benchmarks.weft;

import dev.weft.App;
import dev.weft.inspector.Inspector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** An app with the inspector, and a client that asks what the open page does, as often. */
final class Inspected {
  private static final long PAUSE_MILLIS = 250;
  private static final int TURNS = 240;

  private Inspected() {}

  static App app(boolean pageOpen) {
    Inspector inspector = new Inspector().port(0).announce(uri -> {});
    App app = new App().add(inspector);
    if (pageOpen) {
      Thread page = new Thread(() -> poll(inspector.uri()), "page");
      page.setDaemon(true);
      page.start();
    }
    return app;
  }

  private static void poll(URI address) {
    HttpClient client = HttpClient.newHttpClient();
    try {
      for (int turn = 0; turn < TURNS; turn++) {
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
        Thread.sleep(PAUSE_MILLIS);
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
    HttpResponse<String> reply = client.send(request, HttpResponse.BodyHandlers.ofString());
    // A refused request costs the app nothing, which would flatter the row.
    if (reply.statusCode() == 200 && !reply.body().contains("\"result\"")) {
      System.err.println(method + " failed: " + reply.body());
    }
  }
}
