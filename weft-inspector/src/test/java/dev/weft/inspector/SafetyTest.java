package dev.weft.inspector;

import static dev.weft.inspector.Running.eventually;
import static dev.weft.inspector.Running.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.weft.Name;
import dev.weft.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every connection here goes to the test's own inspector; other names are only header text. */
class SafetyTest {
  private static final String SPAWN = Running.envelope("world.spawn_entity", "{}");

  private final Running game = new Running(Game.app(), Running.quiet().allowHost("Devbox.test"));
  private final List<Socket> sockets = new ArrayList<>();

  @AfterEach
  void close() throws IOException {
    game.close();
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  private Socket send(String text) {
    try {
      Socket socket = new Socket();
      sockets.add(socket);
      socket.setReceiveBufferSize(1_024);
      socket.setSoTimeout(30_000);
      socket.connect(
          new InetSocketAddress(InetAddress.getLoopbackAddress(), game.inspector.uri().getPort()));
      socket.getOutputStream().write(text.getBytes(UTF_8));
      return socket;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int status(Socket socket) {
    try {
      return Integer.parseInt(
          new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String post(String headers, String body) {
    String all = headers.replace("TOKEN", game.token()).replace(";", "\r\n");
    return "POST /rpc HTTP/1.1\r\n"
        + all
        + "\r\nContent-Length: "
        + body.length()
        + "\r\n\r\n"
        + body;
  }

  private String post(String body) {
    return post("Host: localhost;Authorization: Bearer TOKEN", body);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          200 | Host: localhost:1234;Authorization: Bearer TOKEN
          200 | Host: [::1]:80;Authorization: bearer TOKEN
          200 | Host: devbox.test:9;Origin: http://devbox.test:9;Authorization: Bearer TOKEN
          401 | Host: localhost
          401 | Host: localhost;Authorization: Bearer TOKENx
          401 | Host: localhost;Authorization: Basic TOKEN
          403 | Authorization: Bearer TOKEN
          403 | Host: other.test;Authorization: Bearer TOKEN
          403 | Host: localhost.other.test;Authorization: Bearer TOKEN
          403 | Host: localhost:1@other.test;Authorization: Bearer TOKEN
          403 | Host: localhost;Host: other.test;Authorization: Bearer TOKEN
          403 | Host: localhost:1;Origin: http://other.test;Authorization: Bearer TOKEN
          403 | Host: localhost:1;Origin: http://localhost:2;Authorization: Bearer TOKEN
          403 | Host: localhost:1;Origin: null;Authorization: Bearer TOKEN
          """)
  void onlyTheTokenFromAKnownHostAndOriginGetsIn(int expected, String headers) {
    assertThat(status(send(post(headers, SPAWN)))).isEqualTo(expected);
    assertThat(game.ask(World::entityCount)).isEqualTo(expected == 200 ? 5 : 4);
  }

  @ParameterizedTest
  @CsvSource({
    "200, GET /?token=TOKEN",
    "200, GET /js/main.js",
    "200, GET /vendor/uplot/uPlot.esm.js",
    "401, GET /",
    "401, GET /index.html?token=",
    "404, GET /js/../../Inspector.class",
    "404, GET /js/%2e%2e/%2e%2e/Inspector.class",
    "404, GET /js",
    "405, GET /rpc?token=TOKEN",
    "405, HEAD /js/main.js"
  })
  void onlyThePagesFilesAreServed(int expected, String line) {
    String request = line.replace("TOKEN", game.token()) + " HTTP/1.1\r\nHost: localhost\r\n\r\n";
    assertThat(status(send(request))).isEqualTo(expected);
  }

  @Test
  void repliesForbidForeignScriptsAndFrames() {
    assertThat(game.post("[]").headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'none'", "script-src 'self'", "frame-ancestors 'none'");
  }

  @Test
  void readOnlyModeRefusesEveryMethodThatWrites() {
    try (Running shown = new Running(Game.app(), Running.quiet().readOnly(true))) {
      long before = shown.ask(World::stateHash);
      List<String> allowed = new ArrayList<>();
      for (JsonNode method : shown.call("rpc.discover").get("methods")) {
        String name = method.get("name").asText();
        if (!shown.post(Running.envelope(name, "{}")).body().contains("inspector-read-only")) {
          allowed.add(name);
        }
      }
      assertThat(allowed)
          .contains("world.query")
          .allMatch(
              name ->
                  name.matches(
                      ".*\\.(get_.*|list.*|query|scatter|graph|schema|stat.*|timings|last_writers|discover)"));
      assertThat(shown.ask(World::stateHash)).isEqualTo(before);
    }
  }

  @Test
  void aRequestPastALimitIsRefused() {
    assertThat(game.post(SPAWN + " ".repeat((1 << 20) - SPAWN.length())).statusCode())
        .isEqualTo(200);
    assertThat(game.post(SPAWN + " ".repeat((1 << 20) + 1 - SPAWN.length())).statusCode())
        .isEqualTo(413);
    assertThat(game.post("[".repeat(32) + "]".repeat(32)).body())
        .doesNotContain("request-too-large");
    assertThat(game.post("[".repeat(100_000)).body()).contains("request-too-large");
    assertThat(
            json(game.post("[" + (SPAWN + ",").repeat(64) + SPAWN + "]").body())
                .at("/error/code")
                .asInt())
        .isEqualTo(-32600);
    assertThat(game.ask(World::entityCount)).isEqualTo(5);
  }

  @Test
  void theSeventeenthWatchIsRefusedUntilOneVanishes() throws IOException {
    String watch = post(Running.envelope("app.status+watch", "{}"));
    for (int i = 0; i < 16; i++) {
      assertThat(status(send(watch))).isEqualTo(200);
    }
    assertThat(status(send(watch))).isEqualTo(503);
    game.call("app.resume");
    sockets.get(0).close();
    eventually(() -> status(send(watch)) == 200);
  }

  @Test
  void clientsThatStallHoldUpNoFrameAndAreDropped() throws IOException {
    game.ask(world -> world.builder().insert(new Name("n".repeat(4_000))).spawn(1_000));
    game.call("app.resume");
    Socket neverReads =
        send(post(Running.envelope("world.query+watch", "{'text':'Name,?Position','limit':1000}")));
    assertThat(status(neverReads)).isEqualTo(200);
    Socket halfHeaders = send("POST /rpc HTTP/1.1\r\nHo");
    for (int i = 0; i < 20; i++) {
      send(post(SPAWN).replaceFirst("}$", ""));
    }
    eventually(() -> game.post("[]").statusCode() == 503);
    long turns = game.turns.get();
    eventually(() -> game.turns.get() > turns + 200);
    assertThat(halfHeaders.getInputStream().read()).isEqualTo(-1);
    eventually(() -> game.post("[]").statusCode() == 200);
    assertThat(game.ask(World::entityCount)).isEqualTo(1_004);
  }
}
