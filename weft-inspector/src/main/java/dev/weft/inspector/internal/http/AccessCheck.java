package dev.weft.inspector.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import dev.weft.WeftException;
import java.security.MessageDigest;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides who is let in. For any thread. */
public final class AccessCheck {
  private static final Pattern HOST = Pattern.compile("(\\[[^]]+]|[^:\\[\\]]+)(:\\d{1,5})?");
  private static final String BEARER = "Bearer ";

  private final byte[] token;
  private final Set<String> hosts = new HashSet<>(List.of("localhost", "127.0.0.1", "[::1]"));

  /** Admits the loopback names and these. */
  public AccessCheck(String token, List<String> otherHosts) {
    this.token = token.getBytes(UTF_8);
    otherHosts.forEach(host -> hosts.add(host.toLowerCase(Locale.ROOT)));
  }

  /**
   * Keeps other sites' pages out. The name in Host defeats DNS rebinding; its port is left free for
   * tunnels, and Origin must then repeat both.
   */
  void checkSite(Headers headers) throws Refusal {
    List<String> named = headers.getOrDefault("Host", List.of());
    String host = named.size() == 1 ? named.get(0).toLowerCase(Locale.ROOT) : "";
    java.util.regex.Matcher parts = HOST.matcher(host);
    if (!parts.matches() || !hosts.contains(parts.group(1))) {
      throw new Refusal(
          403,
          new WeftException(
              "foreign-host",
              "The request's Host is not a name that this inspector answers to.",
              "Use the address that the app printed, or name the host with Inspector.allowHost."));
    }
    for (String origin : headers.getOrDefault("Origin", List.of())) {
      if (!origin.equalsIgnoreCase("http://" + host)
          && !origin.equalsIgnoreCase("https://" + host)) {
        throw new Refusal(
            403,
            new WeftException(
                "foreign-origin",
                "The request comes from a page that this inspector did not serve.",
                "Use the inspector's own page, or a client that is not a browser."));
      }
    }
  }

  void checkToken(HttpExchange exchange) throws Refusal {
    if (!MessageDigest.isEqual(token, offered(exchange).getBytes(UTF_8))) {
      exchange.getResponseHeaders().set("WWW-Authenticate", "Bearer");
      throw new Refusal(
          401,
          new WeftException(
              "bad-token",
              "The request has no token, or not this app's.",
              "Open the address that the app printed, or send its token as a bearer token."));
    }
  }

  private static String offered(HttpExchange exchange) {
    String header = exchange.getRequestHeaders().getFirst("Authorization");
    if (header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      return header.substring(BEARER.length());
    }
    String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    for (String pair : query.split("&", -1)) {
      if (pair.startsWith("token=")) {
        return pair.substring("token=".length());
      }
    }
    return "";
  }
}
