package dev.weft;

/** A unit of systems, resources and other plugins. An app calls it on the calling thread. */
@FunctionalInterface
public interface Plugin {
  /** Adds this plugin's parts to {@code app}. It is called once, as the plugin is added. */
  void build(App app);

  /** Returns what identifies it within an app: by default, the name of its class. */
  default String name() {
    return getClass().getName();
  }
}
