package dev.weft.inspector;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.App;
import dev.weft.Plugin;
import dev.weft.WeftException;
import dev.weft.inspector.internal.http.AccessCheck;
import dev.weft.inspector.internal.http.Server;
import dev.weft.inspector.internal.http.Tokens;
import dev.weft.inspector.internal.methods.Session;
import dev.weft.inspector.internal.rpc.Protocol;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Opens an app in the browser, and to any JSON-RPC client. {@code app.add(new Inspector())} starts
 * a server on the loopback address and prints its URL; closing the app stops it.
 *
 * <p>While its page is open, a system's throw pauses the app instead of reaching the host, unless
 * the inspector is read-only.
 *
 * <p>Requests are served on the app's thread, between frames. Set the options before adding it, to
 * one app. For the app's thread, except that any thread may call {@link #uri()}.
 */
public final class Inspector implements Plugin {
  /**
   * Something that blocks, such as reading a key. It is called on a thread of the inspector's, so
   * it must not use the app or its world.
   *
   * @param <T> its result
   * @param <X> what it may throw
   */
  @FunctionalInterface
  public interface Wait<T extends @Nullable Object, X extends Exception> {
    /** Blocks, and returns the result. */
    T get() throws X;
  }

  private static final int USUAL_PORT = 9338;
  private static final String LOOPBACK = "127.0.0.1";

  private final List<String> hosts = new ArrayList<>();
  private int port = Integer.getInteger("weft.inspector.port", USUAL_PORT);
  private String address = LOOPBACK;
  private @Nullable String token;
  private boolean readOnly;
  private Consumer<URI> announcer = uri -> System.out.println("Weft inspector: " + uri);
  private @Nullable Session session;
  private volatile @Nullable URI uri;

  /** Creates an inspector that does nothing until it is added to an app. */
  public Inspector() {}

  /**
   * Sets the port; 0 takes any free one. The default is the system property {@code
   * weft.inspector.port}, or else 9338.
   */
  public Inspector port(int port) {
    unstarted().port = port;
    return this;
  }

  /**
   * Listens on another address of this machine than the loopback one; {@code 0.0.0.0} is all of
   * them. Traffic, the token included, is not encrypted.
   */
  public Inspector listenOn(String address) {
    given(address, "address");
    unstarted().address = address;
    return this;
  }

  /** Also answers to this name or IP address in a URL, besides loopback and its own address. */
  public Inspector allowHost(String host) {
    given(host, "host");
    unstarted().hosts.add(inUrl(host));
    return this;
  }

  /** Uses this token, of 16 to 128 letters, digits, {@code -} and {@code _}, not a random one. */
  public Inspector token(String token) {
    given(token, "token");
    if (!Tokens.isWellFormed(token)) {
      throw misuse(
          "The token is too short, too long, or not safe in a URL.",
          "Use 16 to 128 letters, digits, '-' and '_'.");
    }
    unstarted().token = token;
    return this;
  }

  /** Sets whether to refuse every edit, and also to pause, step, record and rewind. */
  public Inspector readOnly(boolean readOnly) {
    unstarted().readOnly = readOnly;
    return this;
  }

  /** Hands the URL to {@code announcer} when the server starts, instead of printing it. */
  public Inspector announce(Consumer<URI> announcer) {
    given(announcer, "announcer");
    unstarted().announcer = announcer;
    return this;
  }

  /** Starts the server, or fails with {@code port-in-use} or {@code cannot-listen}. */
  @Override
  public void build(App app) {
    given(app, "app");
    unstarted();
    if (port < 0 || port > 65_535) {
      throw misuse("There is no port " + port + ".", "Use one from 0 to 65535.");
    }
    Session started = new Session(app, readOnly);
    String secret = token != null ? token : randomToken();
    List<String> names = new ArrayList<>(hosts);
    names.add(inUrl(address));
    Protocol protocol = new Protocol(started.methods(), started.callQueue, readOnly);
    Server server = new Server(address, port, new AccessCheck(secret, names), protocol);
    app.onClose(
        () -> {
          started.callQueue.close();
          server.close();
        });
    started.attach();
    session = started;
    boolean everywhere = server.address().getAddress().isAnyLocalAddress();
    String host = !everywhere ? inUrl(address) : hosts.isEmpty() ? LOOPBACK : hosts.get(0);
    uri = URI.create("http://" + host + ":" + server.address().getPort() + "/?token=" + secret);
    announcer.accept(uri());
  }

  /** Returns the page's address, with the token. The protocol is at {@code /rpc} beside it. */
  public URI uri() {
    URI known = uri;
    if (known == null) {
      throw notAdded();
    }
    return known;
  }

  /**
   * Serves the requests that are waiting, for up to about 10 ms, for a host that is not running
   * frames. A host that runs frames need not call it.
   *
   * @return whether a request may have changed the world since the last call, so that a host knows
   *     to draw again
   */
  public boolean serve() {
    return started().serveIdle();
  }

  /**
   * Runs {@code wait} on another thread, serves requests on this one until it ends, and returns or
   * throws what it did. An interrupt of this thread is passed on to it.
   */
  public <T extends @Nullable Object, X extends Exception> T await(Wait<T, X> wait) throws X {
    given(wait, "wait");
    return await(wait, () -> {});
  }

  /** As {@link #await(Wait)}, and calls {@code redraw} on this thread after a request's changes. */
  @SuppressWarnings("unchecked") // The wait can throw no other checked exception.
  public <T extends @Nullable Object, X extends Exception> T await(Wait<T, X> wait, Runnable redraw)
      throws X {
    given(wait, "wait");
    given(redraw, "redraw");
    Session current = started();
    current.serveIdle();
    Thread host = Thread.currentThread();
    CompletableFuture<T> outcome = new CompletableFuture<>();
    Thread waiter = new Thread(() -> finish(wait, outcome, host), "weft-inspector-wait");
    waiter.setDaemon(true);
    waiter.start();
    boolean interrupted = false;
    try {
      while (!outcome.isDone()) {
        if (Thread.interrupted()) {
          interrupted = true;
          waiter.interrupt();
        }
        current.callQueue.sleep(outcome::isDone);
        if (current.serveIdle()) {
          current.redraw(redraw);
        }
      }
    } finally {
      waiter.interrupt();
      if (interrupted) {
        host.interrupt();
      }
    }
    Throwable failure = outcome.handle((result, thrown) -> thrown).join();
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw (X) failure;
    }
    return outcome.join();
  }

  private static <T extends @Nullable Object> void finish(
      Wait<T, ?> wait, CompletableFuture<T> outcome, Thread host) {
    try {
      outcome.complete(wait.get());
    } catch (Throwable failure) {
      outcome.completeExceptionally(failure);
    }
    LockSupport.unpark(host);
  }

  private String randomToken() {
    String home = System.getProperty("user.home");
    return port == 0 || home == null
        ? Tokens.fresh()
        : Tokens.kept(Path.of(home, ".weft", "inspector-" + port + ".token"));
  }

  private static String inUrl(String host) {
    return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
  }

  private Inspector unstarted() {
    if (session != null) {
      throw misuse(
          "This inspector has been added to an app already.",
          "Set its options before adding it, and make a new one for each app.");
    }
    return this;
  }

  private Session started() {
    if (session == null) {
      throw notAdded();
    }
    return session;
  }

  private static WeftException notAdded() {
    return misuse("The inspector has not been added to an app.", "Call app.add(inspector) first.");
  }

  private static WeftException misuse(String problem, String remedy) {
    return new WeftException("inspector-misuse", problem, remedy);
  }
}
