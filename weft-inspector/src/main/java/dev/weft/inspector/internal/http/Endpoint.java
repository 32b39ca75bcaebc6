package dev.weft.inspector.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.weft.WeftException;
import dev.weft.inspector.internal.rpc.Json;
import dev.weft.inspector.internal.rpc.Protocol;
import dev.weft.inspector.internal.rpc.Watch;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.Semaphore;

/** Answers each HTTP request. */
final class Endpoint {
  static final int MAX_BODY_BYTES = 1 << 20;
  static final int MAX_REQUESTS = 16;
  static final int MAX_WATCHES = 16;

  private static final long WATCH_MILLIS = 100;
  private static final String JSON = "application/json";
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  private final AccessCheck accessCheck;
  private final Protocol protocol;
  private final HttpWorkers workers;
  private final Semaphore requests = new Semaphore(MAX_REQUESTS);
  private final Semaphore watches = new Semaphore(MAX_WATCHES);

  Endpoint(AccessCheck accessCheck, Protocol protocol, HttpWorkers workers) {
    this.accessCheck = accessCheck;
    this.protocol = protocol;
    this.workers = workers;
  }

  void handle(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Security-Policy", POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "no-referrer");
    headers.set("Cache-Control", "no-store");
    String path = String.valueOf(exchange.getRequestURI().getRawPath());
    try (exchange) {
      try {
        accessCheck.checkSite(exchange.getRequestHeaders());
        if (path.equals("/rpc")) {
          rpc(exchange);
        } else {
          file(exchange, path.equals("/") ? "/index.html" : path);
        }
      } catch (Refusal refusal) {
        refuse(exchange, refusal, path.equals("/rpc"));
      } catch (InterruptedException closing) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Scripts and styles say nothing of the world, and imports cannot carry a token. */
  private void file(HttpExchange exchange, String path) throws IOException, Refusal {
    if (path.endsWith(".html")) {
      accessCheck.checkToken(exchange);
    }
    requireMethod(exchange, "GET");
    send(exchange, 200, Assets.contentType(path), Assets.read(path));
  }

  private void rpc(HttpExchange exchange) throws IOException, Refusal, InterruptedException {
    accessCheck.checkToken(exchange);
    requireMethod(exchange, "POST");
    take(requests, MAX_REQUESTS + " requests");
    Protocol.Reply reply;
    try {
      byte[] body = body(exchange);
      workers.disarm();
      reply = protocol.answer(body);
    } finally {
      requests.release();
      workers.arm();
    }
    if (reply instanceof Protocol.Body body) {
      send(exchange, 200, JSON, Json.write(body.json()));
    } else if (reply instanceof Protocol.Stream stream) {
      take(watches, MAX_WATCHES + " watches");
      stream.watch().open();
      try {
        stream(exchange, stream.watch());
      } finally {
        stream.watch().close();
        watches.release();
      }
    } else {
      exchange.sendResponseHeaders(204, -1);
    }
  }

  private void stream(HttpExchange exchange, Watch watch) throws IOException, InterruptedException {
    exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
    exchange.sendResponseHeaders(200, 0);
    OutputStream out = exchange.getResponseBody();
    long lastWrite = System.nanoTime();
    workers.disarm();
    while (!watch.ended()) {
      JsonNode response = watch.poll();
      // Only a write shows that a client has gone, so a quiet watch sends a comment each second.
      if (response != null || System.nanoTime() - lastWrite > 1_000_000_000) {
        String event = response == null ? ":" : "data: " + new String(Json.write(response), UTF_8);
        // Only the write is timed, so that a watch outlasts a stop of the whole JVM.
        workers.arm();
        out.write((event + "\n\n").getBytes(UTF_8));
        out.flush();
        workers.disarm();
        lastWrite = System.nanoTime();
      }
      Thread.sleep(WATCH_MILLIS);
    }
    workers.arm();
  }

  private static byte[] body(HttpExchange exchange) throws IOException, Refusal {
    byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
    if (body.length > MAX_BODY_BYTES) {
      throw new Refusal(
          413,
          new WeftException(
              "request-too-large",
              "The request is longer than " + MAX_BODY_BYTES + " bytes.",
              "Send it in parts."));
    }
    return body;
  }

  private static void take(Semaphore places, String limit) throws Refusal {
    if (!places.tryAcquire()) {
      throw new Refusal(
          503,
          new WeftException(
              "too-many-clients",
              "The inspector is already serving " + limit + ".",
              "Try again when one has ended."));
    }
  }

  private static void requireMethod(HttpExchange exchange, String method) throws Refusal {
    if (!exchange.getRequestMethod().equals(method)) {
      exchange.getResponseHeaders().set("Allow", method);
      throw new Refusal(
          405,
          new WeftException(
              "bad-request", "This path takes only " + method + ".", "See docs/protocol.md."));
    }
  }

  private static void refuse(HttpExchange exchange, Refusal refusal, boolean asJson)
      throws IOException {
    // What is left of the request has not been read, so the connection cannot be used again.
    exchange.getResponseHeaders().set("Connection", "close");
    if (asJson) {
      byte[] json = Json.write(refusal.error.response(NullNode.getInstance()));
      send(exchange, refusal.status, JSON, json);
    } else {
      byte[] text = (refusal.getMessage() + "\n").getBytes(UTF_8);
      send(exchange, refusal.status, "text/plain; charset=utf-8", text);
    }
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type);
    boolean head = exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, head ? -1 : body.length);
    if (!head) {
      exchange.getResponseBody().write(body);
      exchange.getResponseBody().flush();
    }
  }
}
