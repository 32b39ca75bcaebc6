package dev.weft.internal.query;

/**
 * Tells whether something that was worked out from a query's rows still holds. Changes to other
 * tables, sets and relationships do not outdate it.
 */
final class Freshness {
  private final Matcher matcher;
  private long storeVersion = -1;
  private long ownVersion = -1;
  private int epoch;

  Freshness(Matcher matcher) {
    this.matcher = matcher;
  }

  /** The argument is the version of whatever else the result depends on. */
  boolean isCurrent(long also) {
    long now = matcher.store.layoutVersion();
    if (storeVersion != now
        && epoch == matcher.store.tables.epoch
        && ownVersion == matcher.inputsVersion() + also) {
      storeVersion = now;
    }
    return storeVersion == now;
  }

  void renew(long also) {
    storeVersion = matcher.store.layoutVersion();
    ownVersion = matcher.inputsVersion() + also;
    epoch = matcher.store.tables.epoch;
  }
}
