package dev.weft.internal.spi;

import dev.weft.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Snapshots in the order taken, each under a label. Their buffers are used again. */
public final class SnapshotRing<L> {
  /** One snapshot. */
  public record Entry<L>(L label, Snapshot snapshot) {}

  private final List<Entry<L>> entries = new ArrayList<>();
  private final List<Snapshot> spare = new ArrayList<>();

  /** Oldest first. */
  public List<Entry<L>> entries() {
    return Collections.unmodifiableList(entries);
  }

  /**
   * Keeps only the entries {@code [from, to)}, and adds one. If that is refused, nothing changes.
   *
   * @param take takes a snapshot into the buffer that it is given, or given null into a new one
   */
  public void record(int from, int to, L label, Function<@Nullable Snapshot, Snapshot> take) {
    List<Snapshot> unused = new ArrayList<>();
    entries.subList(0, from).forEach(entry -> unused.add(entry.snapshot()));
    entries.subList(to, entries.size()).forEach(entry -> unused.add(entry.snapshot()));
    unused.addAll(spare);
    Snapshot taken = take.apply(unused.isEmpty() ? null : unused.remove(unused.size() - 1));
    entries.subList(to, entries.size()).clear();
    entries.subList(0, from).clear();
    entries.add(new Entry<>(label, taken));
    spare.clear();
    spare.addAll(unused);
  }

  /** Lets go of the buffers of the entries that were dropped. */
  public void trim() {
    spare.clear();
  }
}
