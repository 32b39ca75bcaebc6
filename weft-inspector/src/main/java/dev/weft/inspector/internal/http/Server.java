package dev.weft.inspector.internal.http;

import com.sun.net.httpserver.HttpServer;
import dev.weft.WeftException;
import dev.weft.inspector.internal.rpc.Protocol;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;

/** A listening socket and its threads, none of which keeps the JVM alive. */
public final class Server {
  private final HttpServer http;
  private final HttpWorkers workers = new HttpWorkers();

  /** Takes the port and starts to answer. */
  public Server(String host, int port, AccessCheck accessCheck, Protocol protocol) {
    // The JDK writes a reply's head and body apart, and under Nagle's algorithm the body waits some
    // 40 ms on a connection that is kept alive. This property is the only switch.
    System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
    http = bind(host, port);
    http.setExecutor(workers);
    http.createContext("/", new Endpoint(accessCheck, protocol, workers)::handle);
    // The JDK's dispatcher thread is a daemon only if the thread that starts it is.
    CompletableFuture.runAsync(http::start, start -> HttpWorkers.daemon(start).start()).join();
  }

  private static HttpServer bind(String host, int port) {
    try {
      return HttpServer.create(new InetSocketAddress(InetAddress.getByName(host), port), 0);
    } catch (IOException e) {
      String where = "The inspector cannot listen on port " + port + " of " + host;
      if (e instanceof BindException && String.valueOf(e.getMessage()).contains("in use")) {
        throw new WeftException(
            "port-in-use",
            where + ", because another program does, perhaps an earlier run of this one.",
            "Stop that program, or choose another port: new Inspector().port(n), where 0 takes any"
                + " free one, or -Dweft.inspector.port=n.",
            e);
      }
      throw new WeftException(
          "cannot-listen",
          where + ": " + e.getMessage() + ".",
          "Choose an address of this machine, and a free port from 1024 up.",
          e);
    }
  }

  public InetSocketAddress address() {
    return http.getAddress();
  }

  /** Drops every client and frees the port. */
  public void close() {
    // First, so that no thread is left blocked in a write to a connection that is being closed.
    workers.close();
    http.stop(0);
  }
}
