package dev.weft.internal.value;

import dev.weft.Clock;
import dev.weft.Rng;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the fields in which two values differ, by the measure of the {@link Hasher}. */
public final class Differ {
  /** Receives each difference. */
  public interface Sink {
    /** The path is like {@code items[2].count}, and empty for the whole value. */
    void differs(String path, String here, String there);
  }

  /** Stands for a value that one side does not have. */
  public static final Object ABSENT = "(absent)";

  private static final int LONGEST_TEXT = 200;

  private final Values values;
  private final Hasher hasher;
  private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());
  private String holder = "";
  private int found;

  public Differ(Values values) {
    this.values = values;
    hasher = new Hasher(values);
  }

  /** Compares two values; {@code holder} names them in an error. */
  public void compare(@Nullable Object here, @Nullable Object there, String holder, Sink sink) {
    this.holder = holder;
    walk("", here, there, sink);
  }

  private void walk(String path, @Nullable Object here, @Nullable Object there, Sink sink) {
    if (open.contains(here) || hasher.hash(here, holder) == hasher.hash(there, holder)) {
      return;
    }
    int before = found;
    if (here != null && there != null) {
      open.add(here);
      descend(path, here, there, sink);
      open.remove(here);
    }
    if (found == before && (path.isEmpty() || !isBackwardsOnly(here, there))) {
      found++;
      sink.differs(path, show(here), show(there));
    }
  }

  /** Whether two objects can differ only through a reference to one that is being compared. */
  private boolean isBackwardsOnly(@Nullable Object here, @Nullable Object there) {
    if (here == null || there == null || !here.getClass().equals(there.getClass())) {
      return false;
    }
    Values.Treatment treatment = values.treatment(here.getClass());
    return treatment.custom() == null
        && treatment.form() == HashForm.FIELDS
        && !treatment.shape().members().isEmpty();
  }

  private void descend(String path, Object here, Object there, Sink sink) {
    Values.Treatment treatment = values.treatment(here.getClass());
    Shape shape = treatment.shape();
    boolean alike = here.getClass().equals(there.getClass());
    if (treatment.custom() != null && treatment.custom().hash() != null) {
      return;
    }
    if (here instanceof Map<?, ?> left && there instanceof Map<?, ?> right) {
      entries(path, left, right, sink);
    } else if ((here instanceof List && there instanceof List)
        || (alike && shape.kind() == Shape.Kind.ARRAY)) {
      elements(path, shape.elements(here).iterator(), shape.elements(there).iterator(), sink);
    } else if (alike && (here instanceof Rng || here instanceof Clock)) {
      walk(path, Hasher.hashedPart(shape, here), Hasher.hashedPart(shape, there), sink);
    } else if (alike && treatment.standIn() != null) {
      walk(path, treatment.standIn().to().apply(here), treatment.standIn().to().apply(there), sink);
    } else if (alike && treatment.form() == HashForm.FIELDS) {
      @Nullable Object[] ours = Hasher.fields(treatment, here, values);
      @Nullable Object[] theirs = Hasher.fields(treatment, there, values);
      for (int i = 0; i < ours.length; i++) {
        String name = shape.members().get(i).name();
        walk(path.isEmpty() ? name : path + "." + name, ours[i], theirs[i], sink);
      }
    }
  }

  private void elements(String path, Iterator<?> here, Iterator<?> there, Sink sink) {
    for (int at = 0; here.hasNext() || there.hasNext(); at++) {
      Object left = here.hasNext() ? here.next() : ABSENT;
      walk(path + "[" + at + "]", left, there.hasNext() ? there.next() : ABSENT, sink);
    }
  }

  // Keys are matched by content, and without get, which reorders a map kept in order of access.
  private void entries(String path, Map<?, ?> here, Map<?, ?> there, Sink sink) {
    Map<Long, Map.Entry<?, ?>> others = new LinkedHashMap<>();
    there.entrySet().forEach(entry -> others.put(hasher.hash(entry.getKey(), holder), entry));
    for (Map.Entry<?, ?> entry : here.entrySet()) {
      Map.Entry<?, ?> other = others.remove(hasher.hash(entry.getKey(), holder));
      Object right = other == null ? ABSENT : other.getValue();
      walk(path + "[" + show(entry.getKey()) + "]", entry.getValue(), right, sink);
    }
    for (Map.Entry<?, ?> entry : others.values()) {
      walk(path + "[" + show(entry.getKey()) + "]", ABSENT, entry.getValue(), sink);
    }
  }

  private static String show(@Nullable Object value) {
    boolean array = value != null && value.getClass().isArray();
    String text =
        String.valueOf(array ? Containers.elements(Objects.requireNonNull(value)) : value);
    return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...";
  }
}
